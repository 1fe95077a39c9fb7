#include "physics/body.h"

#include <algorithm>

#include "physics/rig_state.h"

namespace phasmid {

void Body::set_signal(int joint, Axis axis, double signal) {
    Hinge* hinge = rig_->hinge_of_joint[joint];
    if (hinge != nullptr) hinge->set_signal(axis, signal);
}

void Body::pull(int part, std::optional<Vec3> target) {
    rig_->grip = target ? std::optional<Rig::Grip>{{simd::narrow(*target), part}} : std::nullopt;
}

void Body::jolt(double speed, double spin, Rng& rng) {
    const auto draw = [&](double most) {
        return simd::narrow(Vec3{rng.uniform(-most, most), rng.uniform(-most, most), rng.uniform(-most, most)});
    };
    for (Link& link : rig_->links) {
        const simd::Float4 velocity = link.velocity() + draw(speed);
        link.set_motion(velocity, link.spin() + draw(spin));
    }
    rig_->draw_outline();
}

void Body::shove(const Vec3& velocity_change) {
    for (Link& link : rig_->links) link.set_motion(link.velocity() + simd::narrow(velocity_change), link.spin());
    rig_->draw_outline();
}

BodyState Body::state() const {
    return state_of(*rig_);
}

double Body::command(int joint, Axis axis) const {
    const Hinge* hinge = rig_->hinge_of_joint[joint];
    return hinge != nullptr ? hinge->command(axis) : 0;
}

double Body::angle(int joint, Axis axis) const {
    const Hinge* hinge = rig_->hinge_of_joint[joint];
    return hinge != nullptr ? hinge->angle(axis) : 0;
}

int Body::part_count() const {
    return static_cast<int>(rig_->parts.size());
}

Vec3 Body::position(int part) const {
    return simd::widen(rig_->parts[part].position);
}

Frame Body::frame(int part) const {
    const simd::Matrix axes = rig_->parts[part].link->axes() * rig_->local_frames[part];
    return {simd::widen(axes.x), simd::widen(axes.y), simd::widen(axes.z)};
}

Vec3 Body::centre_of_mass() const {
    return rig_->centre_of_mass();
}

Vec3 Body::velocity() const {
    Vec3 momentum{0};
    for (const Link& link : rig_->links) momentum += link.mass() * simd::widen(link.velocity());
    return rig_->links.empty() ? momentum : momentum / mass();
}

double Body::mass() const {
    return rig_->mass();
}

Vec3 Body::mean_position() const {
    Vec3 sum{0};
    for (const Rig::Point& part : rig_->parts) sum += simd::widen(part.position);
    return sum * (1.0 / std::max(part_count(), 1));
}

Vec3 Body::laps() const {
    return rig_->laps;
}

bool Body::touches_ground() const {
    return std::ranges::any_of(rig_->contacts, &GroundContact::touches);
}

bool Body::touches_ground(int part) const {
    return rig_->parts[part].contact->touches();
}

Effort Body::effort() const {
    Effort sum;
    for (const Hinge& hinge : rig_->hinges) {
        for (const Effort& effort : {hinge.effort(Axis::bend), hinge.effort(Axis::rotate)})
            sum = {sum.work + effort.work, sum.net_work + effort.net_work, sum.load + effort.load};
    }
    return sum;
}

double Body::widest_gap() const {
    float widest = 0;
    for (const HingeGroup& group : rig_->hinge_groups) widest = std::max(widest, group.widest_gap());
    return widest;
}

}  // namespace phasmid
