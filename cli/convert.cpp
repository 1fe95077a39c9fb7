#include <fmt/core.h>

#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/run/record/folder.h"
#include "engine/run/settings/experiment.h"
#include "genotype/bibites/game_brain.h"
#include "genotype/dot.h"
#include "genotype/f0/writer.h"
#include "genotype/mind/text.h"
#include "physics/mjcf.h"

namespace phasmid {

namespace {

/// Each input is a layer of settings, and the first may be a run.
Exit convert_to_toml(const Arguments& arguments) {
    SettingLayers layers = arguments.layers;
    std::span<const std::string> files = arguments.inputs;
    Result<Settings> settings = Settings{};
    if (is_run_folder(files.front())) {
        settings = read_run(files.front()).map([](const RunFolder& run) { return run.settings; });
        files = files.subspan(1);
    }
    layers.experiments.insert(layers.experiments.begin(), files.begin(), files.end());
    std::vector<Diagnostic> notes;
    settings = settings.and_then([&](const Settings& base) { return layers.applied_to(base, &notes); });
    warn(notes);
    if (!settings) return complain(settings.error());

    std::string text = fmt::format("# Converted from {}. A key that is left out has its default.\n",
                                   printable(join(arguments.inputs, ", ")));
    for (const Diagnostic& note : notes) text += fmt::format("# {}\n", printable(summarize(note)));
    return deliver(text + "\n" + write_experiment(*settings, Keys::changed), arguments.output, Exit::done);
}

Exit convert_to_mjcf(const Arguments& arguments) {
    Selection selection = select_specimens(arguments);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;
    const Specimen& specimen = selection.specimens.front();
    const SimulationSettings& settings = specimen.settings->simulation;
    std::vector<Diagnostic> notes;
    const Result<std::string> text = write_mjcf(*model, specimen.name, settings.world, settings.physics, notes);
    warn(notes);
    return text ? deliver(*text, arguments.output, selection.status) : complain(text.error());
}

Exit convert_to_mind(const Arguments& arguments) {
    Selection selection = select_specimens(arguments);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;
    if (model->mind) return deliver(write_whole_mind(*model->mind), arguments.output, selection.status);
    return complain({.message = fmt::format("\"{}\" has no mind", printable(selection.specimens.front().name)),
                     .hint = "an entry of a gene pool gets one from a line such as mind:starter"});
}

}  // namespace

Exit convert_command(const Arguments& arguments) {
    if (arguments.format == "toml") return convert_to_toml(arguments);
    if (arguments.format == "mjcf") return convert_to_mjcf(arguments);
    if (arguments.format == "mind") return convert_to_mind(arguments);
    Selection selection = select_specimens(arguments);
    std::string text;
    std::vector<PoolEntry> pool;
    bool any_valid = false;
    for (const Specimen& specimen : selection.specimens) {
        const Result<Model> model = specimen.grow();
        // An invalid entry stays in the pool as it was, so that nothing is lost and the others keep their numbers.
        pool.push_back(specimen.entry);
        if (!selection.accept(model)) continue;
        any_valid = true;
        if (arguments.format == "dot") {
            text += write_dot(model->brain, specimen.name, cap_for(*model, specimen.settings->simulation.brain.cap));
        } else {
            pool.back().object.set("genotype", text = write_f0(*model));
        }
    }
    if (!any_valid) return selection.status;
    if (const auto note = arguments.format == "f0" ? note_for_framsticks(pool) : std::nullopt)
        say(describe(*note, "note"));
    if (arguments.format == "f0" && (pool.size() > 1 || arguments.output.ends_with(".gen")))
        text = write_gene_pool(pool);
    return deliver(text, arguments.output, selection.status);
}

}  // namespace phasmid
