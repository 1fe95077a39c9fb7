// The sine of a stick's tilt, downwards.
#include "engine/sim/arena.h"

namespace phasmid {

double read_joint_tilt(const Receptor& receptor, const Creature& creature, const Arena& /*arena*/) {
    const Vec3 from = creature.body().position(receptor.part);
    const Vec3 to = creature.body().position(receptor.other_part);
    const double length = glm::distance(from, to);
    return length > 1e-6 ? (from.z - to.z) / length : 0;
}

}  // namespace phasmid
