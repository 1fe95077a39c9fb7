#include "engine/trial/trace.h"

#include "base/format.h"

namespace phasmid {

std::string trace_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed,
                       std::optional<int> last_step, const std::function<void(int step, const Creature&)>& record) {
    Simulation simulation{model, settings, seed, Detail::all_neurons};
    simulation.settle();
    const int last = last_step.value_or(to_steps(settings.trial.duration));
    for (int step = 0; step <= last; ++step) {
        if (step > 0) simulation.step();
        if (!simulation.is_stable())
            return fmt::format("The trace ends early: the creature became unstable in step {}.", step);
        record(step, simulation.creature());
        if (step < last && simulation.has_starved())
            return fmt::format("The trace ends early: the creature starved in step {}. See the `energy` settings.",
                               step);
    }
    return {};
}

}  // namespace phasmid
