#include "engine/run/finals.h"

#include <algorithm>
#include <set>

#include "base/format.h"
#include "engine/score/evaluation.h"
#include "engine/search/population_search.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

constexpr std::size_t finalists = 8;
constexpr int final_lives = 32;

/// Each one's mean over the layouts from `first` on.
Result<std::vector<std::optional<double>>> mean_fitnesses(std::span<const Individual> all, std::int64_t first,
                                                          const Settings& settings, Round round,
                                                          const Measurer& measure) {
    std::vector<Recipe> recipes;
    const int layouts = layouts_for(in_round(settings, round), final_lives);
    for (round.layout = first; round.layout < first + layouts; ++round.layout) {
        for (const Individual& one : all) recipes.push_back({.parent = one, .round = round});
    }
    return measure(recipes).map([&](const std::vector<ScoredChild>& children) {
        std::vector<std::vector<std::optional<double>>> values(all.size());
        for (std::size_t i = 0; i < children.size(); ++i)
            values[i % all.size()].push_back(children[i].individual.fitness);
        std::vector<std::optional<double>> means(all.size());
        std::ranges::transform(values, means.begin(), mean_fitness);
        return means;
    });
}

}  // namespace

std::optional<Diagnostic> note_early_end(const Settings& settings, std::int64_t stage) {
    // One that is as long as the run evolves under one set of settings, to be measured under another.
    if (stage == 0 || in_stage(settings, stage).search.evaluations == settings.search.evaluations) return std::nullopt;
    return Diagnostic{
        .message = fmt::format(
            "the run ends within stage {}, so only its champion is measured under the experiment's own settings",
            stage),
        .hint = "raise `search.evaluations`, or set `search.stages` to false",
        .is_note = true};
}

Result<std::optional<ScoredChild>> choose_champion(std::vector<Individual> candidates, const Settings& settings,
                                                   const Round& round, const Measurer& measure) {
    std::ranges::sort(candidates, is_fitter);
    std::set<std::string> seen;
    std::erase_if(candidates,
                  [&](const Individual& one) { return seen.size() == finalists || !seen.insert(one.genotype).second; });
    const auto means = mean_fitnesses(candidates, choosing_layouts, settings, round, measure);
    if (!means) return pass_on(means);
    const Individual& best = candidates[std::ranges::max_element(*means) - means->begin()];
    return measure(std::array{Recipe{.parent = best, .round = round}})
        .map([&](std::vector<ScoredChild> children) -> std::optional<ScoredChild> {
            if (children.empty() || !children.front().individual.fitness) return std::nullopt;
            children.front().individual.id = best.id;
            return children.front();
        });
}

Result<std::optional<double>> test_fitness_of(const Individual& champion, const Settings& settings, const Round& round,
                                              const Measurer& measure) {
    return mean_fitnesses({&champion, 1}, testing_layouts, settings, round, measure).map([](const auto& means) {
        return means.front();
    });
}

}  // namespace phasmid
