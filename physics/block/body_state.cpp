// Between a body and its saved state.
#include "physics/block/body.h"

namespace phasmid::block {

std::vector<int> Body::first_parts() const {
    std::vector<int> firsts;
    for (int part = 0; part < part_count(); ++part) {
        if (places_[part].link == std::ssize(firsts)) firsts.push_back(part);
    }
    return firsts;
}

BodyState Body::state() const {
    BodyState state;
    for (const int part : first_parts()) {
        const int link = places_[part].link;
        const Motion<float> motion = get(link, &Link::motion);
        state.links.push_back({centre_of(link), frame(part), to_vec(motion.velocity), to_vec(motion.spin)});
    }
    for (int joint = 0; joint < std::ssize(joints_); ++joint) {
        const auto both = [&](float DriveOf<float>::* field) {
            return std::array{get(joint, Axis::bend, field), get(joint, Axis::rotate, field)};
        };
        state.joints.push_back(
            {both(&DriveOf<float>::angle), both(&DriveOf<float>::command), both(&DriveOf<float>::command_speed)});
    }
    return state;
}

bool Body::fits(const BodyState& state) const {
    return state.links.size() == masses_.size() && state.joints.size() == joints_.size() && is_sound(state);
}

void Body::take_state(const BodyState& state) {
    const float dt = own_.regime.dt;
    const std::vector<int> firsts = first_parts();
    for (std::size_t i = 0; i < masses_.size(); ++i) {
        const BodyState::Link& saved = state.links[i];
        Link& link = links()[i];
        set_centre(link, saved.centre);
        set_axes(link, saved.frame * glm::transpose(to_frame(places_[firsts[i]].local_frame)));
        if (mass_ > 0) link.motion = {from_vec(saved.velocity), from_vec(saved.spin)};
    }
    for (std::size_t i = 0; i < joints_.size(); ++i) {
        for (int side = 0; joints_[i].hinge >= 0 && side < 2; ++side) {
            const auto own = [&](const std::array<double, 2>& values) {
                return direction_of(static_cast<Axis>(side)) * static_cast<float>(values[side]);
            };
            DriveOf<float>& drive = own_.drives.as<float>()[2 * joints_[i].hinge + side];
            drive.angle = own(state.joints[i].angle);
            drive.goal = drive.command = own(state.joints[i].command);
            drive.command_speed = own(state.joints[i].command_speed);
            // The next `pull` works out the last torque from the aim, and without it would count a burst of effort.
            const float lag = drive.command - drive.command_speed * dt - drive.angle;
            drive.aim = drive.command_speed + lanes::limit(drive.law.rate * lag, drive.strongest_pull);
        }
    }
    // A footing on the plain tells how fast its part falls from where that was a physics step ago.
    for (const Place& place : places_) {
        const Link& link = links()[place.link];
        PartOf<float>& part = own_.parts.table.as<float>()[place.row];
        const Float3 position = link.world_point(part.local_position);
        if (own_.regime.ground == Ground::plain) part.clearance = position.z - link.velocity_at(position).z * dt;
        part.leeway = 0;
    }
    locate();
}

}  // namespace phasmid::block
