#pragma once

#include <png.h>

#include "render/scene/figure.h"
#include "render/scene/image.h"

namespace phasmid::test {

/// Empty if the file cannot be read.
inline Image read_png(const std::string& path) {
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_file(&png, path.c_str()) == 0) return {};
    png.format = PNG_FORMAT_RGB;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height),
                std::vector<std::uint8_t>(PNG_IMAGE_SIZE(png))};
    png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr);
    return image;
}

/// The axis whose colour the pixel has, or -1.
inline int axis_at(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.at(x, y);
    for (int axis = 0; axis < 3; ++axis) {
        if (glm::distance(Vec3{pixel[0], pixel[1], pixel[2]}, 255.0 * Vec3{axis_colour(axis)}) < 12) return axis;
    }
    return -1;
}

inline int count_axis_pixels(const Image& image, int axis) {
    int count = 0;
    for (int i = 0; i < image.width * image.height; ++i)
        count += axis_at(image, i % image.width, i / image.width) == axis ? 1 : 0;
    return count;
}

}  // namespace phasmid::test
