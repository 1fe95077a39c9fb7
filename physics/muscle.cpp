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

}  // namespace phasmid
