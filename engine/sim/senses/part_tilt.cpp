// The tilt of a direction in a part, upwards and in quarter turns.
#include "base/math.h"
#include "engine/sim/arena.h"

namespace phasmid {

double read_part_tilt(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    return math::asin((creature.body().frame(receptor.part) * receptor.direction).z) * (2 / math::pi);
}

}  // namespace phasmid
