#include "engine/score/evaluation.h"

#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "engine/score/audit.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/experiment.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/lives.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

std::vector<TrialResult> whole_lives(const Model& model, const Settings& settings) {
    const Marks marks = run_lives(model, worlds_of(settings), settings.seed);
    return {marks.begin() + early_marks.size(), marks.end()};
}

TEST(Repeats, TheFirstLifeIsTheUsualOneAndTheOthersDiffer) {
    const Settings settings = settings_with({"trial.repeats=3", "trial.duration=3", "brain.initial_noise=0"});
    const std::vector<TrialResult> lives = whole_lives(grow(quadruped), settings);
    ASSERT_EQ(lives.size(), 3U);
    EXPECT_EQ(lives[0],
              run_trial(grow(quadruped), settings_with({"trial.duration=3", "brain.initial_noise=0"}).simulation, 1));
    EXPECT_NE(lives[1].measures.speed, lives[0].measures.speed);
    EXPECT_NE(lives[2].measures.speed, lives[1].measures.speed);
}

TEST(Repeats, AreCombinedByTheirMeanOrTheirWorst) {
    Settings settings = settings_with({"trial.repeats=3", "trial.duration=3", "fitness.maximize=-speed"});
    const Model model = grow(quadruped);
    const std::vector<TrialResult> lives = whole_lives(model, settings);
    const std::array speeds{lives[0].measures.speed, lives[1].measures.speed, lives[2].measures.speed};
    const Evaluation mean = evaluate(model, settings);
    EXPECT_DOUBLE_EQ(*mean.fitness[0], -(speeds[0] + speeds[1] + speeds[2]) / 3);
    EXPECT_EQ(mean.trial.physics_steps, lives[0].physics_steps + lives[1].physics_steps + lives[2].physics_steps);
    settings.simulation.trial.combine = TrialSettings::Combine::worst;
    EXPECT_EQ(evaluate(model, settings).fitness[0], -std::ranges::max(speeds));
}

TEST(Repeats, TakeTurnsAtTheStepSizesUntilOneIsAskedFor) {
    const auto steps = [](std::initializer_list<std::string> assignments) {
        Settings settings = settings_with(assignments);
        settings.simulation.trial.settle = 0;
        return evaluate(grow("X"), settings).trial.physics_steps / 1200;
    };
    EXPECT_EQ(steps({"physics.substeps=[2, 3]"}), 2 + 3);
    EXPECT_EQ(steps({"physics.substeps=[2, 3]", "trial.repeats=3"}), 2 + 3 + 2);
    EXPECT_EQ(steps({"physics.substeps=[2, 3]", "physics.substeps=8"}), 8);
}

TEST(Repeats, OneTornLifeFailsThemAll) {
    const Evaluation evaluation =
        evaluate(grow(quadruped), settings_with({"physics.substeps=[16, 1]", "physics.tear_gap=0.002"}));
    EXPECT_GT(evaluation.trial.physics_steps, 16 * 1200);
    EXPECT_EQ(evaluation.trial.outcome, Outcome::unstable);
    EXPECT_FALSE(evaluation.fitness[0]);
}

TEST(Strictness, RefusesWhatFramsticksWouldNotBuild) {
    const Settings strict = settings_with({"trial.strict=true", "trial.duration=1"});
    EXPECT_EQ(evaluate(grow("X[@][@]"), strict).trial.outcome, Outcome::refused);
    EXPECT_EQ(evaluate(grow("//0\np:\nn:d=G"), strict).trial.outcome, Outcome::refused);
    EXPECT_EQ(evaluate(grow("X[@][|]"), strict).trial.outcome, Outcome::ok);
}

TEST(Lives, DoNotDependOnNeuronsThatReachNoMuscle) {
    const std::vector<SimulationSettings> worlds = worlds_of(settings_with({"trial.duration=2", "brain.noise=0.1"}));
    const auto distance = [&](std::string_view genotype) {
        return run_lives(grow(genotype), worlds, 1).back().measures.distance;
    };
    EXPECT_EQ(distance("XX[Sin][|,-1:0.5]"), distance("X[Rnd][T]X[Sin][|,-1:0.5][N,-2:3]"));
    EXPECT_NE(distance("XX[Sin][|,-1:0.5]"), distance("XX[Sin][|,-1:0.6]"));
}

TEST(Audits, AStandingTowerPasses) {
    const Audit result = audit(grow("//0\np:1\np:-1,1\np:-1,-1\np:0,0,1\nj:3,0\nj:3,1\nj:3,2"),
                               settings_with({"fitness.maximize=vertpos"}));
    EXPECT_NEAR(*result.retained, 1, 0.01);
    EXPECT_NEAR(*result.retained_stock, 1, 0.01);
    EXPECT_EQ(result.passed, true);
    EXPECT_HOLDS(result.verdict, "Passes");
}

TEST(Audits, APoleThatBalancesOnlyByLuckFails) {
    const Audit result = audit(grow("//0\np:\np:0,0,2\nj:0,1"), settings_with({"fitness.maximize=vertpos"}));
    EXPECT_NEAR(*result.retained_finer, 1, 0.01);
    EXPECT_LT(*result.retained, 0.2);
    EXPECT_EQ(result.passed, false);
    EXPECT_HOLDS(result.verdict, "from disturbed starts");
}

std::pair<Model, Settings> entry_named(const std::string& file, std::string_view name) {
    const GenePool pool = must(read_source(source_path(file)));
    const PoolEntry& entry = *std::ranges::find(pool.entries, name, &PoolEntry::name);
    return {must(parse_entry(entry)), must(settings_of(entry))};
}

TEST(Audits, AWalkerThatRunsInCirclesFails) {
    const auto [model, settings] = entry_named("tests/physics/clockwork.gen", "Circler");
    const Audit result = audit(model, settings);
    EXPECT_GT(*result.retained, 0.8);
    EXPECT_LT(*result.retained_long, 0.5);
    EXPECT_HOLDS(result.verdict, "of its pace in a long life");
}

TEST(Audits, ALuckyLayoutFails) {
    auto [model, settings] = entry_named("tests/physics/clockwork.gen", "Loper");
    must(impose_assignments(
        settings, std::array<std::string, 3>{"food.count=1", "trial.duration=2", "fitness.maximize=approach"}, ""));
    while (evaluate(model, settings).fitness.front() < 3) ++settings.seed;
    const Audit result = audit(model, settings);
    EXPECT_LT(*result.retained_unseen, 0.3);
    EXPECT_HOLDS(result.verdict, "in unseen layouts");
}

TEST(Audits, AHunterReliesOnItsEyesAndNotOnAnIdleWhisker) {
    auto [model, settings] = entry_named("experiments/champions.gen", "Hunter");
    model.brain.neurons.push_back(make_neuron("T"));
    model.brain.neurons.back().part = 0;
    const Audit result = audit(model, settings);
    EXPECT_EQ(result.passed, true);
    EXPECT_NEAR(*result.retained_long, 1, 0.2);
    EXPECT_GT(result.reliance.at("Bearing"), 0.9);
    EXPECT_EQ(result.reliance.at("T"), 0);
}

TEST(Audits, TheStockSolverHasAVote) {
    // With one iteration it cannot hold the body together.
    const Audit result = audit(grow(quadruped), settings_with({"physics.stock_iterations=1", "physics.tear_gap=0.05"}));
    EXPECT_EQ(result.retained_stock, 0);
    EXPECT_EQ(result.passed, false);
    EXPECT_HOLDS(result.verdict, "only 0% with the stock solver");
}

TEST(Audits, AnEmptyHandInOneLayoutIsStillRetested) {
    const Settings sparse = settings_with({"food.count=1", "food.spread=1.5", "fitness.maximize=eaten",
                                           "trial.duration=0.2", "trial.settle=0", "trial.layout=3"});
    const Audit result = audit(grow("X"), sparse);
    ASSERT_EQ(result.fitness, 0);
    EXPECT_NEAR(result.retained_finer.value(), 1, 0.05);
}

TEST(Audits, SloppyPhysicsShowsAsAGap) {
    const Audit result =
        audit(grow(quadruped),
              settings_with({"physics.substeps=[16, 1]", "physics.block_iterations=1", "physics.tear_gap=100",
                             "muscle.gentle.speed=36", "muscle.gentle.acceleration=216", "muscle.gentle.torque=1800"}));
    EXPECT_HOLDS(result.verdict, "a joint opens");
}

TEST(Audits, TheLedgerSeesEnergyThatComesFromNowhere) {
    const Inspection honest = inspect(grow(quadruped), worlds_of({}), 1);
    EXPECT_GT(honest.work, 1000);
    EXPECT_LT(honest.energy_gained, 0.01 * honest.work);
    // No experiment can ask for a drag below 0, which pumps energy in.
    const SimulationSettings pump{.world = {.gravity = 0, .birth_height = 500, .drag = -0.1},
                                  .birth = {.velocity_noise = 4},
                                  .trial = {.settle = 0}};
    EXPECT_GT(inspect(grow("X"), std::array{pump}, 1).energy_gained, 10);
}

TEST(Audits, AFitnessBelowZeroIsAuditedTooButNotOneOfZeroOrNone) {
    EXPECT_NEAR(*audit(grow("//0\np:\np:0,0,2\nj:0,1"), settings_with({"fitness.maximize=vertpos - 3"})).retained, 0.5,
                0.02);
    EXPECT_FALSE(audit(grow("X"), settings_with({"fitness.maximize=0"})).retained);
    EXPECT_HOLDS(audit(grow("//0\nn:"), {}).verdict, "bodiless");
}

}  // namespace
}  // namespace phasmid::test
