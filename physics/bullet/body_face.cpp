// What the face of physics asks of a body.
#include <algorithm>

#include "physics/bullet/body_state.h"

namespace phasmid::bullet {

void Body::set_signal(int joint, Axis axis, double signal) {
    std::optional<block::Hinge>& hinge = hinge_of_joint[joint];
    if (hinge) hinge->set_signal(axis, signal);
}

void Body::pull(int part, std::optional<Vec3> target) {
    grip = target ? std::optional<Grip>{{simd::narrow(*target), part}} : std::nullopt;
}

void Body::jolt(double speed, double spin, Rng& rng) {
    const auto draw = [&](double most) {
        return simd::narrow(Vec3{rng.uniform(-most, most), rng.uniform(-most, most), rng.uniform(-most, most)});
    };
    for (block::Link& link : links) {
        const simd::Float4 velocity = link.motion.velocity + draw(speed);
        link.motion = {velocity, link.motion.spin + draw(spin)};
    }
    update_outline();
}

void Body::shove(const Vec3& velocity_change) {
    for (block::Link& link : links) link.motion.velocity += simd::narrow(velocity_change);
    update_outline();
}

BodyState Body::state() const {
    return state_of(*this);
}

double Body::command(int joint, Axis axis) const {
    const std::optional<block::Hinge>& hinge = hinge_of_joint[joint];
    return hinge ? hinge->command(axis) : 0;
}

double Body::angle(int joint, Axis axis) const {
    const std::optional<block::Hinge>& hinge = hinge_of_joint[joint];
    return hinge ? hinge->angle(axis) : 0;
}

int Body::part_count() const {
    return static_cast<int>(parts.size());
}

Vec3 Body::position(int part) const {
    return simd::widen(parts[part].position);
}

Frame Body::frame(int part) const {
    const simd::Matrix axes = parts[part].link->axes * local_frames[part];
    return {simd::widen(axes.x), simd::widen(axes.y), simd::widen(axes.z)};
}

Vec3 Body::velocity() const {
    Vec3 momentum{0};
    for (const block::Link& link : links) momentum += link.mass * simd::widen(link.motion.velocity);
    return mass() > 0 ? momentum / mass() : momentum;
}

Vec3 Body::velocity(int part) const {
    return simd::widen(parts[part].link->velocity_at(parts[part].position));
}

bool Body::is_creature() const {
    return kind == creature;
}

Vec3 Body::mean_position() const {
    Vec3 sum{0};
    for (const Part& part : parts) sum += simd::widen(part.position);
    return sum * (1.0 / std::max(part_count(), 1));
}

bool Body::touches_ground(int part) const {
    return parts[part].touches_ground();
}

Effort Body::effort() const {
    Effort sum;
    for (const block::HingeGroup& group : hinge_groups) {
        for (int hinge = 0; hinge < group.size(); ++hinge) {
            for (const int lane : {hinge, hinge + block::HingeGroup::capacity}) {
                const Effort effort = group.drives().effort(lane);
                sum = {sum.work + effort.work, sum.net_work + effort.net_work, sum.load + effort.load};
            }
        }
    }
    return sum;
}

double Body::widest_gap() const {
    float widest = 0;
    for (const block::HingeGroup& group : hinge_groups) widest = std::max(widest, group.widest_gap());
    return widest;
}

}  // namespace phasmid::bullet
