// Between a body and its saved state.
#pragma once

#include "physics/bullet/body.h"

namespace phasmid::bullet {

[[nodiscard]] BodyState state_of(const Body& body);

/// Whether it has the body's links and joints, frames that are rotations, and no number that is wildly large.
[[nodiscard]] bool fits(const BodyState& state, const Body& body);

/// For a body that has not moved since it was made, and a state that `fits` it.
void take_state(Body& body, const BodyState& state, const Terrain& terrain, float dt);

}  // namespace phasmid::bullet
