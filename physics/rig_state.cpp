#include "physics/rig_state.h"

#include <algorithm>

#include <glm/matrix.hpp>

namespace phasmid {
namespace {

/// Of each link, in order.
std::vector<int> first_parts(const Rig& rig) {
    std::vector<int> firsts;
    for (int part = 0; part < std::ssize(rig.parts); ++part) {
        if (rig.parts[part].link - rig.links.data() == std::ssize(firsts)) firsts.push_back(part);
    }
    return firsts;
}

Frame widened(const simd::Matrix& m) {
    return {simd::widen(m.x), simd::widen(m.y), simd::widen(m.z)};
}

/// Its square is still a float.
bool is_moderate(double number) {
    return std::abs(number) < 1e9;
}

bool is_moderate(const Vec3& v) {
    return is_moderate(v.x) && is_moderate(v.y) && is_moderate(v.z);
}

bool is_rotation(const Frame& frame) {
    const Frame error = glm::transpose(frame) * frame - Frame{1};
    return glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 0.01 && glm::determinant(frame) > 0;
}

bool is_sound_link(const BodyState::Link& link) {
    return is_moderate(link.centre) && is_moderate(link.velocity) && is_moderate(link.spin) && is_rotation(link.frame);
}

bool is_sound_joint(const BodyState::Joint& joint) {
    return is_moderate({joint.angle[0], joint.command[0], joint.command_speed[0]}) &&
           is_moderate({joint.angle[1], joint.command[1], joint.command_speed[1]});
}

}  // namespace

BodyState state_of(const Rig& rig) {
    BodyState state;
    for (const int part : first_parts(rig)) {
        const Link& link = *rig.parts[part].link;
        state.links.push_back({link.exact_centre(), widened(link.axes() * rig.local_frames[part]),
                               simd::widen(link.velocity()), simd::widen(link.spin())});
    }
    for (const Hinge* hinge : rig.hinge_of_joint)
        state.joints.push_back(hinge != nullptr ? hinge->state() : BodyState::Joint{});
    return state;
}

bool fits(const BodyState& state, const Rig& rig) {
    return state.links.size() == rig.links.size() && state.joints.size() == rig.hinge_of_joint.size() &&
           std::ranges::all_of(state.links, is_sound_link) && std::ranges::all_of(state.joints, is_sound_joint);
}

void take_state(Rig& rig, const BodyState& state, const Terrain& terrain, float dt) {
    const std::vector<int> firsts = first_parts(rig);
    for (std::size_t i = 0; i < rig.links.size(); ++i) {
        const BodyState::Link& saved = state.links[i];
        rig.links[i].place(saved.centre, saved.frame * glm::transpose(widened(rig.local_frames[firsts[i]])));
        rig.links[i].set_motion(simd::narrow(saved.velocity), simd::narrow(saved.spin));
    }
    rig.group_links();
    for (std::size_t i = 0; i < state.joints.size(); ++i) {
        if (Hinge* hinge = rig.hinge_of_joint[i]) hinge->restore(state.joints[i], dt);
    }

    // A contact with the plain tells how fast its part falls from where that was a physics step ago.
    for (const Rig::Point& part : rig.parts) {
        const simd::Float4 position = part.link->world_point(part.local_position);
        part.contact->update(position - part.link->velocity_at(position) * dt);
    }
    rig.locate_parts(terrain, dt);
}

}  // namespace phasmid
