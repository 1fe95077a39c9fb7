// The picture from which the ground, the far hills and the clouds get their grain.
#pragma once

#include <cstdint>
#include <vector>

namespace phasmid {

inline constexpr int noise_side = 256;

/// Four bytes a pixel, which tile: wide patches, fine tufts, other wide patches, and 255.
[[nodiscard]] std::vector<std::uint8_t> make_noise();

}  // namespace phasmid
