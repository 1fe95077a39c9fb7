#include "engine/sim/springs_limits.h"

#include "base/format.h"

namespace phasmid {

Status check_springs(const SimulationSettings& settings, bool is_ecosystem) {
    std::string_view lack;
    if (settings.physics.self_collision) lack = "`physics.self_collision`";
    if (settings.ramps.total() > 0) lack = "`ramps`";
    if (settings.boxes.total() > 0) lack = "`boxes`";
    if (settings.balls.total() > 0) lack = "`balls`";
    if (is_ecosystem) lack = "an ecosystem";
    if (lack.empty() || !settings.has_springs()) return {};
    return fail(
        fmt::format("the `springs` engine cannot have {}, as its bodies touch nothing but the ground and the fence",
                    lack),
        "leave that out, or set `physics.solver` to \"block\"");
}

}  // namespace phasmid
