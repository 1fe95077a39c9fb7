#include "engine/run/input_actions.h"

#include "base/format.h"
#include "base/text.h"
#include "base/workers.h"
#include "engine/store/gltf/life.h"
#include "engine/store/player/page.h"
#include "genotype/bibites/game_brain.h"
#include "genotype/dot.h"
#include "genotype/f0/writer.h"
#include "genotype/mind/text.h"
#include "genotype/variation/variation.h"
#include "physics/mjcf.h"

namespace phasmid {

Grown grow_all(std::span<const Input> inputs, int threads) {
    Grown grown{std::vector<Result<Model>>(inputs.size()), std::vector<Candidate>(inputs.size())};
    for_each_index(inputs.size(), threads, [&](std::size_t i) {
        const Result<Model>& model = grown.models[i] = inputs[i].grow();
        grown.candidates[i] = {model ? &*model : nullptr, inputs[i].settings.get()};
    });
    return grown;
}

std::size_t inputs_at_once(int threads) {
    return 512 * static_cast<std::size_t>(usable_threads(threads));
}

void set_identity(JsonObject& line, const Input& input, const Result<Model>& model) {
    line.set("name", input.name);
    line.set("valid", model.has_value());
    if (!model) line.set("error", summarize(model.error()));
}

void set_measures(JsonObject& line, const TrialResult& trial) {
    line.set("physics_steps", trial.physics_steps);
    for (const MeasureInfo& measure : measure_table()) {
        const double value = measure.in(trial.measures);
        if (measure.is_count) {
            line.set(measure.name, static_cast<std::int64_t>(value));
        } else {
            line.set(measure.name, value);
        }
    }
}

std::string evaluation_json(const Input& input, const Result<Model>& model, const Evaluation& evaluation) {
    JsonObject line;
    set_identity(line, input, model);
    if (!model) return line.write();
    line.set("outcome", name_of(evaluation.trial.outcome));
    if (!input.settings->fitness_function.empty()) {
        line.set("fitness", std::nullopt);
        line.set("fitness_function", input.settings->fitness_function);
    } else if (!input.settings->maximize_is_list) {
        line.set("fitness", evaluation.fitness.front());
    } else {
        line.set("fitness", evaluation.fitness);
    }
    set_measures(line, evaluation.trial);
    return line.write();
}

std::string audit_json(const Input& input, const Result<Model>& model, const Audit& audit) {
    JsonObject line;
    set_identity(line, input, model);
    if (model) {
        line.set("fitness", audit.fitness);
        line.set("retained", audit.retained);
        line.set("retained_twins", audit.retained_twins);
        line.set("retained_finer", audit.retained_finer);
        line.set("retained_disturbed", audit.retained_disturbed);
        line.set("retained_stock", audit.retained_stock);
        line.set("retained_unseen", audit.retained_unseen);
        line.set("retained_long", audit.retained_long);
        JsonObject reliance;
        for (const auto& [name, loss] : audit.reliance) reliance.set(name, loss);
        line.set("reliance", reliance);
        const auto seen = [&](double Inspection::* figure) {
            return audit.inspection ? std::optional{*audit.inspection.*figure} : std::nullopt;
        };
        line.set("joint_gap", seen(&Inspection::joint_gap));
        line.set("penetration", seen(&Inspection::penetration));
        line.set("energy_gained", seen(&Inspection::energy_gained));
        line.set("work", seen(&Inspection::work));
        line.set_flag("passed", audit.passed);
        line.set("verdict", audit.verdict);
    }
    return line.write();
}

void add_mutants(std::vector<PoolEntry>& mutants, const Input& parent, const Model& model, int count, int mutations,
                 std::int64_t seed) {
    const Settings& settings = *parent.settings;
    const std::string genotype = settings.format == Format::f0 ? write_f0(model) : std::string{parent.entry.genotype()};
    for (int i = 1; i <= count; ++i) {
        Rng rng = Rng(seed).fork(mutants.size());
        Offspring child = mutate(genotype, mutations, settings.variation, rng).value();
        FileObject& mutant =
            mutants.emplace_back(make_entry(fmt::format("{}, mutant {}", parent.name, i), std::move(child.genotype)))
                .object;
        mutants.back().settings = parent.entry.settings;
        mutant.set("info", std::move(child.operators));
        for (const std::string_view layer : {"temperament", "mind"}) {
            if (const Field* field = parent.entry.object.find(layer)) mutant.set(layer, field->value);
        }
    }
}

Result<std::string> convert_input(const Input& input, const Model& model, std::string_view format,
                                  std::vector<Diagnostic>& notes) {
    const SimulationSettings& settings = input.settings->simulation;
    if (format == "f0") return write_f0(model);
    if (format == "dot") return write_dot(model.brain, input.name, cap_for(model, settings.brain.cap));
    if (format == "mjcf") return write_mjcf(model, input.name, settings.world, settings.physics, notes);
    if (format == "gltf") return write_life_glb(model, input.name, settings, input.settings->seed, notes);
    if (format == "html") {
        return write_life_page(model, {input.name, credit_of(input.entry).author}, input.entry.genotype(), settings,
                               input.settings->seed, notes);
    }
    if (format != "mind")
        return fail(fmt::format("there is no format `{}`", printable(format)),
                    "the formats are f0, dot, mjcf, gltf, html and mind");
    if (model.mind) return write_whole_mind(*model.mind);
    return fail(fmt::format("\"{}\" has no mind", printable(input.name)),
                "an entry of a gene pool gets one from a line such as mind:starter");
}

}  // namespace phasmid
