#include "engine/run/flat_fitness.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/fitness.h"
#include "engine/trial/task.h"

namespace phasmid {
namespace {

struct MeasureNeed {
    std::string_view measure;
    std::string_view lack;
    std::string_view remedy;
    bool (*is_met)(const SimulationSettings&);
};

std::vector<MeasureNeed> measure_needs() {
    std::vector<MeasureNeed> needs{
        {"ascent", "the ground is flat", "`terrain.map` or `ramps.places`",
         [](const SimulationSettings& s) { return s.world.landscape.map != nullptr || s.has_objects(); }},
        {"starved", "nobody starves", "`energy.starves`", [](const SimulationSettings& s) { return s.can_starve(); }},
    };
    for (const TaskKind& task : task_table()) {
        for (const TaskMeasure& measure : task.measures)
            needs.push_back({measure.name, task.lack, task.remedy, task.is_set});
    }
    return needs;
}

}  // namespace

std::optional<Diagnostic> find_idle_measure(const Settings& settings) {
    if (!settings.fitness_function.empty()) return std::nullopt;
    const Fitness fitness = Fitness::compile(settings.maximize).value();
    const std::vector<SimulationSettings> worlds = worlds_of(settings);
    for (const MeasureNeed& need : measure_needs()) {
        if (!fitness.uses(need.measure) || std::ranges::any_of(worlds, need.is_met)) continue;
        return Diagnostic{.message = fmt::format("`{}` is 0 for every creature, as {}", need.measure, need.lack),
                          .hint = fmt::format("set {}, or change `fitness.maximize`", need.remedy)};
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
