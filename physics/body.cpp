#include "physics/body.h"

#include <algorithm>

#include "physics/bullet/body_state.h"

namespace phasmid {

void Body::set_signal(int joint, Axis axis, double signal) {
    std::optional<block::Hinge>& hinge = body_->hinge_of_joint[joint];
    if (hinge) hinge->set_signal(axis, signal);
}

void Body::pull(int part, std::optional<Vec3> target) {
    body_->grip = target ? std::optional<bullet::Body::Grip>{{simd::narrow(*target), part}} : std::nullopt;
}

void Body::jolt(double speed, double spin, Rng& rng) {
    const auto draw = [&](double most) {
        return simd::narrow(Vec3{rng.uniform(-most, most), rng.uniform(-most, most), rng.uniform(-most, most)});
    };
    for (block::Link& link : body_->links) {
        const simd::Float4 velocity = link.motion.velocity + draw(speed);
        link.motion = {velocity, link.motion.spin + draw(spin)};
    }
    body_->update_outline();
}

void Body::shove(const Vec3& velocity_change) {
    for (block::Link& link : body_->links) link.motion.velocity += simd::narrow(velocity_change);
    body_->update_outline();
}

BodyState Body::state() const {
    return state_of(*body_);
}

double Body::command(int joint, Axis axis) const {
    const std::optional<block::Hinge>& hinge = body_->hinge_of_joint[joint];
    return hinge ? hinge->command(axis) : 0;
}

double Body::angle(int joint, Axis axis) const {
    const std::optional<block::Hinge>& hinge = body_->hinge_of_joint[joint];
    return hinge ? hinge->angle(axis) : 0;
}

int Body::part_count() const {
    return static_cast<int>(body_->parts.size());
}

Vec3 Body::position(int part) const {
    return simd::widen(body_->parts[part].position);
}

Frame Body::frame(int part) const {
    const simd::Matrix axes = body_->parts[part].link->axes * body_->local_frames[part];
    return {simd::widen(axes.x), simd::widen(axes.y), simd::widen(axes.z)};
}

Vec3 Body::centre_of_mass() const {
    return body_->centre_of_mass();
}

Vec3 Body::velocity() const {
    Vec3 momentum{0};
    for (const block::Link& link : body_->links) momentum += link.mass * simd::widen(link.motion.velocity);
    return mass() > 0 ? momentum / mass() : momentum;
}

Vec3 Body::velocity(int part) const {
    return simd::widen(body_->parts[part].link->velocity_at(body_->parts[part].position));
}

bool Body::is_creature() const {
    return body_->kind == bullet::Body::creature;
}

double Body::mass() const {
    return body_->mass();
}

Vec3 Body::mean_position() const {
    Vec3 sum{0};
    for (const bullet::Body::Part& part : body_->parts) sum += simd::widen(part.position);
    return sum * (1.0 / std::max(part_count(), 1));
}

Vec3 Body::laps() const {
    return body_->laps;
}

bool Body::touches_ground() const {
    return std::ranges::any_of(body_->parts, &bullet::Body::Part::touches_ground);
}

bool Body::touches_ground(int part) const {
    return body_->parts[part].touches_ground();
}

bool Body::was_touched() const {
    return body_->was_touched;
}

Effort Body::effort() const {
    Effort sum;
    for (const block::HingeGroup& group : body_->hinge_groups) {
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
    for (const block::HingeGroup& group : body_->hinge_groups) widest = std::max(widest, group.widest_gap());
    return widest;
}

}  // namespace phasmid
