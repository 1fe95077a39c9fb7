#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

/// 8-bit RGB, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    [[nodiscard]] const std::uint8_t* at(int x, int y) const {
        return &pixels[3 * (static_cast<std::size_t>(y) * width + x)];
    }
};

/// About its middle, cropped or with black borders.
[[nodiscard]] Image reframed(const Image& image, int width, int height);

/// The bytes of a PNG file.
[[nodiscard]] Result<std::string> encode_png(const Image& image);

}  // namespace phasmid
