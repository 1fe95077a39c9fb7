#include "engine/trial/lives.h"

namespace phasmid {

std::size_t count_marks(std::span<const SimulationSettings> worlds) {
    std::size_t count = early_marks.size();
    for (const SimulationSettings& world : worlds) count += world.lives();
    return count;
}

Marks run_lives(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed, const GoOn& go_on,
                const std::stop_token& stop) {
    Marks marks;
    const auto mark = [&](const Trial& trial) {
        marks.push_back(trial.result());
        return is_scored(marks.back().outcome) && !stop.stop_requested() && (!go_on || go_on(marks));
    };
    for (const SimulationSettings& world : worlds) {
        const std::array entrants{Entrant{model, world.physics}};
        for (int repeat = 0; repeat < world.lives(); ++repeat) {
            Trial trial{entrants, world, seed, Detail::working_neurons, repeat, stop};
            trial.settle();
            while (marks.size() < early_marks.size()) {
                const int step = to_steps(early_marks[marks.size()] * world.trial.duration);
                while (!trial.is_over() && trial.steps() < step) trial.step();
                if (!mark(trial)) return marks;
            }
            while (!trial.is_over()) trial.step();
            if (!mark(trial)) return marks;
        }
    }
    return marks;
}

std::span<const TrialResult> lives_in(std::span<const TrialResult> marks) {
    return marks.size() > early_marks.size() ? marks.subspan(early_marks.size()) : marks.last(1);
}

}  // namespace phasmid
