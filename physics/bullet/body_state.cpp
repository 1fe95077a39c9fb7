#include "physics/bullet/body_state.h"

#include <algorithm>

namespace phasmid::bullet {
namespace {

/// Of each link, in order.
std::vector<int> first_parts(const Body& body) {
    std::vector<int> firsts;
    for (int part = 0; part < std::ssize(body.parts); ++part) {
        if (body.parts[part].link - body.links.data() == std::ssize(firsts)) firsts.push_back(part);
    }
    return firsts;
}

Frame widened(const simd::Matrix& m) {
    return {simd::widen(m.x), simd::widen(m.y), simd::widen(m.z)};
}

}  // namespace

BodyState state_of(const Body& body) {
    BodyState state;
    for (const int part : first_parts(body)) {
        const block::Link& link = *body.parts[part].link;
        state.links.push_back({link.exact_centre(), widened(link.axes * body.local_frames[part]),
                               simd::widen(link.motion.velocity), simd::widen(link.motion.spin)});
    }
    for (const std::optional<block::Hinge>& hinge : body.hinge_of_joint)
        state.joints.push_back(hinge ? hinge->state() : BodyState::Joint{});
    return state;
}

bool fits(const BodyState& state, const Body& body) {
    return state.links.size() == body.links.size() && state.joints.size() == body.hinge_of_joint.size() &&
           is_sound(state);
}

void take_state(Body& body, const BodyState& state, const Terrain& terrain, float dt) {
    const std::vector<int> firsts = first_parts(body);
    for (std::size_t i = 0; i < body.links.size(); ++i) {
        const BodyState::Link& saved = state.links[i];
        body.rigid_links[i].place(saved.centre, saved.frame * glm::transpose(widened(body.local_frames[firsts[i]])));
        if (body.moves()) body.links[i].motion = {simd::narrow(saved.velocity), simd::narrow(saved.spin)};
    }
    body.group_links();
    for (std::size_t i = 0; i < state.joints.size(); ++i) {
        if (std::optional<block::Hinge>& hinge = body.hinge_of_joint[i]) hinge->restore(state.joints[i], dt);
    }

    // A contact with the plain tells how fast its part falls from where that was a physics step ago.
    for (const Body::Part& part : body.parts) {
        const simd::Float4 position = part.link->world_point(part.local_position);
        if (part.footing != nullptr) part.footing->update(position - part.link->velocity_at(position) * dt);
    }
    body.locate_parts(terrain, dt);
}

}  // namespace phasmid::bullet
