#include "physics/block/contact.h"

#include <numbers>

namespace phasmid::block {

simd::Matrix frame_around(simd::Float4 normal) {
    using simd::Float4;
    const auto [x, y, z] = std::array{normal[0], normal[1], normal[2]};
    // The second direction is square to the world's x or z too, whichever is farther from the normal.
    const bool is_steep = std::abs(z) > std::numbers::sqrt2_v<float> / 2;
    const float square = is_steep ? y * y + z * z : x * x + y * y;
    const float scale = 1 / std::sqrt(square);
    const Float4 side = is_steep ? Float4{0, -z * scale, y * scale, 0} : Float4{-y * scale, x * scale, 0, 0};
    return {normal, side,
            is_steep ? Float4{square * scale, -x * side[2], x * side[1], 0}
                     : Float4{-z * side[1], z * side[0], square * scale, 0}};
}

void Contact::aim(simd::Float4 normal, simd::Float4 world_impulse) {
    frame = frame_around(normal);
    const float pressure = simd::dot(world_impulse, normal);
    impulse = pressure > 0
                  ? simd::Float4{pressure, simd::dot(world_impulse, frame.y), simd::dot(world_impulse, frame.z), 0}
                  : simd::Float4{};
}

}  // namespace phasmid::block
