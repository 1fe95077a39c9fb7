// Between a rig and its saved state.
#pragma once

#include "physics/rig.h"

namespace phasmid {

[[nodiscard]] BodyState state_of(const Rig& rig);

/// Whether it has the rig's links and joints, frames that are rotations, and no number that is wildly large.
[[nodiscard]] bool fits(const BodyState& state, const Rig& rig);

/// For a rig that has not moved since it was made, and a state that `fits` it.
void take_state(Rig& rig, const BodyState& state, const Terrain& terrain, float dt);

}  // namespace phasmid
