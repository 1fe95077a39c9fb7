// What experiments are made of: measures, further worlds, cuts, freezing, and files that extend others.
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "engine/run/inputs.h"
#include "engine/run/prepare.h"
#include "engine/score/evaluation.h"
#include "engine/settings/experiment.h"
#include "engine/settings/setting.h"
#include "engine/trial/tasks/course.h"
#include "genotype/f0/writer.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

constexpr std::string_view tripod = "//0\np:1\np:-0.5,1\np:-0.5,-1\np:0,0,1\nj:3,0\nj:3,1\nj:3,2";

Measures measures_under(std::string_view genotype, std::initializer_list<std::string> assignments) {
    return evaluate(grow(genotype), settings_with(assignments)).trial.measures;
}

TEST(Measures, DescribeAStandingTripod) {
    const Measures m = measures_under(tripod, {"trial.duration=2"});
    EXPECT_NEAR(m.height, 1, 0.01);
    EXPECT_NEAR(m.span, 2 * std::sqrt(1.25), 0.01);
    EXPECT_NEAR(m.length, std::sqrt(2) + 2 * 1.5, 1e-9);
    EXPECT_EQ(m.tips, 3);
    EXPECT_EQ(m.contact, 0.75);
    EXPECT_NEAR(m.uprightness, 1, 1e-3);
    EXPECT_EQ(m.leap, 0);
    EXPECT_NEAR(m.spent, 2 * 3 * 60, 1e-6);
}

TEST(Measures, SeeAFallAndAToppling) {
    EXPECT_NEAR(measures_under(tripod, {"trial.settle=0", "world.birth_height=3"}).leap, 3, 1e-3);
    EXPECT_NEAR(measures_under("//0\np:\np:0.05,0,1\nj:0,1", {"trial.settle=0"}).uprightness, 0.1, 0.1);
}

TEST(Measures, FollowASlideDownASlopeTowardsFood) {
    const Measures m = measures_under("X", {"terrain.map=M 2 2 10 0 10 0", "terrain.ring=false", "terrain.size=40",
                                            "world.friction=0", "trial.settle=0", "trial.duration=3",
                                            "food.places=[[1000, 0, 0]]", "path.points=[[0, 0, 5], [20, 0, 0]]"});
    EXPECT_GT(m.displacement, 5);
    EXPECT_NEAR(m.ascent, -m.displacement / 4, 0.01);
    EXPECT_NEAR(m["approach"], m.displacement, 0.05);
    EXPECT_NEAR(m["progress"], m.displacement * std::sqrt(17.0 / 16), 0.01);
    EXPECT_LT(m["stray"], 0.3);
}

TEST(Courses, CountOnlyTheWayThatWasKeptTo) {
    Course course{{{{0, 0, 0}, {4, 0, 0}, {4, 0, 0}, {4, 0, 4}}, 1}};
    EXPECT_EQ(course.follow({4, 0, 4}), std::sqrt(32));
    EXPECT_EQ(course.progress(), 0);
    for (int i = 1; i <= 7; ++i) EXPECT_EQ(course.follow({0.5 * i, 0.5, 0}), 0.5);
    EXPECT_EQ(course.follow({3, 0, 0}), 0.5);
    EXPECT_EQ(course.progress(), 3.5);
    course.follow({3.5, 0, 0.5});
    EXPECT_EQ(course.progress(), 4.5);
    for (int i = 2; i <= 12; ++i) course.follow({4, 0, 0.5 * i});
    EXPECT_EQ(course.progress(), 8);
}

TEST(Food, StaysOutOfItsClearing) {
    const Trial trial{grow("X"), {.food = {.count = 200, .spread = 8, .clearing = 5}}, 1, Detail::working_neurons};
    ASSERT_EQ(trial.creature().nearby.food.size(), 200U);
    for (const FoodBall& ball : trial.creature().nearby.food) EXPECT_GE(glm::length(ball.centre), 5);
}

TEST(FurtherWorlds, AreLivedInTooAndSurviveBeingWritten) {
    Settings settings;
    must(read_experiment(
        settings,
        "[trial]\nduration = 1\ncombine = 'mean'\n[fitness]\nmaximize = 'vertpos'\n[worlds.sea]\nworld.water_level = "
        "20\nworld.birth_height = 10",
        ""));
    EXPECT_NEAR(*evaluate(grow("X"), settings).fitness[0], 5, 0.01);
    EXPECT_NEAR(*evaluate(grow("X"), must(SettingLayers{.world = "sea"}.applied_to(settings))).fitness[0], 10, 0.01);

    Settings copy;
    must(read_experiment(copy, write_experiment(settings), ""));
    EXPECT_EQ(find_changed_setting(settings, copy), "");
    must(apply_assignment(copy, "worlds.sea.world.birth_height=4"));
    EXPECT_EQ(find_changed_setting(settings, copy), "worlds");
    EXPECT_NEAR(*evaluate(grow("X"), copy).fitness[0], 2, 0.01);
}

TEST(FurtherWorlds, RefuseWhatMakesNoSense) {
    Settings settings;
    EXPECT_HOLDS(refusal(read_experiment(settings, "[worlds.sea]\nseed = 2", "a.toml")), "a.toml:2:1");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "worlds.sea.seed=2")), "cannot differ");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "worlds.sea.world.gravity=-1")), "from 0 to 100");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "worlds.a b.world.gravity=1")), "only letters");
    EXPECT_HOLDS(refusal(SettingLayers{.world = "sea"}.applied_to(settings)), "no further world `sea`");
}

Evaluation evaluate_at_pace(const Model& model, const Settings& settings, const Pace& pace) {
    const Evaluator evaluator{settings};
    Evaluation found;
    Errands errands;
    evaluator.plan({&model, [&](Evaluation evaluation) { found = std::move(evaluation); }, pace}, errands);
    run_errands(std::move(errands));
    return found;
}

TEST(Cuts, StopTheHopelessAndChangeNoOtherResult) {
    const Settings settings = settings_with({"trial.duration=4", "trial.repeats=2", "trial.combine=worst"});
    const auto evaluator = [&](const Model& model, const Pace& pace = {}) {
        return evaluate_at_pace(model, settings, pace);
    };
    const Evaluation walker = evaluator(grow(quadruped), [](const TrialResult&) { return std::span<const double>{}; });
    const Pace pace = [&](const TrialResult&) { return std::span{walker.splits}; };
    ASSERT_EQ(walker.splits.size(), early_marks.size() + 2);
    EXPECT_EQ(walker.splits.back(), walker.fitness[0]);
    EXPECT_EQ(evaluator(grow(quadruped), pace).trial, walker.trial);

    const Evaluation whole = evaluator(grow("X"));
    const Evaluation cut = evaluator(grow("X"), pace);
    EXPECT_EQ(cut.trial.outcome, Outcome::cut);
    EXPECT_FALSE(cut.fitness[0]);
    // The walker starts slowly, so no early mark can tell the two apart. The second life is what is spared.
    EXPECT_EQ(cut.trial.physics_steps, whole.trial.physics_steps / 2);
    EXPECT_EQ(
        evaluate_at_pace(grow("X"), settings_with({"trial.duration=4", "search.cut_margin=none"}), pace).trial.outcome,
        Outcome::ok);
}

Model after_many_mutations(std::string genotype, const std::string& frozen) {
    const VariationSettings variation = settings_with({"mutation.freeze=" + frozen}).variation;
    Rng rng{1};
    for (int i = 0; i < 60; ++i)
        genotype =
            must(mutate(must(cross(genotype, "XX[Sin][|,-1:1]", variation, rng)).genotype, 5, variation, rng)).genotype;
    return grow(genotype);
}

std::string body_text(Model model) {
    model.brain = {};
    return write_f0(model);
}

std::multiset<std::string> brain_contents(const Model& model) {
    std::multiset<std::string> contents;
    const std::vector<Neuron>& neurons = model.brain.neurons;
    for (const Connection& c : model.brain.connections)
        contents.insert(neurons[c.source].class_name + std::to_string(neurons[c.source].parameters[0]) + " " +
                        std::to_string(c.weight) + neurons[c.target].class_name);
    return contents;
}

TEST(Freezing, KeepsOneHalfAndChangesTheOther) {
    for (const std::string& start : {std::string{quadruped}, write_f0(grow(quadruped))}) {
        const Model first = grow(start);
        const Model trained = after_many_mutations(start, "body");
        EXPECT_EQ(body_text(trained), body_text(first));
        EXPECT_NE(brain_contents(trained), brain_contents(first));
        const Model reshaped = after_many_mutations(start, "brain");
        EXPECT_NE(body_text(reshaped), body_text(first));
        EXPECT_EQ(brain_contents(reshaped), brain_contents(first));
    }
}

TEST(Extends, LayersAFileOnAnotherOrOnAShippedOne) {
    Scratch scratch;
    scratch.write("base/moon.toml",
                  "extends = 'swim.toml'\nseed = 4\nworld.gravity = 1.62\ngenotype.start = 'pool.gen'");
    Settings settings;
    must(load_file(settings, scratch.write("mine.toml", "extends = 'base/moon.toml'\nseed = 5")));
    EXPECT_EQ(settings.seed, 5);
    EXPECT_EQ(settings.simulation.world.gravity, 1.62);
    EXPECT_TRUE(settings.simulation.world.water_level);
    EXPECT_EQ(settings.start, std::vector{scratch.path("base/pool.gen")});
    EXPECT_TRUE(load_file(settings, scratch.write("walk.toml", "extends = 'walk.toml'")));
}

TEST(Extends, NamesTheFileAtFault) {
    Scratch scratch;
    Settings settings;
    const auto refused = [&](const std::string& text) {
        return refusal(load_file(settings, scratch.write("a.toml", text)));
    };
    scratch.write("bad.toml", "seed = 2\nsed = 1");
    scratch.write("b.toml", "extends = 'a.toml'");
    EXPECT_HOLDS(refused("extends = 'bad.toml'"), "bad.toml:2:1");
    EXPECT_HOLDS(refused("extends = 'b.toml'"), "in a circle");
    EXPECT_HOLDS(refused("extends = 'none.toml'"), "a.toml:1:11");
    EXPECT_HOLDS(refused("extends = 3"), "in quotes");
    EXPECT_EQ(settings.seed, 1);
}

TEST(Maps, NeedAnEndAndACountForEachAxis) {
    std::vector<Diagnostic> warnings;
    const auto refused = [&](const std::string& change) {
        return refusal(prepare_run(settings_with({"search.algorithm=map-elites", change}), warnings));
    };
    EXPECT_HOLDS(refused("map.axes=speed"), "must each have 1 number");
    EXPECT_HOLDS(refused("map.high=[9, -0.5]"), "\"airborne\"");
}

}  // namespace
}  // namespace phasmid::test
