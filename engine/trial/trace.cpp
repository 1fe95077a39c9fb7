#include "engine/trial/trace.h"

#include "base/format.h"

namespace phasmid {

std::string trace_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed,
                       std::optional<int> last_step, const std::function<void(int step, const Trial&)>& record) {
    Trial trial{model, settings, seed, Detail::all_neurons};
    while (trial.is_settling()) trial.step();
    const int last = last_step.value_or(to_steps(settings.trial.duration));
    for (int step = 0; step <= last; ++step) {
        if (step > 0) trial.step();
        if (!trial.is_stable())
            return fmt::format("The trace ends early: the creature became unstable in step {}.", step);
        record(step, trial);
        if (step < last && trial.is_decided())
            return fmt::format("The trace ends early: its task was decided in step {}.", step);
        if (step < last && trial.has_starved())
            return fmt::format("The trace ends early: the creature starved in step {}. See the `energy` settings.",
                               step);
    }
    return {};
}

}  // namespace phasmid
