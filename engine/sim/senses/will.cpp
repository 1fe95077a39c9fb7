// What the more urgent of the mind and the temperament wants.
#include "engine/sim/arena.h"
#include "engine/sim/senses/intent.h"

namespace phasmid {

double read_will(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    return reading_from(creature.psyche().will(), receptor, creature.body());
}

}  // namespace phasmid
