// How squarely a direction in a part points at a target.
#include "engine/sim/senses/target.h"

namespace phasmid {

double read_bearing(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const Vec3 way = way_to_target(receptor, creature, arena).value_or(Vec3{0});
    const double distance = glm::length(way);
    return distance > 1e-6 ? glm::dot(creature.body().frame(receptor.part) * receptor.direction, way) / distance : 0;
}

}  // namespace phasmid
