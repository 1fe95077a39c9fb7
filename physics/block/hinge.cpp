#include "physics/block/hinge.h"

#include <algorithm>

#include "base/math.h"

namespace phasmid::block {
namespace {

/// How far a springy pivot may open, in m, before that counts as a gap.
constexpr float elastic_slack = 2 * max_stick_length;

/// The angles that equal `angles` up to whole turns and are nearest to `near`.
wide::Float8 unwrapped(wide::Float8 angles, wide::Float8 near) {
    constexpr float turn = 6.28318531F;
    constexpr float rounding = 0x1.8p23F;
    return angles + turn * (((near - angles) * (1 / turn) + rounding) - rounding);
}

}  // namespace

HingeGroup::HingeGroup(std::span<const Plan> plans, float dt) : size_(static_cast<int>(plans.size())) {
    for (int lane = 0; lane < wide::lanes; ++lane) {
        const Plan& plan = plans[std::min(lane % capacity, size_ - 1)];
        const int side = lane / capacity;
        const Link& link = *(links_[lane] = side == 0 ? plan.parent : plan.child);
        inverse_mass_[lane] = link.inverse_mass;
        pivot_.set(lane, link.local_point(plan.pivot));
        axis_.set(lane, link.local_direction(plan.axes[side]));
        reference_.set(lane, link.local_direction(plan.axes[1 - side]));
        drives_.set(lane, plan.genes->muscles[side], plan.genes->flex, Hinge::direction_of(static_cast<Axis>(side)),
                    dt);

        const RowLaw stretch = RowLaw::of(plan.genes->stretch, dt);
        stretch_rate_[lane] = stretch.rate;
        rows_.stretch_softness[lane] = stretch.softness;
        stretch_stiffness_[lane] = stretch.stiffness;
        slack_squared_[lane] = plan.genes->stretch ? elastic_slack * elastic_slack : 0;
        const RowLaw flex = RowLaw::of(plan.genes->flex, dt);
        flex_rate_[lane] = flex.rate;
        flex_softness_[lane] = flex.softness;
        flex_stiffness_[lane] = flex.stiffness;
    }
    paired_inverse_masses_ = wide::to_pairs({inverse_mass_, inverse_mass_, inverse_mass_});
}

void HingeGroup::prepare_all(std::span<HingeGroup> groups, const PhysicsSettings& settings, float dt) {
    wide::run(settings.instructions, [&] {
        for (HingeGroup& group : groups) group.prepare(settings.muscles_overshoot, dt);
    });
}

void HingeGroup::prepare(bool overshoots, float dt) {
    using wide::Float8;
    using wide::Vector;
    const wide::Matrix axes = wide::gather_matrix([&](int lane) -> const auto& { return links_[lane]->axes; });

    const Vector axis = axes * axis_;
    const Vector other_axis = swapped(axis);
    const Vector reference = axes * reference_;
    const Vector normal = cross(axis, other_axis);
    const Float8 angles = unwrapped(wide::atan2(dot(normal, reference), dot(other_axis, reference)), angles_);
    const Vector turning = axis * drives_.pull(angles, angles - angles_, overshoots, dt);
    angles_ = angles;

    // The axes are pushed square by the tangent of their lean, so even a soft stick never lets them line up.
    const Float8 lean = dot(axis, other_axis);
    const Float8 over_normal_squared = 1 / wide::max(1 - lean * lean, wide::all(least_squareness));
    rows_.spin = turning - swapped(turning) - normal * (flex_rate_ * lean * over_normal_squared);
    rows_.axis = axis;
    rows_.normal = normal;
    rows_.normal_softness = flex_softness_ * over_normal_squared;

    const Vector centre = wide::gather([&](int lane) { return links_[lane]->centre; });
    const Vector spin = wide::gather([&](int lane) { return links_[lane]->motion.spin; });
    const Vector to_pivot = axes * pivot_;
    const Vector gap = (swapped(centre) - centre) + (swapped(to_pivot) - to_pivot);
    gap_squared_ = dot(gap, gap);
    widest_gap_squared_ = wide::max(gap_squared_ - slack_squared_, widest_gap_squared_);
    rows_.arm = to_pivot + gap * 0.5F;
    // Pivots move on arcs, and the solver sees only the tangents. Allowing for the curve keeps fast joints closed.
    const Vector curve = cross(spin, cross(spin, to_pivot));
    rows_.velocity = (swapped(curve) - curve) * (0.5F * dt) + gap * stretch_rate_;
}

float HingeGroup::widest_gap() const {
    const simd::Float4 squares = wide::low(widest_gap_squared_);
    return std::sqrt(std::max(std::max(squares[0], squares[1]), std::max(squares[2], squares[3])));
}

double HingeGroup::stored_energy() const {
    double twice = 0;
    for (int i = 0; i < size_; ++i) {
        const simd::Float4 normal = rows_.normal.get(i);
        twice += stretch_stiffness_[i] * gap_squared_[i] -
                 flex_stiffness_[i] * math::log(std::max(simd::dot(normal, normal), least_squareness));
        for (const int lane : {i, i + capacity})
            twice += drives_.passive_stiffness(lane) * angles_[lane] * angles_[lane];
    }
    return twice / 2;
}

BodyState::Joint Hinge::state() const {
    const auto speed = [&](Axis axis) { return direction_of(axis) * group_->drives().command_speed(lane_of(axis)); };
    return {.angle = {angle(Axis::bend), angle(Axis::rotate)},
            .command = {command(Axis::bend), command(Axis::rotate)},
            .command_speed = {speed(Axis::bend), speed(Axis::rotate)}};
}

void Hinge::restore(const BodyState::Joint& state, float dt) {
    for (const Axis axis : {Axis::bend, Axis::rotate}) {
        const auto own = [&](const std::array<double, 2>& values) {
            return direction_of(axis) * static_cast<float>(values[static_cast<int>(axis)]);
        };
        group_->set_angle(lane_of(axis), own(state.angle));
        group_->drives().restore(lane_of(axis), own(state.angle), own(state.command), own(state.command_speed), dt);
    }
}

}  // namespace phasmid::block
