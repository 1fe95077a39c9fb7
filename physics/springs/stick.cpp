#include "physics/springs/stick.h"

#include <algorithm>
#include <cmath>

#include <glm/matrix.hpp>

#include "base/math.h"

namespace phasmid::springs {
namespace {

constexpr double stretch_stiffness = 0.15;
constexpr double stretch_damping = 0.1;
constexpr double flex_stiffness = 0.2;
constexpr double flex_damping = 0.02;
constexpr double water_drag = 0.2;

constexpr double top_speed = 0.08;
constexpr double top_acceleration = 0.01;
constexpr double yielding = 0.4;
constexpr double full_power = 0.25;  ///< Less makes a muscle slower, and more makes it yield less.

/// Of the flex spring, in N m for each unit of a muscle's load.
constexpr double torque_of_load = flex_stiffness * steps_per_second * steps_per_second;

Vec3 drag_on(const Part& part, const Vec3& run, double water_level) {
    if (part.position.z >= water_level || glm::dot(run, run) == 0) return Vec3{0};
    return -water_drag * (part.velocity - run * (glm::dot(part.velocity, run) / glm::dot(run, run)));
}

double within(double value, double low, double high) {
    return std::max(low, std::min(value, high));
}

}  // namespace

Stick::Stick(const Joint& joint, std::span<const Part> parts)
    : first_(joint.part1),
      second_(joint.part2),
      stiffness_(stretch_stiffness * joint.stiffness),
      offset_(glm::transpose(parts[second_].frame) * (parts[second_].position - parts[first_].position)),
      rest_angles_(joint.is_delta ? joint.angles
                                  : angles_from_frame(glm::transpose(parts[first_].frame) * parts[second_].frame)) {}

void Stick::add_muscle(const Neuron& neuron) {
    const bool bends = neuron.type->organ == Organ::bend;
    muscles_[static_cast<int>(bends ? Axis::bend : Axis::rotate)] = {
        .is_there = true, .reach = math::pi * (bends ? neuron.parameters[1] : 1), .power = neuron.parameters[0]};
    has_muscle_ = true;
}

void Stick::aim() {
    const Vec3 angles = rest_angles_ + Vec3{muscle(Axis::rotate).offset, 0, muscle(Axis::bend).offset};
    turn_ = frame_from_angles(angles);
    const auto [sin, cos] = math::sin_cos(angles.z);
    swing_ = {-sin, cos, 0};
    has_moved_ = false;
}

void Stick::pull(std::span<Part> parts, double water_level) {
    if (has_moved_) aim();
    Part& a = parts[first_];
    Part& b = parts[second_];
    const Frame wanted = a.frame * turn_;
    const Vec3 arm = wanted * offset_;
    const Vec3 run = b.position - a.position;
    const Vec3 gap = run - arm;
    const Vec3 force = stiffness_ * gap + stretch_damping * (gap - last_gap_);
    last_gap_ = gap;

    Vec3 torque{0};
    for (int k = 0; k < 3; ++k) {
        const Vec3 error = b.frame[k] - wanted[k];
        torque += glm::cross(wanted[k], flex_stiffness * error + flex_damping * (error - last_error_[k]));
        last_error_[k] = error;
    }

    const Vec3 on_first = force + drag_on(a, run, water_level);
    a.force += on_first;
    a.torque += glm::cross(arm, on_first) + torque;
    b.force += drag_on(b, run, water_level) - force;
    b.torque -= torque;

    if (!has_muscle_) return;
    muscles_[static_cast<int>(Axis::bend)].load = 2 * glm::dot(b.frame[0], a.frame * swing_);
    muscles_[static_cast<int>(Axis::rotate)].load = -2 * glm::dot(b.frame[2], wanted[1]);
}

void Stick::drive(Axis axis, double signal, Effort& effort) {
    Muscle& own = muscles_[static_cast<int>(axis)];
    if (!own.is_there) return;
    const double top = top_speed * std::min(1.0, own.power / full_power);
    double wanted = within(own.reach * signal - own.offset, -top, top);
    wanted = within(wanted + yielding * own.load / std::max(own.power, full_power), -top, top);
    wanted = within(wanted, -own.reach - own.offset, own.reach - own.offset);
    own.speed += within(wanted - own.speed, -top_acceleration, top_acceleration);
    const double moved = within(own.speed, std::min(0.0, wanted), std::max(0.0, wanted));
    own.offset += moved;
    has_moved_ = has_moved_ || moved != 0;

    const double torque = -torque_of_load * own.load;
    effort.work += std::abs(torque * moved);
    effort.net_work += torque * moved;
    effort.load += std::abs(torque) * step_seconds;
}

}  // namespace phasmid::springs
