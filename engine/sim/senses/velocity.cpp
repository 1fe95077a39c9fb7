// A part's speed along a direction in it.
#include "engine/sim/arena.h"

namespace phasmid {

double read_velocity(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    const Body& body = creature.body();
    return glm::dot(body.frame(receptor.part) * receptor.direction, body.velocity(receptor.part));
}

}  // namespace phasmid
