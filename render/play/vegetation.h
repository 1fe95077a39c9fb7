// How an ecosystem's plants and thickets look.
#pragma once

#include "engine/ecosystem/ecosystem.h"
#include "render/scene/scene.h"

namespace phasmid {

/// Above the ground as it is shown.
[[nodiscard]] Vec3 above_ground(const Ecosystem& ecosystem, Vec2 place, double height = 0);

/// As large as it has grown.
void add_plant(Scene& scene, const Ecosystem& ecosystem, const Item& plant);

/// Shrubs, which stand apart so that what hides among them can be seen.
void add_thickets(Scene& scene, const Ecosystem& ecosystem);

}  // namespace phasmid
