// How a run ends. The best of many noisy scores is lucky, so its champion is chosen on fresh lives, and tested on
// others.
#pragma once

#include <functional>

#include "engine/score/child.h"
#include "engine/settings/settings.h"

namespace phasmid {

/// Measures a batch. After a stop request it may give fewer children than it has recipes.
using Measurer = std::function<Result<std::vector<ScoredChild>>(std::span<const Recipe>)>;

/// For a run that has ended in this stage, if that was not meant to be.
[[nodiscard]] std::optional<Diagnostic> note_early_end(const Settings& settings, std::int64_t stage);

/// One of the fittest candidates, as it does under the run's own settings; absent if it has no fitness there.
/// The lives of both of these are like those of `round`, but for their layouts.
[[nodiscard]] Result<std::optional<ScoredChild>> choose_champion(std::vector<Individual> candidates,
                                                                 const Settings& settings, const Round& round,
                                                                 const Measurer& measure);

[[nodiscard]] Result<std::optional<double>> test_fitness_of(const Individual& champion, const Settings& settings,
                                                            const Round& round, const Measurer& measure);

}  // namespace phasmid
