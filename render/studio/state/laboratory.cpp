#include "render/studio/state/laboratory.h"

#include <algorithm>

#include "base/text.h"
#include "engine/run/inputs.h"
#include "engine/settings/experiment.h"
#include "engine/settings/finding.h"
#include "genotype/variation/variation.h"
#include "render/studio/state/examples.h"

namespace phasmid {

void Laboratory::choose(const std::string& shipped_name) {
    const std::int64_t seed = settings.seed;
    name = shipped_name;
    settings = original = shipped_experiment(name);
    settings.seed = seed;
}

Status Laboratory::load(const std::filesystem::path& experiment_file, std::vector<Diagnostic>& notes) {
    return SettingLayers{{experiment_file.string()}}.applied_to({}, &notes).map([&](const Settings& loaded) {
        name = name_of_experiment(experiment_file.string());
        settings = original = loaded;
    });
}

void Laboratory::move_to(const Settings& home, std::string_view creature) {
    settings.simulation = home.simulation;
    settings.variants = home.variants;
    settings.stages.clear();
    settings.variation.f1_rules = home.variation.f1_rules;
    // One that was only typed has no goal of its own, and gets the experiment's.
    if (home.maximize != Settings{}.maximize) {
        settings.maximize = home.maximize;
        settings.maximize_is_list = home.maximize_is_list;
        if (home.maximize.size() > 1) settings.search.algorithm = "nsga2";
    }
    name = file_word(creature);
}

void Laboratory::use_up_seed() {
    if (!fixes_seed) settings.seed = fresh_seed();
}

Status Laboratory::start(const std::optional<std::string>& genotype) {
    Settings run = settings;
    if (genotype) {
        const Result<Model> model = parse_genotype(*genotype, run.variation.f1_rules);
        if (!model) return fail("the genotype in the editor is not valid: " + model.error().message);
        run.start = {*genotype};
        if (run.format != Format::f0) run.format = format_of(*genotype).value_or(Format::f0);
        run.variation.limits = widened_for(*model, run.variation.limits);
    }
    return evolver.start(run, runs_folder, name, threads).and_then(RunWatch::open).map([&](RunWatch opened) {
        watch = std::move(opened);
        use_up_seed();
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
