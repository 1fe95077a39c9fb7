#include "engine/sim/springs_limits.h"

#include "base/format.h"

namespace phasmid {

Status check_springs(const SimulationSettings& settings, bool is_ecosystem) {
    if (!settings.has_springs()) return {};
    std::string_view lack;
    if (settings.physics.self_collision) lack = "`physics.self_collision`";
    if (settings.ramps.total() > 0) lack = "`ramps`";
    if (settings.boxes.total() > 0) lack = "`boxes`";
    if (settings.balls.total() > 0) lack = "`balls`";
    if (settings.contest.is_on()) lack = "a contest";
    if (is_ecosystem) lack = "an ecosystem";
    std::string_view cause = "its bodies touch nothing but the ground and the fence";
    if (lack.empty() && !(settings.events.failure_times.empty() && settings.events.loss_times.empty())) {
        lack = "muscles that fail or limbs that are lost";
        cause = "its sticks can neither go slack nor come off";
    }
    if (lack.empty()) return {};
    return fail(fmt::format("the `springs` engine cannot have {}, as {}", lack, cause),
                "leave that out, or set `physics.solver` to \"block\"");
}

}  // namespace phasmid
