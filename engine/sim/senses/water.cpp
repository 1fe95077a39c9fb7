// How deep under water a part is.
#include <algorithm>

#include "engine/sim/arena.h"

namespace phasmid {

double read_water(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const double depth = arena.world.depth(creature.body().position(receptor.part));
    return arena.settings.receptors.cap_water ? std::min(depth, 1.0) : depth;
}

}  // namespace phasmid
