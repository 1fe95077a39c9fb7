// The energy that is left, as a share of that at birth.
#include "engine/sim/arena.h"

namespace phasmid {

double read_energy(const Receptor& /*receptor*/, const Creature& creature, const Arena& /*arena*/) {
    return creature.energy();
}

}  // namespace phasmid
