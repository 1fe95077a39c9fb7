#include <cmath>

#include "base/text.h"
#include "base/workers.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Trials : public BothSolvers {};

TEST_P(Trials, MeasuresFollowTheirDefinitions) {
    Trial trial{grow(quadruped), world({"trial.duration=5", "trial.sample_steps=70"}), 1, Detail::all_neurons};
    trial.settle();
    const Body& body = trial.creature().body();
    const Vec3 start = body.centre_of_mass();
    std::vector<Vec3> samples{body.mean_position()};
    while (!trial.is_over()) {
        trial.step();
        if (trial.steps() % 70 == 0 || trial.is_over()) samples.push_back(body.mean_position());
    }
    ASSERT_EQ(samples.size(), 6U);
    double distance = 0;
    double climb = 0;
    double height = samples[0].z / 6;
    for (int i = 1; i < 6; ++i) {
        distance += glm::distance(samples[i], samples[i - 1]);
        climb += std::abs(samples[i].z - samples[i - 1].z);
        height += samples[i].z / 6;
    }
    const Measures m = trial.result().measures;
    const Vec3 moved = body.centre_of_mass() - start;
    EXPECT_NEAR(m.displacement, std::hypot(moved.x, moved.y), 1e-12);
    EXPECT_NEAR(m.speed, m.displacement / 5, 1e-12);
    EXPECT_NEAR(m.distance, distance, 1e-12);
    EXPECT_NEAR(m.velocity, distance / 300, 1e-12);
    EXPECT_NEAR(m.vertvel, climb / 300, 1e-12);
    EXPECT_NEAR(m.vertpos, height, 1e-12);
    EXPECT_EQ(m.lifespan, 300);
}

TEST_P(Trials, AirborneIsTheShareOfStepsOffTheGround) {
    const TrialResult result =
        measure("X", {"trial.settle=0", "trial.duration=4", "world.birth_height=4.905", "world.drag=0"});
    EXPECT_NEAR(result.measures.airborne, 0.25, 0.01);
    EXPECT_EQ(result.physics_steps, 480);
}

TEST_P(Trials, FallingOverEarnsNothing) {
    const std::string_view pole = "//0\np:\np:0.3,0,1.9\np:0.6,0,3.8\nj:0,1\nj:1,2";
    EXPECT_GT(measure(pole, {"trial.settle=0"}).measures.displacement, 0.5);
    EXPECT_LT(measure(pole).measures.displacement, 0.01);
}

TEST_P(Trials, SettlingEndsOnceTheBodyIsStillOrTheTimeIsUp) {
    EXPECT_EQ(measure("X", {"trial.duration=1"}).physics_steps, 2 * (60 + 60));
    EXPECT_EQ(measure("X", {"trial.duration=1", "world.birth_height=900"}).physics_steps, 2 * (300 + 60));
}

TEST_P(Trials, EatingMovesEnergyFromTheBallToTheCreature) {
    Trial trial = born("X", {"food.places=[[0.5, 0, 0]]", "energy.start=100", "energy.idle_cost=0"});
    advance(trial, 1);
    EXPECT_NEAR(trial.creature().vitals().eaten, 0.25 * 600, 1e-9);
    advance(trial, 1);
    EXPECT_EQ(trial.creature().nearby.food[0].energy, 0);
    EXPECT_NEAR(trial.creature().energy(), 3, 1e-9);
}

TEST_P(Trials, RandomFoodRegrowsIfItMay) {
    EXPECT_GT(measure("X", {"food.count=1", "food.spread=0", "food.radius=1"}).measures["eaten"], 1000);
    EXPECT_NEAR(
        measure("X", {"food.count=1", "food.spread=0", "food.radius=1", "food.regrows=false"}).measures["eaten"], 200,
        1e-9);
}

TEST_P(Trials, MusclesCostEnergy) {
    const Measures paid = measure(quadruped, {"energy.idle_cost=0", "energy.work_cost=2"}).measures;
    EXPECT_NEAR((1 - paid.energy) * 10000 * paid.joints, 2 * paid.work, 1e-6);
    EXPECT_LT(measure(quadruped, {"energy.load_cost=1000"}).measures.lifespan, 200);
}

TEST_P(Trials, AgeRaisesTheCostOfLivingAndAssimilationLowersIt) {
    // With a cost of 2^t a second, 10 are used up when (2^t - 1) / ln 2 = 10.
    EXPECT_NEAR(measure("X", {"energy.start=10", "energy.idle_cost=1", "energy.aging=1"}).measures.lifespan,
                60 * std::log2(1 + 10 * std::log(2)), 1.5);
    const auto gain = [](std::string_view genotype) {
        return measure(genotype, {"energy.start=20", "energy.idle_cost=0", "energy.assimilation=4", "world.gravity=0"})
                   .measures.energy -
               1;
    };
    EXPECT_NEAR(gain("X"), 0.5, 1e-6);
    EXPECT_NEAR(gain("//0\np:\np:0,0,1\nj:0,1"), 1, 1e-6);
}

TEST_P(Trials, TheBrainCanBeNoisyAndFasterOrSlowerThanTheBody) {
    Trial noisy = born("X[G][Sin,f0:0]", {"brain.noise=0.5", "brain.initial_noise=0"});
    std::array<double, 2> squares{};
    for (int step = 0; step < 1000; ++step) {
        noisy.step();
        for (const int i : {0, 1}) squares[i] += std::pow(noisy.creature().brain().outputs()[i], 2) / 1000;
    }
    for (const double variance : squares) EXPECT_NEAR(variance, 0.25, 0.04);
    for (const double speed : {0.5, 3.0}) {
        Trial clock = born("X[Sin,f0:0.005]", {"brain.speed=" + format_real(speed), "brain.initial_noise=0"});
        advance(clock, 1);
        EXPECT_NEAR(clock.creature().brain().outputs()[0], std::sin(0.3 * speed), 1e-9);
    }
}

TEST_P(Trials, SilencedNodesPassNothingOn) {
    const std::string_view genotype = "XX[Sin][TanH,-1:1][|,-1:1]";
    EXPECT_GT(measure(genotype, {"brain.silence=Sine"}).measures.work, 10);
    EXPECT_LT(measure(genotype, {"brain.silence=bibites"}).measures.work, 1e-3);
}

TEST_P(Trials, TheSameBitsOnAnyThreadAndWhetherOrNotAnyoneWatches) {
    const Model model = grow(std::string{quadruped}.insert(4, "[Rnd][T]"));
    const SimulationSettings settings = world({"trial.duration=5"});
    Trial watched{model, settings, 1, Detail::all_neurons};
    while (!watched.is_over()) watched.step();
    std::vector<TrialResult> results(8);
    for_each_index(results.size(), 4, [&](std::size_t i) { results[i] = run_trial(model, settings, 1); });
    for (const TrialResult& result : results) EXPECT_EQ(result, watched.result());
    EXPECT_NE(run_trial(model, settings, 2), watched.result());
}

TEST_P(Trials, EveryWalkerAndSwimmerOfFramsticksRuns) {
    SKIP_WITHOUT_DATA();
    int count = 0;
    for (const std::string pool : {"walking", "swimming"}) {
        for (const PoolEntry& entry : must(read_source(data_path("framsticks/" + pool + ".gen"))).entries) {
            const TrialResult result =
                measure(entry.genotype(), {pool == "swimming" ? "world.water_level=10" : "world.water_level=none"});
            EXPECT_EQ(result.outcome, Outcome::ok) << entry.name();
            ++count;
        }
    }
    EXPECT_EQ(count, 79);
}

WITH_BOTH_SOLVERS(Trials);

TEST(Gaits, OnlyTipsThatComeAndGoAreFeet) {
    const auto measures = [](std::string_view genes) {
        return run_trial(grow("//segments\n" + std::string{genes}), {}, 1).measures;
    };
    const Measures trotter =
        measures("segment repeat=2 lag=0.5 { limb alternating yaw=90 pitch=-40 { lift size=12 } }");
    EXPECT_EQ(trotter.feet, 4);
    EXPECT_EQ(trotter.trunk_contact, 0);
    EXPECT_EQ(measures("segment repeat=2 { limb mirrored yaw=90 pitch=-40 }").feet, 0);
    EXPECT_EQ(measures("segment repeat=2 { limb mirrored yaw=90 }").trunk_contact, 1);
}

TEST(Gaits, VeerIsHowFastTheWayTurns) {
    Trial trial{grow("X"),
                {.world = {.gravity = 0, .birth_height = 9, .drag = 0}, .trial = {.settle = 0, .duration = 6}},
                1,
                Detail::working_neurons};
    trial.creature().body().shove({1, 0, 0});
    while (trial.steps() < to_steps(4)) trial.step();
    trial.creature().body().shove({0, -1, 0});
    while (!trial.is_over()) trial.step();
    EXPECT_NEAR(trial.result().measures.veer, std::atan(1) / 2, 1e-3);
}

}  // namespace
}  // namespace phasmid::test
