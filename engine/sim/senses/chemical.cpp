// One of the mind's chemicals.
#include "engine/sim/arena.h"
#include "neuro/mind/mind.h"

namespace phasmid {

double read_chemical(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    const Mind* mind = creature.psyche().mind();
    return mind != nullptr ? mind->chemical(receptor.number) / 255.0 : 0;
}

}  // namespace phasmid
