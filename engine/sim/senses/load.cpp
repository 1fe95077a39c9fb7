// How hard a muscle's spring pulls.
#include "engine/sim/arena.h"

namespace phasmid {

double read_load(const Receptor& receptor, const Creature& creature, const Arena& arena) {
    const PhysicsSettings& physics = arena.settings.physics;
    const MuscleConstants& muscle = physics.muscle;
    const auto axis = static_cast<Axis>(receptor.parameters[0]);
    const double lag = creature.body().command(receptor.joint, axis) - creature.body().angle(receptor.joint, axis);
    if (physics.solver == Solver::springs) return lag / springs_stalling_lag;
    return muscle.torque > 0 ? lag * muscle.stiffness / muscle.torque : 0;
}

}  // namespace phasmid
