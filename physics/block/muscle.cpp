#include "physics/block/muscle.h"

#include <limits>

namespace phasmid::block {

void Drives::set(int lane, const std::optional<Muscle>& muscle, const std::optional<Spring>& flex, float direction,
                 float dt) {
    const RowLaw law = RowLaw::of(muscle ? muscle->spring : flex, dt);
    laws_.rate[lane] = law.rate;
    laws_.softness[lane] = law.softness;
    if (!muscle) {
        laws_.passive_stiffness[lane] = law.stiffness;
        laws_.strongest_pull[lane] = std::numeric_limits<float>::max();
        return;
    }
    laws_.reach[lane] = direction * static_cast<float>(muscle->reach);
    laws_.top_speed[lane] = static_cast<float>(muscle->speed);
    laws_.acceleration[lane] = static_cast<float>(muscle->acceleration);
    laws_.resistance[lane] = 1 / (dt * law.softness);
    laws_.strongest_pull[lane] = static_cast<float>(muscle->torque) / laws_.resistance[lane];
}

void Drives::restore(int lane, float angle, float command, float command_speed, float dt) {
    goal_[lane] = command_[lane] = command;
    command_speed_[lane] = command_speed;
    // The next `pull` works out the last torque from the aim, and without it would count a burst of effort.
    const float spring = laws_.rate[lane] * (command - command_speed * dt - angle);
    aim_[lane] = command_speed + std::clamp(spring, -laws_.strongest_pull[lane], laws_.strongest_pull[lane]);
}

}  // namespace phasmid::block
