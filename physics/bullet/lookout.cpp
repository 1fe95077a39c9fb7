#include "physics/bullet/lookout.h"

#include <algorithm>

#include "physics/bullet/stick_collider.h"
#include "physics/terrain.h"

namespace phasmid::bullet {
namespace {

/// In m. It allows for what a stick gains in speed within a step.
constexpr float spare_room = 0.06F;

/// No limb goes farther in a step, in m, unless its body has blown up.
constexpr double longest_swing = 0.4;

}  // namespace

Lookout::Lookout(const WorldSettings& world, const PhysicsSettings& physics)
    : period_(world.landscape.period()),
      room_(static_cast<float>(2 * physics.stick_radius) + block::contact_margin + spare_room),
      look_ahead_(static_cast<float>(step_seconds) + physics.time_step()) {}

int Lookout::find_limbs(int member, const Body& body) {
    if (first_limbs_[member] >= 0) return first_limbs_[member];
    first_limbs_[member] = static_cast<int>(limbs_.size());
    parts_.clear();
    for (int part = 0; part < body.part_count(); ++part)
        parts_.emplace_back(from_vec(body.position(part)), from_vec(body.velocity(part)));
    for (const Body::Stick& stick : body.sticks) {
        const auto& [from, velocity] = parts_[stick.parts[0]];
        const auto& [to, far_velocity] = parts_[stick.parts[1]];
        const float speed = std::sqrt(std::max(dot(velocity, velocity), dot(far_velocity, far_velocity)));
        limbs_.push_back({from, to - from, velocity, far_velocity - velocity,
                          (length(to - from) + room_) / 2 + speed * look_ahead_, room_ / 2 + speed * look_ahead_});
    }
    return first_limbs_[member];
}

bool Lookout::may_touch(const Limb& a, const Limb& b, const Float3& lap) const {
    const Float3 starts_apart = a.from - b.from - lap;
    const Float3 between = starts_apart + 0.5F * (a.run - b.run);
    if (!(dot(between, between) < (a.reach + b.reach) * (a.reach + b.reach))) return false;
    if (are_clearly_apart(a.run, b.run, between, a.margin + b.margin)) return false;
    const auto [on_a, on_b] = closest_shares(a.run, b.run, starts_apart);
    const Float3 apart = starts_apart + on_a * a.run - on_b * b.run;
    const Float3 velocity = a.velocity + on_a * a.velocity_change - b.velocity - on_b * b.velocity_change;
    const float distance = length(apart);
    return distance < room_ || (distance - room_) * distance < -dot(velocity, apart) * look_ahead_;
}

std::span<const block::IndexPair> Lookout::find_near(std::span<Body* const> bodies,
                                                     std::span<const block::IndexPair> pairs) {
    first_limbs_.assign(bodies.size(), -1);
    limbs_.clear();
    near_.clear();
    for (const block::IndexPair& pair : pairs) {
        const Body& a = *bodies[pair.first];
        const Body& b = *bodies[pair.second];
        const Vec3 lap = lap_towards(a.mean_position(), b.mean_position(), period_);
        const double reach = a.radius() + b.radius() + room_ + longest_swing;
        if (!(glm::distance(a.mean_position(), b.mean_position() + lap) < reach)) continue;
        const int first_a = find_limbs(pair.first, a);
        const int first_b = find_limbs(pair.second, b);
        const std::span<const Limb> all{limbs_};
        const auto may_touch_b = [&](const Limb& own) {
            return std::ranges::any_of(all.subspan(first_b, b.sticks.size()),
                                       [&](const Limb& other) { return may_touch(own, other, from_vec(lap)); });
        };
        if (std::ranges::any_of(all.subspan(first_a, a.sticks.size()), may_touch_b)) near_.push_back(pair);
    }
    return near_;
}

}  // namespace phasmid::bullet
