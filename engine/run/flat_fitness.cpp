#include "engine/run/flat_fitness.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/fitness.h"

namespace phasmid {
namespace {

struct MeasureNeed {
    std::string_view measures;  ///< Separated by blanks.
    std::string_view lack;
    std::string_view remedy;
    bool (*is_met)(const SimulationSettings&);
};

constexpr auto measure_needs = std::to_array<MeasureNeed>({
    {"eaten poison_eaten approach", "there is no food", "`food.count` or `food.places`",
     [](const SimulationSettings& s) { return s.food.count > 0 || !s.food.places.empty(); }},
    {"progress stray", "there is no path", "`path.points`",
     [](const SimulationSettings& s) { return !s.path.points.empty(); }},
    {"followed fidget", "there is no drill", "`drill.heading_time`",
     [](const SimulationSettings& s) { return s.drill.heading_time > 0; }},
    {"ascent", "the ground is flat", "`terrain.map`",
     [](const SimulationSettings& s) { return s.world.landscape.map != nullptr; }},
    {"starved", "nobody starves", "`energy.starves`",
     [](const SimulationSettings& s) { return s.energy.starves || s.trial.until_death; }},
});

}  // namespace

std::optional<Diagnostic> find_idle_measure(const Settings& settings) {
    if (!settings.fitness_function.empty()) return std::nullopt;
    const Fitness fitness = Fitness::compile(settings.maximize).value();
    const std::vector<SimulationSettings> worlds = worlds_of(settings);
    for (const MeasureNeed& need : measure_needs) {
        for (const std::string_view measure : split(need.measures, ' ')) {
            if (!fitness.uses(measure) || std::ranges::any_of(worlds, need.is_met)) continue;
            return Diagnostic{.message = fmt::format("`{}` is 0 for every creature, as {}", measure, need.lack),
                              .hint = fmt::format("set {}, or change `fitness.maximize`", need.remedy)};
        }
    }
    return std::nullopt;
}

Diagnostic explain_flat_fitness(const Settings& settings, double fitness) {
    const std::optional<Diagnostic> idle = find_idle_measure(settings);
    return {
        .message = fmt::format("every creature so far has the fitness {:g}, so there is nothing to select", fitness),
        .hint = idle ? idle->message : "reward the first small steps towards the goal too"};
}

Result<bool> FlatnessWatch::is_flat(Record& record, const Epoch& epoch, std::span<const ScoredChild> unsaved,
                                    double best) {
    std::int64_t equals = 0;
    for (const ScoredChild& child : unsaved) {
        equals += child.individual.fitness == best ? 1 : 0;
        has_differed_ = has_differed_ || child.individual.fitness.value_or(best) != best;
    }
    if (has_differed_) return false;
    const auto count = [&](Row row) {
        has_differed_ = row.integer() != 0;
        equals += row.integer();
    };
    return record.database()
        .run(
            "SELECT EXISTS (SELECT 1 FROM individuals WHERE id >= ?1 AND fitness != ?2), (SELECT count(*) FROM "
            "(SELECT 1 FROM individuals WHERE id >= ?1 AND fitness = ?2 LIMIT 2))",
            {epoch.first_id, best}, count)
        .map([&] { return !has_differed_ && equals > 1; });
}

}  // namespace phasmid
