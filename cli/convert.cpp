#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/settings/experiment.h"
#include "engine/store/folder.h"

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
    if (settings && settings->rules_basis == RulesBasis::guessed) {
        notes.push_back(
            {.message =
                 "nothing says which Framsticks this is for, so it sets the rules since June 2023 for every genotype",
             .hint = "for older ones, set genotype.f1_modifiers=classic and genotype.f1_curves=delayed"});
    }
    warn(notes);
    if (!settings) return complain(settings.error());

    std::string text = fmt::format("# Converted from {}. A key that is left out has its default.\n",
                                   printable(join(arguments.inputs, ", ")));
    for (const Diagnostic& note : notes) text += fmt::format("# {}\n", printable(summarize(note)));
    return write_result(text + "\n" + write_experiment(*settings, Keys::changed), arguments, Exit::done);
}

/// For the formats that hold one creature.
Exit convert_first(const Arguments& arguments) {
    if (arguments.format == "gltf" && arguments.output.empty())
        return complain(
            {.message = "glTF is written in its binary form, which needs a file", .hint = "add -o life.glb"});
    const bool is_life = arguments.format == "gltf" || arguments.format == "html";
    Selection selection = select_inputs(arguments, is_life                      ? Job::life
                                                   : arguments.format == "mjcf" ? Job::model
                                                                                : Job::grow);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;
    std::vector<Diagnostic> notes;
    const Result<std::string> text = convert_input(selection.inputs.front(), *model, arguments.format, notes);
    warn(notes);
    return text ? write_result(*text, arguments, selection.status) : complain(text.error());
}

}  // namespace

Exit convert_command(const Arguments& arguments) {
    if (arguments.format == "toml") return convert_to_toml(arguments);
    if (arguments.format != "f0" && arguments.format != "dot") return convert_first(arguments);
    Selection selection = select_inputs(arguments, Job::grow);
    std::string text;
    std::vector<PoolEntry> pool;
    bool any_valid = false;
    for (const Input& input : selection.inputs) {
        const Result<Model> model = input.grow();
        // An invalid entry stays in the pool as it was, so that nothing is lost and the others keep their numbers.
        pool.push_back(input.entry);
        if (!selection.accept(model)) continue;
        any_valid = true;
        std::vector<Diagnostic> none;
        const std::string converted = convert_input(input, *model, arguments.format, none).value();
        text += converted;
        pool.back().object.set("genotype", converted);
    }
    if (!any_valid) return selection.status;
    if (const auto note = arguments.format == "f0" ? note_for_framsticks(pool) : std::nullopt)
        say(describe(*note, "note"));
    if (arguments.format == "f0" && (pool.size() > 1 || arguments.output.ends_with(".gen")))
        text = write_gene_pool(pool);
    return write_result(text, arguments, selection.status);
}

}  // namespace phasmid
