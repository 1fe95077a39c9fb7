#include "render/studio/state/evolving/trainer.h"

#include "engine/score/evaluation.h"
#include "engine/store/folder.h"
#include "genotype/genotype.h"
#include "genotype/variation/variation.h"
#include "render/studio/state/examples.h"

namespace phasmid {
namespace {

constexpr double lesson_seconds = 60;

/// In m, of the 20 that the shipped founder makes. A blind walker makes none.
constexpr double least_followed = 2;

}  // namespace

Settings drill_at(const Ecosystem& ecosystem, Vec2 place) {
    Settings drill = shipped_experiment("steer");
    drill.stages.clear();
    drill.variation.f1_rules = ecosystem.rules.variation.f1_rules;
    WorldSettings& world = drill.simulation.world;
    world.gravity = ecosystem.conditions.gravity;
    if (ecosystem.habitats.at(place) == Habitat::water) world.water_level = ecosystem.habitats.depth_at(place);
    return drill;
}

bool can_steer(const Model& model, const Settings& drill) {
    return evaluate(model, drill).trial.measures["followed"] >= least_followed;
}

void Trainer::cancel() {
    evolver_.pause();
    pupil_.reset();
}

Status Trainer::start(Pupil pupil, Settings drill, const std::filesystem::path& runs, int threads) {
    const std::string genotype{pupil.entry.genotype()};
    const Result<Model> model = parse_genotype(genotype, drill.variation.f1_rules);
    if (!model) return pass_on(model);
    drill.seed = fresh_seed();
    drill.start = {genotype};
    drill.format = format_of(genotype).value_or(Format::f0);
    drill.variation.limits = widened_for(*model, {});
    drill.variation.frozen = Frozen::body;
    drill.simulation.trial.repeats = 2;
    drill.simulation.trial.further_substeps.clear();
    drill.search.evaluations = 1'000'000;
    return evolver_.start(drill, runs, "training", threads).map([&](const std::filesystem::path& /*folder*/) {
        pupil_ = std::move(pupil);
        seconds_left_ = lesson_seconds;
    });
}

Result<std::optional<Trainer::Pupil>> Trainer::update(double seconds) {
    if (!pupil_) return std::nullopt;
    seconds_left_ -= seconds;
    if (seconds_left_ <= 0) evolver_.pause();
    const Status status = evolver_.poll();
    if (evolver_.is_running()) return std::nullopt;
    std::optional<Pupil> pupil = std::exchange(pupil_, std::nullopt);
    return status.and_then([&] { return read_run(evolver_.folder()); })
        .and_then([](RunFolder run) { return run.record.leader(); })
        .map([&](const std::optional<ScoredChild>& best) {
            if (best) pupil->entry.object.set("genotype", best->individual.genotype);
            return pupil;
        });
}

}  // namespace phasmid
