#include "physics/water.h"

#include <algorithm>
#include <numbers>

namespace phasmid {
namespace {

using namespace simd;

/// A point goes from dry to wet over this depth, centred on the surface, so that floating bodies come to rest.
constexpr float wetting_depth = 0.2F;

/// The most drag per unit of speed in one physics step, in kg. More could reverse a link rather than stop it.
constexpr float most_resistance = 0.5F;

float wetness(float depth) {
    return std::clamp(depth / wetting_depth + 0.5F, 0.0F, 1.0F);
}

}  // namespace

void WetSurface::add_mass(Link& link, const Vec3& position, double density) {
    buoys_.push_back({link.local_point(position), &link, static_cast<float>(1 / density)});
}

void WetSurface::add_stick(Link& link, const Vec3& from, const Vec3& to) {
    const double length = glm::distance(from, to);
    if (length < 1e-6) return;
    // Gauss's two points, which sum a linear drag along the stick exactly.
    for (const double side : {-0.5, 0.5}) {
        const Vec3 point = 0.5 * (from + to) + side * std::numbers::inv_sqrt3 * (to - from);
        paddles_.push_back({link.local_point(point), link.local_direction((to - from) / length), &link,
                            static_cast<float>(length / 2)});
    }
}

void WetSurface::apply(const WorldSettings& world, float dt) const {
    const auto level = static_cast<float>(*world.water_level);
    const auto lift = static_cast<float>(world.gravity * dt);
    for (const auto& [point, link, displacement] : buoys_) {
        const Float4 arm = link->axes() * point;
        link->push(Float4{0, 0, lift * displacement * wetness(level - (link->centre() + arm)[2]), 0}, arm);
    }

    const auto drag_across = static_cast<float>(world.water_drag.across * dt);
    const auto drag_along = static_cast<float>(world.water_drag.along * dt);
    const auto viscosity = static_cast<float>(world.water_drag.viscosity);
    for (const auto& [point, direction, link, length] : paddles_) {
        const Float4 arm = link->axes() * point;
        const float wet_length = length * wetness(level - (link->centre() + arm)[2]);
        if (wet_length == 0) continue;
        const Float4 axis = link->axes() * direction;
        const Float4 velocity = link->velocity() + cross(link->spin(), arm);
        const float speed_along = dot(velocity, axis);
        const Float4 across = velocity - axis * speed_along;
        const auto resistance = [&](float drag, float speed) {
            return std::min(drag * wet_length * (speed + viscosity), most_resistance);
        };
        link->push(-across * resistance(drag_across, std::sqrt(dot(across, across))) -
                       axis * (speed_along * resistance(drag_along, std::abs(speed_along))),
                   arm);
    }
}

}  // namespace phasmid
