#include "physics/body_state.h"

#include <algorithm>

#include <glm/matrix.hpp>

namespace phasmid {
namespace {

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

bool is_sound(const BodyState& state) {
    return std::ranges::all_of(state.links, is_sound_link) && std::ranges::all_of(state.joints, is_sound_joint);
}

}  // namespace phasmid
