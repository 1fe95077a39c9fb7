// The marks that show a creature's muscles and receptors, each with a shape and a colour of its own.
#pragma once

#include "render/scene/figure.h"

namespace phasmid {

/// Copies of `style` in a circle, which `u` and `v` span.
void add_ring(std::vector<Capsule>& capsules, const Vec3& centre, const Vec3& u, const Vec3& v, Capsule style);

void add_organ_marks(std::vector<Capsule>& capsules, const Figure& figure);

}  // namespace phasmid
