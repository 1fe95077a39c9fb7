// Where a body is put when it is born.
#pragma once

#include <vector>

#include "genotype/model.h"
#include "physics/body_state.h"
#include "physics/object.h"
#include "physics/terrain.h"

namespace phasmid {

struct Birthplace {
    double x = 0;
    double y = 0;
    Frame turn{1};
};

/// The parts, turned and centred above the place, and moved inside any fence. The one nearest the ground is at the
/// world's birth height above it, or above the birth depth in water.
[[nodiscard]] std::vector<Part> place_for_birth(std::vector<Part> parts, const Birthplace& place,
                                                const WorldSettings& world, const Terrain& terrain);

/// The same by Framsticks' rule, which goes by a box around the parts and the ground under one corner of that. So on a
/// slope a part may start in the ground.
[[nodiscard]] std::vector<Part> place_as_framsticks(std::vector<Part> parts, const Birthplace& place,
                                                    const WorldSettings& world, const Terrain& terrain);

/// At rest. A loose object clears the ground under all its corners, and a fixed one reaches down to it.
[[nodiscard]] BodyState::Link place_object(const Object& object, const Terrain& terrain);

}  // namespace phasmid
