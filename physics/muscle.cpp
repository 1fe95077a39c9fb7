#include "physics/muscle.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"

namespace phasmid {
namespace {

float limit(float value, float size) {
    return std::max(-size, std::min(value, size));
}

}  // namespace

Muscle::Muscle(const MuscleGenes& genes, const PhysicsSettings& settings, float dt)
    : dt_(dt),
      rate_(1 / dt),
      reach_(static_cast<float>(genes.range * math::pi)),
      brakes_(settings.muscle == MuscleLaw::gentle) {
    const MuscleConstants& constants = brakes_ ? settings.gentle : settings.framsticks;
    top_speed_ = static_cast<float>(constants.speed * genes.power);
    acceleration_ = static_cast<float>(constants.acceleration * genes.power);
    stiffness_ = static_cast<float>(constants.stiffness);
    top_torque_ = static_cast<float>(constants.torque * std::sqrt(genes.power));
    resistance_ = static_cast<float>(dt * constants.stiffness + constants.damping);
    softness_ = 1 / (dt * resistance_);
}

float Muscle::pull(float angle, float moved) {
    const float last_torque = std::abs(resistance_ * (aim_ - moved * rate_));
    effort_.work += last_torque * std::abs(moved);
    effort_.load += last_torque * dt_;

    const float spring = limit(stiffness_ * (command_ - angle), top_torque_);
    chase_goal();
    return aim_ = command_speed_ + spring * softness_ * dt_;
}

void Muscle::chase_goal() {
    const float gap = goal_ - command_;
    // The gentle law slows down in time to stop at the goal. The other heads for it at full speed, and overshoots.
    const float wanted = brakes_
                             ? limit(gap * rate_, std::min(top_speed_, std::sqrt(2 * acceleration_ * std::abs(gap))))
                             : limit(gap * steps_per_second, top_speed_);
    command_speed_ += limit(wanted - command_speed_, acceleration_ * dt_);
    command_ += command_speed_ * dt_;
}

}  // namespace phasmid
