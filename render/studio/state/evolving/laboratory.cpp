#include "render/studio/state/evolving/laboratory.h"

#include <algorithm>

#include "base/text.h"
#include "engine/run/inputs.h"
#include "engine/settings/experiment.h"
#include "engine/settings/finding.h"
#include "genotype/variation/variation.h"
#include "render/studio/state/examples.h"

namespace phasmid {
namespace {

Status start_run(Laboratory& lab, Settings run, const std::string& name, const Document* creature) {
    if (creature != nullptr) {
        const std::string& genotype = creature->editor.text();
        const Result<Model> model = parse_genotype(genotype, run.variation.f1_rules);
        if (!model) return fail("the genotype in the editor is not valid: " + model.error().message);
        run.start = {genotype};
        if (run.credit == Credit{}) run.credit = creature->credit();
        if (run.format != Format::f0) run.format = format_of(genotype).value_or(Format::f0);
        run.variation.limits = widened_for(*model, run.variation.limits);
    }
    return lab.evolver.start(run, lab.runs_folder, name, lab.threads)
        .and_then(RunWatch::open)
        .map([&](RunWatch opened) {
            lab.watch = std::move(opened);
            lab.use_up_seed();
        });
}

/// One that was only typed has no goal of its own.
bool has_own_goal(const Settings& home) {
    return home.maximize != Settings{}.maximize;
}

void move_run(Settings& run, const Settings& home) {
    run.simulation = home.simulation;
    run.variants = home.variants;
    run.stages.clear();
    run.variation.f1_rules = home.variation.f1_rules;
    if (!has_own_goal(home)) return;
    run.maximize = home.maximize;
    run.maximize_is_list = home.maximize_is_list;
    if (home.maximize.size() > 1) run.search.algorithm = "nsga2";
}

}  // namespace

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
    move_run(settings, home);
    name = file_word(creature);
}

void Laboratory::use_up_seed() {
    if (!fixes_seed) settings.seed = fresh_seed();
}

Status Laboratory::start(const Document* creature) {
    return start_run(*this, settings, name, creature);
}

Status Laboratory::evolve_brain(const Document& creature, const Settings& home, const SettingLayers& layers) {
    const Settings recipe = shipped_experiment("examples/brain");
    Settings run = recipe;
    move_run(run, home);
    if (!has_own_goal(home)) {
        run.simulation.trial = recipe.simulation.trial;
        if (home.simulation.world.water_level) run.maximize = home.maximize;
    }
    run.seed = settings.seed;
    return SettingLayers{.assignments = layers.assignments}.applied_to(run).and_then([&](Settings layered) {
        layered.simulation = run.simulation;
        return start_run(*this, std::move(layered),
                         file_word(creature.credit().name.empty() ? "brain" : creature.credit().name), &creature);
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
