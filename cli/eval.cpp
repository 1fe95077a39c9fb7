#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/run/fitness.h"
#include "engine/run/workers.h"
#include "engine/sim/trial.h"

namespace phasmid {
namespace {

using Table = std::vector<std::vector<std::string>>;

/// Creatures are measured this many at a time, so that results appear as they come and memory stays flat.
constexpr std::size_t batch_size = 256;

struct Evaluation {
    Result<Model> model;
    TrialResult trial;
    std::vector<std::optional<double>> fitness;
};

std::string json_line(const Specimen& specimen, const Evaluation& evaluation) {
    JsonObject line;
    set_identity(line, specimen, evaluation.model);
    if (!evaluation.model) return line.write() + "\n";

    line.set("outcome", name_of(evaluation.trial.outcome));
    if (!specimen.settings->maximize_is_list) {
        line.set("fitness", evaluation.fitness.front());
    } else {
        line.set("fitness", evaluation.fitness);
    }
    line.set("physics_steps", evaluation.trial.physics_steps);
    for (const MeasureInfo& measure : measure_table()) {
        const double value = evaluation.trial.measures.*measure.value;
        if (measure.is_count) {
            line.set(measure.name, static_cast<std::int64_t>(value));
        } else {
            line.set(measure.name, value);
        }
    }
    return line.write() + "\n";
}

std::string fitness_text(const Evaluation& evaluation, int digits) {
    std::vector<std::string> values;
    values.reserve(evaluation.fitness.size());
    for (const auto& value : evaluation.fitness)
        values.push_back(value ? fmt::format("{:.{}g}", *value, digits) : "none");
    return join(values, ", ");
}

Table full_table(const Specimen& specimen, const Evaluation& evaluation) {
    Table rows{{"name", specimen.name},
               {"outcome", std::string{name_of(evaluation.trial.outcome)}},
               {"fitness", fitness_text(evaluation, 17)}};
    for (const MeasureInfo& measure : measure_table()) {
        rows.push_back({std::string{measure.name},
                        fmt::format("{:.6g} {}", evaluation.trial.measures.*measure.value, measure.unit)});
    }
    return rows;
}

std::vector<std::string> brief_row(const Specimen& specimen, const Evaluation& evaluation) {
    if (!evaluation.model) return {specimen.name, "invalid"};
    const Measures& m = evaluation.trial.measures;
    return {specimen.name,
            std::string{name_of(evaluation.trial.outcome)},
            fitness_text(evaluation, 6),
            fmt::format("{:.3f}", m.speed),
            fmt::format("{:.2f}", m.airborne),
            fmt::format("{:.3f}", m.vertpos)};
}

std::vector<Evaluation> evaluate(std::span<const Specimen> specimens, int threads) {
    std::vector<Evaluation> evaluations(specimens.size());
    for_each_index(specimens.size(), threads, [&](std::size_t i) {
        const Settings& settings = *specimens[i].settings;
        Evaluation& evaluation = evaluations[i];
        evaluation.model = parse_entry(specimens[i].entry);
        if (!evaluation.model) return;
        evaluation.trial = run_trial(*evaluation.model, settings.simulation, settings.seed);
    });
    for (std::size_t i = 0; i < specimens.size(); ++i) {
        evaluations[i].fitness = Fitness::compile(specimens[i].settings->maximize).value().of(evaluations[i].trial);
    }
    return evaluations;
}

}  // namespace

Exit eval_command(const Arguments& arguments) {
    Selection selection = select_specimens(arguments);
    const std::span<const Specimen> all = selection.specimens;
    Table table{{"name", "outcome", "fitness", "speed", "airborne", "vertpos"}};
    for (std::size_t first = 0; first < all.size(); first += batch_size) {
        const auto batch = all.subspan(first, std::min(batch_size, all.size() - first));
        const std::vector<Evaluation> evaluations = evaluate(batch, arguments.threads);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const bool is_valid = selection.accept(evaluations[i].model);
            if (arguments.json) {
                print(json_line(batch[i], evaluations[i]));
            } else if (all.size() > 1) {
                table.push_back(brief_row(batch[i], evaluations[i]));
            } else if (is_valid) {
                print(tabulate(full_table(batch[i], evaluations[i])));
            }
        }
    }
    if (table.size() > 1) print(tabulate(table));
    return selection.status;
}

}  // namespace phasmid
