#include "engine/settings/stages.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "engine/search/algorithms.h"
#include "engine/settings/opponents.h"
#include "engine/settings/worlds.h"
#include "engine/trial/trial.h"

namespace phasmid {

bool may_differ_by_stage(const Setting& setting) {
    const std::string& key = setting.key;
    if (key == "search.algorithm" || key == "search.stages") return false;
    return setting.is_per_world || key == "trial.combine" || key == "fitness.maximize" ||
           key.starts_with("genotype.max_") || key.starts_with("search.") || key.starts_with("mutation.");
}

std::vector<std::int64_t> stage_numbers(const Settings& settings) {
    std::vector<std::int64_t> numbers;
    for (const Variant& stage : settings.stages) {
        if (settings.search.uses_stages) numbers.push_back(parse_integer(stage.name).value());
    }
    numbers.push_back(0);
    return numbers;
}

Settings in_stage(Settings settings, std::int64_t stage) {
    const std::vector<Variant> stages = std::exchange(settings.stages, {});
    const auto own = std::ranges::find(stages, std::to_string(stage), &Variant::name);
    if (own == stages.end()) return settings;
    settings.search.evaluations = std::numeric_limits<std::int64_t>::max();
    Variant changes = *own;
    // A Python function takes the place of every formula.
    if (!settings.fitness_function.empty()) changes.values.erase("fitness.maximize");
    apply_variant(settings, changes);
    return settings;
}

Settings in_round(const Settings& settings, const Round& round) {
    Settings own = in_stage(settings, round.stage);
    set_layout(own.simulation, own.simulation.trial.layout + round.layout);
    ContestSettings& contest = own.simulation.contest;
    if (round.population > 0)
        contest.side = round.population == 1 ? ContestSettings::Side::first : ContestSettings::Side::second;
    for (const Individual& opponent : round.opponents())
        add_opponent(contest, opponent.genotype, own.variation.f1_rules);
    return own;
}

bool renews_layouts(const Settings& settings) {
    if (settings.search.layouts != SearchSettings::Layouts::automatic)
        return settings.search.layouts == SearchSettings::Layouts::fresh;
    return std::ranges::any_of(worlds_of(settings), has_random_layout);
}

bool has_rounds(const Settings& settings) {
    return stage_numbers(settings).size() > 1 || renews_layouts(settings);
}

Status check_stages(const Settings& settings) {
    SizeLimits before{0, 0, 0, 0};
    for (const std::int64_t number : stage_numbers(settings)) {
        const Settings own = in_stage(settings, number);
        const SizeLimits& now = own.variation.limits;
        if (now.parts < before.parts || now.joints < before.joints || now.neurons < before.neurons ||
            now.connections < before.connections)
            return fail("a stage has a greater `genotype.max_` limit than what follows it",
                        "its creatures live on, so the limits may only grow");
        before = now;
        Status status = check_search(own.search, own.maximize.size());
        if (coevolves(settings) && own.search.layouts == SearchSettings::Layouts::fixed &&
            (own.simulation.contest.is_on() || has_two_populations(settings)))
            return fail("coevolution needs new opponents in each round, and `search.layouts` is fixed",
                        "leave that out, or set `coevolution.populations` to 0");
        if (number == 0) return status;
        if (own.search.evaluations == std::numeric_limits<std::int64_t>::max() && !own.search.until_fitness)
            status = fail("it never ends", "give it a `search.evaluations`, a `search.until_fitness`, or both");
        if (own.maximize.size() != settings.maximize.size())
            status = fail("its `fitness.maximize` has not as many formulas as the experiment's");
        if (!status) return fail(fmt::format("stage {}: {}", number, status.error().message), status.error().hint);
    }
    return {};
}

}  // namespace phasmid
