#include "physics/block/body.h"

#include "base/math.h"
#include "physics/block/stages.h"

namespace phasmid::block {
namespace {

using Point = PartOf<float>;
using Drive = DriveOf<float>;
using Whole = WholeOf<float>;

}  // namespace

void Body::set_signal(int joint, Axis axis, double signal) {
    const JointGenes& genes = joints_[joint];
    const auto side = static_cast<int>(axis);
    if (genes.hinge >= 0)
        rack_->drives.set(2 * genes.hinge + side, lane_, &Drive::goal, static_cast<float>(signal) * genes.reach[side]);
}

void Body::pull(int part, std::optional<Vec3> target) {
    grip = target ? std::optional<Grip>{{from_vec(*target), part}} : std::nullopt;
}

void Body::jolt(double speed, double spin, Rng& rng) {
    const auto draw = [&](double most) {
        return from_vec(Vec3{rng.uniform(-most, most), rng.uniform(-most, most), rng.uniform(-most, most)});
    };
    for (int i = 0; i < std::ssize(masses_); ++i)
        rack_->links.set(i, lane_, &Link::motion, get(i, &Link::motion) + Motion<float>{draw(speed), draw(spin)});
}

void Body::shove(const Vec3& velocity_change) {
    for (int i = 0; i < std::ssize(masses_); ++i)
        rack_->links.set(i, lane_, &Link::motion, get(i, &Link::motion) + Motion<float>{from_vec(velocity_change)});
}

void Body::slacken(int joint, Axis axis) {
    // In N m s/rad. With none at all, the solver would find the row infinitely soft.
    constexpr float damping = 0.5F;
    if (joints_[joint].hinge < 0) return;
    const int row = 2 * joints_[joint].hinge + static_cast<int>(axis);
    const float angle = rack_->drives.get(row, lane_, &Drive::angle);
    rack_->drives.set(row, lane_, {.law = {0, 1 / (own_.regime.dt * damping)}, .angle = angle});
}

void Body::set_ground_friction(double friction) {
    for (const Place& place : places_)
        rack_->parts.table.set(place.row, lane_, &Point::friction, static_cast<float>(friction * place.friction));
}

void Body::succeed(const phasmid::Body& former) {
    take_laps_of(former);
    effort_ = former.effort();
}

double Body::get(int joint, Axis axis, float Drive::* field) const {
    const int hinge = joints_[joint].hinge;
    // Adding 0 makes 0 of -0, which is the one thing that can depend on the other lanes.
    return hinge < 0 ? 0
                     : direction_of(axis) * rack_->drives.get(2 * hinge + static_cast<int>(axis), lane_, field) + 0.0;
}

double Body::command(int joint, Axis axis) const {
    return get(joint, axis, &Drive::command);
}

double Body::angle(int joint, Axis axis) const {
    return get(joint, axis, &Drive::angle);
}

Vec3 Body::position(int part) const {
    return to_vec(get(part, &Point::position));
}

[[gnu::flatten]] Frame Body::frame(int part) const {
    return to_frame(get(places_[part].link, &Link::axes) * places_[part].local_frame);
}

Vec3 Body::centre_of(int link) const {
    return to_vec(get(link, &Link::centre)) + to_vec(get(link, &Link::unspent));
}

Vec3 Body::centre_of_mass() const {
    if (mass_ == 0) return masses_.empty() ? Vec3{0} : centre_of(0);
    Vec3 moment{0};
    for (int i = 0; i < std::ssize(masses_); ++i) moment += masses_[i] * centre_of(i);
    return moment / mass_;
}

Vec3 Body::velocity() const {
    Vec3 momentum{0};
    for (int i = 0; i < std::ssize(masses_); ++i) momentum += masses_[i] * to_vec(get(i, &Link::motion).velocity);
    return mass_ > 0 ? momentum / mass_ : momentum;
}

Vec3 Body::velocity(int part) const {
    return to_vec(get(places_[part].link, &Link::motion).velocity_at(get(part, &Point::arm)));
}

double Body::energy() const {
    double sum = 0;
    for (int i = 0; i < std::ssize(masses_); ++i) {
        const Link link = rack_->links.get(i, lane_);
        const Float3 spin = transposed(link.axes) * link.motion.spin;
        sum += (masses_[i] * dot(link.motion.velocity, link.motion.velocity) + dot(spin * link.moments, spin)) / 2 +
               masses_[i] * world_->gravity * exact_centre(link).z;
        if (!own_.regime.has_water) continue;
        // Buoyancy has no energy out of the water, and more with depth.
        for (const auto& [point, displacement] : own_.buoys.of<float>(i)) {
            const double depth = *world_->water_level - link.world_point(point).z;
            const double wet = wetness(static_cast<float>(depth));
            sum += world_->gravity * displacement * (wet < 1 ? wetting_depth * wet * wet / 2 : depth);
        }
    }
    for (int i = 0; i < std::ssize(joints_); ++i) {
        const JointGenes& genes = joints_[i];
        if (genes.hinge < 0) continue;
        const HingeOf<float> hinge = rack_->hinges.get(genes.hinge, lane_);
        sum += (genes.stretch_stiffness * hinge.gap_squared - genes.flex_stiffness * math::log(hinge.squareness)) / 2;
        for (const Axis axis : {Axis::bend, Axis::rotate})
            sum += genes.drive_stiffness[static_cast<int>(axis)] * angle(i, axis) * angle(i, axis) / 2;
    }
    return sum;
}

void Body::begin_step(double extra_drag) {
    const auto drag = static_cast<float>(world_->drag + extra_drag + hindrance);
    rack_->whole.set(0, lane_, &Whole::kept, 1 / (1 + drag * own_.regime.dt));
}

void Body::end_step() {
    const auto [work, net_work, torques] = rack_->whole.get(0, lane_, &Whole::effort);
    rack_->whole.set(0, lane_, &Whole::effort, {});
    effort_ = {effort_.work + work, effort_.net_work + net_work, effort_.load + torques * own_.regime.dt};
    if (world_->landscape.border == Border::wrap) wrap_around(world_->landscape.size);
    survey();
}

/// Brings a body whose centre has left the square of this size back in at the opposite side.
void Body::wrap_around(double size) {
    const Vec3 lap = take_lap(size);
    if (lap == Vec3{0}) return;
    const Float3 jump = from_vec(lap);
    for (int i = 0; i < std::ssize(masses_); ++i)
        rack_->links.set(i, lane_, &Link::centre, get(i, &Link::centre) - jump);
    for (int i = 0; i < part_count(); ++i)
        rack_->parts.table.set(places_[i].row, lane_, &Point::position, get(i, &Point::position) - jump);
}

[[gnu::flatten]] void Body::survey() {
    survey_parts([&](int part) { return std::pair{position(part), get(part, &Point::clearance) <= contact_height}; });
    note_gap(std::sqrt(rack_->whole.get(0, lane_, &Whole::widest_gap_squared)));
}

void Body::locate() {
    locate_parts<float>(own_);
    survey();
}

}  // namespace phasmid::block
