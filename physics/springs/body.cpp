#include "physics/springs/body.h"

#include <algorithm>
#include <limits>

#include <glm/matrix.hpp>

namespace phasmid::springs {
namespace {

MuscleOf<double> muscle_of(const Neuron& neuron) {
    constexpr double top_speed = 0.08;
    constexpr double full_power = 0.25;  // Less makes a muscle slower, and more makes it yield less.
    const double power = neuron.parameters[0];
    return {.is_there = 1,
            .reach = math::pi * (neuron.type->organ == Organ::bend ? neuron.parameters[1] : 1),
            .top_speed = top_speed * std::min(1.0, power / full_power),
            .firmness = std::max(power, full_power)};
}

/// It is at rest where the parts are now.
StickOf<double> stick_of(const Joint& joint, const Part& first, const Part& second) {
    const Vec3 angles = joint.is_delta ? joint.angles : angles_from_frame(glm::transpose(first.frame) * second.frame);
    return {.stiffness = stretch_stiffness * joint.stiffness,
            .offset = from_vec<double>(glm::transpose(second.frame) * (second.position - first.position)),
            .rest_roll = angles.x,
            .rest_yaw = angles.z,
            .roll = series::sin_cos(angles.x + 0.0),
            .pitch = series::sin_cos(angles.y + 0.0),
            .yaw = series::sin_cos(angles.z + 0.0)};
}

}  // namespace

Body::Body(const Model& model, std::span<const Part> placed, const WorldSettings& world, const Terrain& terrain)
    : phasmid::Body(placed.size()),
      world_(&world),
      masses_(placed.size()),
      own_{.has_water = world.water_level.has_value(),
           .is_open_plain = terrain.is_open_plain(),
           .terrains = {&terrain}} {
    own_.around.reset(1, 1);
    own_.around.set(0, 0,
                    {world.gravity / earth_gravity, world.friction / usual_friction,
                     world.water_level.value_or(-std::numeric_limits<double>::infinity())});
    add_sticks(model, placed);
    own_.parts.reset(static_cast<int>(placed.size()), 1);
    for (int i = 0; i < part_count(); ++i) {
        mass_ += masses_[i] = std::max(masses_[i], 1.0);
        own_.parts.as<double>()[i] = {.lightness = 1 / masses_[i],
                                      .friction = placed[i].friction,
                                      .buoyancy = placed[i].buoyancy,
                                      .position = from_vec<double>(placed[i].position),
                                      .frame = from_frame<double>(placed[i].frame)};
    }
    survey();
}

void Body::add_sticks(const Model& model, std::span<const Part> placed) {
    const auto count = static_cast<int>(model.joints.size());
    own_.sticks.reset(count, 1);
    own_.muscles.reset(2 * count, 1);
    std::vector<int> ends;
    ends.reserve(2 * model.joints.size());
    for (const Joint& joint : model.joints) {
        own_.sticks.as<double>()[ends.size() / 2] = stick_of(joint, placed[joint.part1], placed[joint.part2]);
        for (const int part : {joint.part1, joint.part2}) ++masses_[ends.emplace_back(part)];
    }
    own_.ends = lanes::Wiring<double>{std::move(ends)};
    for (const int index : acting_muscles(model)) {
        const Neuron& neuron = model.brain.neurons[index];
        const Axis axis = axis_of(neuron);
        own_.muscles.as<double>()[2 * neuron.joint + static_cast<int>(axis)] = muscle_of(neuron);
    }
}

void Body::begin_step() {
    if (!hand_) return;
    const Vec3 wanted = double{hand_eagerness} * (*hand_ - position(held_part_));
    const double share = hand_speed / std::max<double>(hand_speed, glm::length(wanted));
    const Vec3 lack = share * step_seconds * wanted - to_vec(get(held_part_, &Point::velocity));
    rack_->parts.set(held_part_, lane_, &Point::load, {from_vec<double>(masses_[held_part_] * lack)});
}

void Body::end_step() {
    const Landscape& landscape = world_->landscape;
    const Vec3 jump = landscape.border == Border::wrap ? take_lap(landscape.size) : Vec3{0};
    for (int part = 0; jump != Vec3{0} && part < part_count(); ++part) {
        add(part, &Point::position, -jump);
        add(part, &Point::anchor, -jump);
    }
    survey();
}

void Body::survey() {
    survey_parts([&](int part) { return std::pair{position(part), get(part, &Point::is_anchored) > 0}; });
}

std::optional<double> Body::anchor_distance(int part) const {
    if (!touches_ground(part)) return std::nullopt;
    return glm::distance(position(part), to_vec(get(part, &Point::anchor)));
}

void Body::set_signal(int joint, Axis axis, double signal) {
    MuscleOf<double> own = muscle(joint, axis);
    if (own.is_there == 0) return;
    own.drive(signal, effort_);
    const int row = 2 * joint + static_cast<int>(axis);
    rack_->muscles.set(row, lane_, &MuscleOf<double>::offset, own.offset);
    rack_->muscles.set(row, lane_, &MuscleOf<double>::speed, own.speed);
}

double Body::angle(int joint, Axis axis) const {
    const MuscleOf<double> own = muscle(joint, axis);
    return own.offset + own.load / 2;
}

void Body::pull(int part, std::optional<Vec3> target) {
    held_part_ = part;
    hand_ = target;
}

void Body::jolt(double speed, double spin, Rng& rng) {
    const auto draw = [&](double most) {
        return step_seconds * Vec3{rng.uniform(-most, most), rng.uniform(-most, most), rng.uniform(-most, most)};
    };
    for (int part = 0; part < part_count(); ++part) {
        add(part, &Point::velocity, draw(speed));
        add(part, &Point::spin, draw(spin));
    }
}

void Body::shove(const Vec3& velocity_change) {
    for (int part = 0; part < part_count(); ++part) add(part, &Point::velocity, step_seconds * velocity_change);
}

void Body::set_ground_friction(double friction) {
    own_.around.set(0, 0, &Surroundings<double>::friction, friction / usual_friction);
    rack_->around.set(0, lane_, &Surroundings<double>::friction, friction / usual_friction);
}

BodyState Body::state() const {
    BodyState state;
    for (int part = 0; part < part_count(); ++part)
        state.links.push_back(
            {position(part), frame(part), velocity(part), to_vec(get(part, &Point::spin)) / step_seconds});
    for (int joint = 0; joint < own_.sticks.size(); ++joint) {
        state.joints.push_back({.angle = {angle(joint, Axis::bend), angle(joint, Axis::rotate)},
                                .command = {command(joint, Axis::bend), command(joint, Axis::rotate)}});
    }
    return state;
}

Vec3 Body::weighted_mean(Double3 Point::* field) const {
    Vec3 sum{0};
    for (int part = 0; part < part_count(); ++part) sum += masses_[part] * to_vec(get(part, field));
    return sum / std::max(mass_, 1.0);
}

}  // namespace phasmid::springs
