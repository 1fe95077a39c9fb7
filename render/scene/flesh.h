// A creature as an animal: tapered limbs in its coat, a face, and feet or fins. None of it is simulated.
#pragma once

#include "render/scene/figure.h"

namespace phasmid {

/// In the creature's own world, whatever its placement.
void add_flesh(Scene& scene, const Figure& figure);

}  // namespace phasmid
