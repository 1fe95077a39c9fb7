#include "render/studio/state/trainer.h"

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

Settings drill_for(const F1Rules& rules) {
    Settings settings = shipped_experiment("steer");
    settings.stages.clear();
    settings.variation.f1_rules = rules;
    return settings;
}

}  // namespace

bool can_steer(const Model& model, const F1Rules& rules) {
    return evaluate(model, drill_for(rules)).trial.measures["followed"] >= least_followed;
}

Status Trainer::start(Pupil pupil, const F1Rules& rules, const std::filesystem::path& runs, int threads) {
    const std::string genotype{pupil.entry.genotype()};
    const Result<Model> model = parse_genotype(genotype, rules);
    if (!model) return pass_on(model);
    Settings settings = drill_for(rules);
    settings.seed = fresh_seed();
    settings.start = {genotype};
    settings.format = format_of(genotype).value_or(Format::f0);
    settings.variation.limits = widened_for(*model, {});
    settings.variation.frozen = Frozen::body;
    settings.simulation.trial.repeats = 2;
    settings.simulation.trial.further_substeps.clear();
    settings.search.evaluations = 1'000'000;
    return evolver_.start(settings, runs, "training", threads).map([&](const std::filesystem::path& /*folder*/) {
        pupil_ = std::move(pupil);
        seconds_left_ = lesson_seconds;
    });
}

Result<std::optional<Trainer::Pupil>> Trainer::update(double seconds) {
    if (!pupil_) return std::nullopt;
    if ((seconds_left_ -= seconds) <= 0) evolver_.pause();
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
