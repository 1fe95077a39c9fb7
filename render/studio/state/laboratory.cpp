#include "render/studio/state/laboratory.h"

#include <algorithm>

#include "engine/run/inputs.h"
#include "engine/run/settings/experiment.h"
#include "genotype/variation/variation.h"
#include "render/studio/state/examples.h"

namespace phasmid {

void Laboratory::choose(const std::string& shipped_name) {
    name = shipped_name;
    settings = original = shipped_experiment(name);
}

Status Laboratory::load(const std::filesystem::path& experiment_file, std::vector<Diagnostic>& notes) {
    return SettingLayers{{experiment_file.string()}}.applied_to({}, &notes).map([&](const Settings& loaded) {
        name = experiment_file.stem().string();
        settings = original = loaded;
    });
}

Status Laboratory::start(const std::optional<std::string>& genotype) {
    if (!fixes_seed) settings.seed = fresh_seed();
    Settings run = settings;
    if (genotype) {
        const Result<Model> model = parse_genotype(*genotype);
        if (!model) return fail("the genotype in the editor is not valid: " + model.error().message);
        run.start = {*genotype};
        if (run.format != Format::f0) run.format = format_of(*genotype).value_or(Format::f0);
        run.variation.limits = widened_for(*model, run.variation.limits);
    }
    return evolver.start(run, runs_folder, name, threads).and_then(RunWatch::open).map([&](RunWatch opened) {
        watch = std::move(opened);
    });
}

Status Laboratory::resume() {
    const std::int64_t budget = watch->view().settings->search.evaluations;
    return evolver.resume(watch->folder(), has_finished() ? budget + (budget + 1) / 2 : budget, threads);
}

bool Laboratory::has_finished() const {
    if (!watch || watch->view().generations.empty()) return false;
    return watch->view().generations.back().evaluations >= watch->view().settings->search.evaluations;
}

}  // namespace phasmid
