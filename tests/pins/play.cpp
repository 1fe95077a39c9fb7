#include "tests/pins/play.h"

#include "engine/run/evolution.h"
#include "engine/run/founding.h"
#include "engine/run/prepare.h"
#include "engine/settings/experiment.h"
#include "engine/sim/perception.h"
#include "tests/pins/state_hash.h"

namespace phasmid::pins {
namespace {

Result<Played> play_lives(Settings settings) {
    settings.ecosystem.founders = 1;
    const Result<Genes> genes = read_genes(founders_of(settings).front(), settings.variation.f1_rules);
    if (!genes) return pass_on(genes);
    StateHash hash;
    std::int64_t steps = 0;
    for (int repeat = 0; repeat < settings.simulation.lives(); ++repeat) {
        Trial trial{(*genes)->model, settings.simulation, 1, Detail::all_neurons, repeat};
        trial.settle();
        for (; !trial.is_over(); ++steps) {
            if (trial.steps() % steps_per_tick == 0) hash.add(trial);
            trial.step();
        }
        if (trial.result().outcome != Outcome::ok) return fail("a life of this scene did not end well");
        hash.add(trial);
    }
    return Played{hash.value(), steps};
}

Result<Played> play_world(const Settings& settings, bool resumes) {
    Result<LivingWorld> world = found_world(settings);
    StateHash hash;
    std::int64_t steps = 0;
    while (world && world->ecosystem.time() < settings.ecosystem.duration) {
        Ecosystem& ecosystem = world->ecosystem;
        steps += steps_per_tick * std::ssize(ecosystem.inhabitants);
        finish_tick(ecosystem);
        hash.add(ecosystem);
        if (resumes && is_at_checkpoint(ecosystem))
            world = read_world(write_world(settings, save_world(ecosystem)), "the scene");
    }
    if (!world) return pass_on(world);
    return Played{hash.value(), steps};
}

Result<Played> play_search(const Settings& settings, const PlayOptions& options) {
    std::filesystem::remove_all(options.folder);
    Result<RunFolder> run = create_run(options.folder, settings);
    if (!run) return pass_on(run);
    return evolve(*run, {.threads = options.threads})
        .and_then([&](const Progress& /*end*/) { return run->record.children_after(0); })
        .map([](const std::vector<ScoredChild>& births) {
            StateHash hash;
            for (const ScoredChild& birth : births) hash.add(birth);
            return Played{hash.value(), std::ssize(births)};
        });
}

}  // namespace

Result<Played> play(const Scene& scene, const PlayOptions& options) {
    Settings given;
    std::vector<std::string_view> layers = scene.settings;
    layers.push_back(options.control);
    for (const std::string_view toml : layers) {
        if (const Status status = read_experiment(given, toml, std::string{scene.name}); !status)
            return pass_on(status);
    }
    if (scene.kind == Scene::Kind::lives) return play_lives(given);
    std::vector<Diagnostic> warnings;
    return prepare_run(given, warnings).and_then([&](const Settings& settings) {
        return scene.kind == Scene::Kind::search ? play_search(settings, options)
                                                 : play_world(settings, scene.kind == Scene::Kind::resumed);
    });
}

}  // namespace phasmid::pins
