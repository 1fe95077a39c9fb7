// How near a target is.
#include "engine/sim/senses/target.h"

namespace phasmid {

double read_near(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const std::optional<Vec3> way = way_to_target(receptor, creature, arena);
    return way ? 1 / (1 + glm::length(*way)) : 0;
}

}  // namespace phasmid
