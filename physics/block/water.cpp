#include "physics/block/water.h"

#include <algorithm>
#include <numbers>

namespace phasmid::block {
namespace {

using namespace simd;

/// A point goes from dry to wet over this depth, centred on the surface, so that floating bodies come to rest.
constexpr float wetting_depth = 0.2F;

/// The drag of one physics step may take at most this multiple of a link's velocity. From 2 on it would add energy.
constexpr float most_braking = 1.5F;

float wetness(float depth) {
    return std::clamp(depth / wetting_depth + 0.5F, 0.0F, 1.0F);
}

}  // namespace

void Hull::add_mass(const Vec3& position, double mass, double density) {
    buoys_.push_back({link_->local_point(position), static_cast<float>(mass / density)});
}

void Hull::add_stick(const Vec3& from, const Vec3& to) {
    const double length = glm::distance(from, to);
    if (length < 1e-6) return;
    // Gauss's two points, which sum a linear drag along the stick exactly.
    for (const double side : {-0.5, 0.5}) {
        const Float4 r = link_->local_point(0.5 * (from + to) + side * std::numbers::inv_sqrt3 * (to - from));

        paddles_.push_back(
            {r, link_->local_direction((to - from) / length), static_cast<float>(length / 2), link_->mobility(r)});
    }
}

void Hull::apply(const WorldSettings& world, float dt) const {
    const Link& link = *link_;
    const float depth = static_cast<float>(*world.water_level) - link.centre[2];
    const auto drag_across = static_cast<float>(world.water_drag.across * dt);
    const auto drag_along = static_cast<float>(world.water_drag.along * dt);
    const auto viscosity = static_cast<float>(world.water_drag.viscosity);

    // Every point sees the link's velocity as it was, so that the order of the points cannot twist it.
    Float4 impulse{};
    Float4 twist{};
    float braking = 0;
    for (const auto& [point, direction, length, mobility] : paddles_) {
        const Float4 arm = link.axes * point;
        const Float4 axis = link.axes * direction;
        const Float4 velocity = link.motion.velocity + cross(link.motion.spin, arm);
        const float speed_along = dot(velocity, axis);
        const Float4 across = velocity - axis * speed_along;
        const float wet_length = length * wetness(depth - arm[2]);
        const float resistance_across = drag_across * wet_length * (std::sqrt(dot(across, across)) + viscosity);
        const float resistance_along = drag_along * wet_length * (std::abs(speed_along) + viscosity);
        const Float4 drag = -across * resistance_across - axis * (speed_along * resistance_along);
        impulse += drag;
        twist += cross(arm, drag);
        braking += mobility * std::max(resistance_across, resistance_along);
    }
    if (braking > most_braking) {
        impulse *= most_braking / braking;
        twist *= most_braking / braking;
    }

    const Float4 lift{0, 0, static_cast<float>(world.gravity * dt), 0};
    for (const auto& [point, displacement] : buoys_) {
        const Float4 arm = link.axes * point;
        const Float4 buoyancy = lift * (displacement * wetness(depth - arm[2]));
        impulse += buoyancy;
        twist += cross(arm, buoyancy);
    }
    link_->push(impulse, twist);
}

double Hull::stored_energy(const WorldSettings& world) const {
    double sum = 0;
    for (const auto& [point, displacement] : buoys_) {
        const double depth = *world.water_level - link_->world_point(point)[2];
        const double wet = wetness(static_cast<float>(depth));
        sum += displacement * (wet < 1 ? wetting_depth * wet * wet / 2 : depth);
    }
    return world.gravity * sum;
}

}  // namespace phasmid::block
