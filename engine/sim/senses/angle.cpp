// How far a joint has turned.
#include "base/math.h"
#include "engine/sim/arena.h"

namespace phasmid {

double read_angle(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    return creature.body().angle(receptor.joint, static_cast<Axis>(receptor.parameters[0])) / math::pi;
}

}  // namespace phasmid
