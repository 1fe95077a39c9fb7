// How squarely a direction in a part points along the world's x axis.
#include "engine/sim/arena.h"

namespace phasmid {

double read_compass(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    return (creature.body().frame(receptor.part) * receptor.direction).x;
}

}  // namespace phasmid
