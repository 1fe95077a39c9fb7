#include "physics/muscle.h"

#include <limits>

namespace phasmid {

void Drives::set(int lane, const std::optional<Muscle>& muscle, const std::optional<Spring>& flex, float direction,
                 float dt) {
    const RowLaw law = RowLaw::of(muscle ? muscle->spring : flex, dt);
    rate_[lane] = law.rate;
    softness_[lane] = law.softness;
    if (!muscle) {
        passive_stiffness_[lane] = law.stiffness;
        strongest_pull_[lane] = std::numeric_limits<float>::max();
        return;
    }
    reach_[lane] = direction * static_cast<float>(muscle->reach);
    top_speed_[lane] = static_cast<float>(muscle->speed);
    acceleration_[lane] = static_cast<float>(muscle->acceleration);
    resistance_[lane] = 1 / (dt * law.softness);
    strongest_pull_[lane] = static_cast<float>(muscle->torque) / resistance_[lane];
}

void Drives::restore(int lane, float angle, float command, float command_speed, float dt) {
    goal_[lane] = command_[lane] = command;
    command_speed_[lane] = command_speed;
    // The next `pull` works out the last torque from the aim, and without it would count a burst of effort.
    const float spring = rate_[lane] * (command - command_speed * dt - angle);
    aim_[lane] = command_speed + std::clamp(spring, -strongest_pull_[lane], strongest_pull_[lane]);
}

}  // namespace phasmid
