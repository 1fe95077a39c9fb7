#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/score/evaluation.h"

namespace phasmid {
namespace {

using Table = std::vector<std::vector<std::string>>;

std::string fitness_text(const Evaluation& evaluation, int digits) {
    std::vector<std::string> values;
    values.reserve(evaluation.fitness.size());
    for (const auto& value : evaluation.fitness)
        values.push_back(value ? fmt::format("{:.{}g}", *value, digits) : "none");
    return join(values, ", ");
}

Table full_table(const Input& input, const Evaluation& evaluation) {
    Table rows{{"name", input.name},
               {"outcome", std::string{name_of(evaluation.trial.outcome)}},
               {"fitness", fitness_text(evaluation, 17)}};
    const std::vector<SimulationSettings> worlds = worlds_of(*input.settings);
    for (const MeasureInfo& measure : measure_table()) {
        if (is_idle(measure, worlds)) continue;
        rows.push_back(
            {std::string{measure.name}, fmt::format("{:.6g} {}", measure.in(evaluation.trial.measures), measure.unit)});
    }
    return rows;
}

std::vector<std::string> brief_row(const Input& input, const Evaluation& evaluation) {
    const Measures& m = evaluation.trial.measures;
    return {input.name,
            std::string{name_of(evaluation.trial.outcome)},
            fitness_text(evaluation, 6),
            fmt::format("{:.3f}", m.speed),
            fmt::format("{:.2f}", m.airborne),
            fmt::format("{:.3f}", m.vertpos)};
}

}  // namespace

Exit eval_command(const Arguments& arguments) {
    Selection selection = select_inputs(arguments, Job::score);
    Table table{{"name", "outcome", "fitness", "speed", "airborne", "vertpos"}};
    const auto work = [&](std::span<const Candidate> all) { return evaluate_all(all, {arguments.threads}); };
    for_each_model(
        selection, arguments.threads, work,
        [&](const Input& input, const Result<Model>& model, const Evaluation& evaluation) {
            if (arguments.json) {
                print(evaluation_json(input, model, evaluation) + "\n");
            } else if (selection.inputs.size() > 1) {
                table.push_back(model ? brief_row(input, evaluation) : Table::value_type{input.name, "invalid"});
            } else if (model) {
                print(tabulate(full_table(input, evaluation)));
            }
        });
    if (table.size() > 1) print(tabulate(table));
    return selection.status;
}

}  // namespace phasmid
