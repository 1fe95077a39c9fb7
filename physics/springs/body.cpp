#include "physics/springs/body.h"

#include <algorithm>
#include <limits>

namespace phasmid::springs {

Body::Body(const Model& model, std::span<const phasmid::Part> placed) {
    parts_.reserve(placed.size());
    for (const phasmid::Part& gene : placed) {
        parts_.push_back(
            {.position = gene.position, .frame = gene.frame, .friction = gene.friction, .buoyancy = gene.buoyancy});
    }
    sticks_.reserve(model.joints.size());
    for (const Joint& joint : model.joints) {
        sticks_.emplace_back(joint, parts_);
        ++parts_[joint.part1].mass;
        ++parts_[joint.part2].mass;
    }
    for (Part& part : parts_) mass_ += part.mass = std::max(part.mass, 1.0);
    for (const int index : acting_muscles(model)) {
        const Neuron& neuron = model.brain.neurons[index];
        sticks_[neuron.joint].add_muscle(neuron);
    }
}

void Body::step(const WorldSettings& world, const Terrain& terrain) {
    const Surroundings around{terrain, world.gravity / earth_gravity, world.friction / usual_friction,
                              world.water_level.value_or(-std::numeric_limits<double>::infinity())};
    for (Stick& stick : sticks_) stick.pull(parts_, around.water_level);
    if (hand_) {
        Part& part = parts_[held_part_];
        const Vec3 wanted = double{hand_eagerness} * (*hand_ - part.position);
        const double share = hand_speed / std::max<double>(hand_speed, glm::length(wanted));
        part.force += part.mass * (share * step_seconds * wanted - part.velocity);
    }
    for (Part& part : parts_) part.move(around);
    if (world.landscape.border != Border::wrap) return;
    const Vec3 jump = take_lap(world.landscape.size);
    for (Part& part : parts_) {
        part.position -= jump;
        if (part.anchor) *part.anchor -= jump;
    }
}

std::optional<double> Body::anchor_distance(int part) const {
    const Part& own = parts_[part];
    return own.anchor ? std::optional{glm::distance(own.position, *own.anchor)} : std::nullopt;
}

void Body::pull(int part, std::optional<Vec3> target) {
    held_part_ = part;
    hand_ = target;
}

void Body::jolt(double speed, double spin, Rng& rng) {
    const auto draw = [&](double most) {
        return step_seconds * Vec3{rng.uniform(-most, most), rng.uniform(-most, most), rng.uniform(-most, most)};
    };
    for (Part& part : parts_) {
        part.velocity += draw(speed);
        part.spin += draw(spin);
    }
}

void Body::shove(const Vec3& velocity_change) {
    for (Part& part : parts_) part.velocity += step_seconds * velocity_change;
}

BodyState Body::state() const {
    BodyState state;
    for (const Part& part : parts_)
        state.links.push_back({part.position, part.frame, part.velocity / step_seconds, part.spin / step_seconds});
    for (const Stick& stick : sticks_) {
        state.joints.push_back({.angle = {stick.angle(Axis::bend), stick.angle(Axis::rotate)},
                                .command = {stick.command(Axis::bend), stick.command(Axis::rotate)}});
    }
    return state;
}

Vec3 Body::mean_position() const {
    Vec3 sum{0};
    for (const Part& part : parts_) sum += part.position;
    return sum * (1.0 / std::max(part_count(), 1));
}

Vec3 Body::weighted_mean(Vec3 Part::* value) const {
    Vec3 sum{0};
    for (const Part& part : parts_) sum += part.mass * part.*value;
    return sum / std::max(mass_, 1.0);
}

}  // namespace phasmid::springs
