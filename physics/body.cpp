#include "physics/body.h"

#include <algorithm>

#include "physics/rig.h"

namespace phasmid {

void Body::set_signal(int joint, Axis axis, double signal) {
    Hinge* hinge = rig_->hinge_of_joint[joint];
    if (hinge != nullptr && hinge->muscle(axis)) hinge->muscle(axis)->set_signal(signal);
}

void Body::pull(int part, std::optional<Vec3> target) {
    rig_->grip = target ? std::optional<Rig::Grip>{{simd::narrow(*target), part}} : std::nullopt;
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
    const simd::Matrix axes = rig_->parts[part].link->axes() * rig_->parts[part].local_frame;
    return {simd::widen(axes.x), simd::widen(axes.y), simd::widen(axes.z)};
}

Vec3 Body::centre_of_mass() const {
    Vec3 moment{0};
    double mass = 0;
    for (const Link& link : rig_->links) {
        moment += link.mass() * link.exact_centre();
        mass += link.mass();
    }
    return mass > 0 ? moment / mass : moment;
}

Vec3 Body::mean_position() const {
    Vec3 sum{0};
    for (const Rig::Point& part : rig_->parts) sum += simd::widen(part.position);
    return sum * (1.0 / std::max(part_count(), 1));
}

bool Body::touches_ground() const {
    return std::ranges::any_of(rig_->parts, [](const Rig::Point& part) { return part.position[2] <= contact_height; });
}

Effort Body::effort() const {
    Effort sum;
    for (const Hinge& hinge : rig_->hinges) {
        const Effort effort = hinge.effort();
        sum = {sum.work + effort.work, sum.load + effort.load};
    }
    return sum;
}

double Body::widest_gap() const {
    float widest = 0;
    for (const Hinge& hinge : rig_->hinges) widest = std::max(widest, hinge.widest_gap());
    return widest;
}

}  // namespace phasmid
