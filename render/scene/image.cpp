#include "render/scene/image.h"

#include <png.h>

namespace phasmid {

Image reframed(const Image& image, int width, int height) {
    Image framed{width, height, std::vector<std::uint8_t>(3 * static_cast<std::size_t>(width) * height)};
    const int columns = std::min(width, image.width);
    const int rows = std::min(height, image.height);
    for (int row = 0; row < rows; ++row) {
        const std::size_t to = static_cast<std::size_t>(row + (height - rows) / 2) * width + (width - columns) / 2;
        std::copy_n(image.at((image.width - columns) / 2, row + (image.height - rows) / 2), 3 * columns,
                    &framed.pixels[3 * to]);
    }
    return framed;
}

Result<std::string> encode_png(const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        return fail(std::string{"cannot encode the picture: "} + png.message);
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace phasmid
