#include <algorithm>
#include <cmath>

#include "genotype/pool/source.h"
#include "physics/layout.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

TEST(Layout, WeldsSticksThatHaveNoMuscle) {
    const BodyLayout layout = lay_out(grow("XX[|][@]X(X,X[@])"), {});
    EXPECT_EQ(layout.link_of_part, (std::vector{0, 0, 1, 1, 1, 2}));
    EXPECT_EQ(layout.hinges.size(), 2U);
    EXPECT_EQ(layout.masses.size(), 10U);
}

TEST(Layout, AHubWithNoStickStillHasMass) {
    const BodyLayout layout = lay_out(grow("(X[|],X[|])"), {});
    EXPECT_EQ(std::ranges::count(layout.masses, 0, &BodyLayout::Mass::link), 2);
}

class Physics : public BothSolvers {
protected:
    static double greatest_drift(std::string_view genotype) {
        Trial trial = born(genotype, {"world.gravity=0", "world.birth_height=10"});
        const Vec3 start = trial.creature().body().centre_of_mass();
        double drift = 0;
        for (int step = 0; step < to_steps(60); ++step) {
            trial.step();
            drift = std::max(drift, glm::distance(trial.creature().body().centre_of_mass(), start));
        }
        return drift;
    }
};

TEST_P(Physics, ABodyFallsAtGravityAndStopsOnTheGround) {
    Trial trial = born("X(X,X)", {"world.birth_height=20", "world.drag=0"});
    advance(trial, 1);
    EXPECT_NEAR(trial.creature().body().position(0).z, 20 - 9.81 / 2, 0.05);
    for (int step = 0; step < to_steps(3); ++step, trial.step())
        ASSERT_GT(trial.creature().body().position(0).z, -0.01);
    EXPECT_NEAR(trial.creature().body().position(0).z, 0, 0.001);
}

TEST_P(Physics, FlailingInZeroGravityGoesNowhere) {
    EXPECT_GT(measure(quadruped, {"world.gravity=0", "world.birth_height=10"}).measures.work, 1000);
    EXPECT_LT(greatest_drift(quadruped), 0.001);
}

TEST_P(Physics, NorDoesAnyOfFramsticksWalkers) {
    SKIP_WITHOUT_DATA();
    for (const PoolEntry& entry : must(read_source(data_path("framsticks/walking.gen"))).entries) {
        EXPECT_LT(greatest_drift(entry.genotype()), 0.001) << entry.name();
    }
}

TEST_P(Physics, ABodyIsBornWhereItIsPutToMoreThanSinglePrecision) {
    World place{{.birth_height = 1000.123456789}, {.solver = GetParam()}};
    const Vec3 centre = place.add_body(grow("X"), {.x = 1000.123456789, .y = 1000.123456789}).centre_of_mass();
    EXPECT_LT(glm::distance(centre, Vec3{1000.123456789}), 1e-9);
}

TEST_P(Physics, FlailingLeavesNoSpinBehind) {
    Trial trial = born(quadruped, {"world.gravity=0", "world.birth_height=10", "world.drag=0"});
    advance(trial, 30);
    for (int neuron : acting_muscles(grow(quadruped))) trial.creature().brain().hold(neuron, 0.0);
    advance(trial, 10);
    const Vec3 before = trial.creature().body().position(2);
    advance(trial, 1);
    EXPECT_LT(glm::distance(trial.creature().body().position(2), before), 0.002);
}

TEST_P(Physics, APassiveBodyDoesNotCreep) {
    EXPECT_LT(measure(quadruped, {"brain.silence=|,@", "trial.duration=60"}).measures.displacement, 0.01);
}

TEST_P(Physics, WalkingNeedsFriction) {
    EXPECT_GT(measure(quadruped).measures.displacement, 1);
    EXPECT_LT(measure(quadruped, {"world.friction=0"}).measures.displacement, 0.001);
}

TEST_P(Physics, TheSlipperyEndIsTheOneThatSlides) {
    for (const bool first_grips : {true, false}) {
        Trial trial = settled(std::string{"//0\np:fr="} + (first_grips ? "4" : "0") + "\np:1,fr=0\np:2,fr=" +
                              (first_grips ? "0" : "4") + "\nj:0,1\nj:1,2\nn:d=*\nn:j=1,d=|:p=0.05\nc:1,0,0.5");
        const Body& body = trial.creature().body();
        const Vec3 start = body.position(first_grips ? 0 : 2);
        advance(trial, 4);
        EXPECT_LT(glm::distance(body.position(first_grips ? 0 : 2), start), 0.01);
    }
}

TEST_P(Physics, BuoyancyDecidesWhetherABodyFloats) {
    const auto height = [](std::string_view genotype) {
        Trial trial = born(genotype, {"world.water_level=6", "world.birth_height=3"});
        advance(trial, 30);
        return trial.creature().body().centre_of_mass().z;
    };
    EXPECT_NEAR(height("X"), 3, 0.001);
    EXPECT_NEAR(height("wwX"), 6, 0.1);
    EXPECT_NEAR(height("WWX"), 0, 0.01);
}

TEST_P(Physics, AStickSinksFasterEndOnAsTheDragLawSays) {
    const auto sinking_speed = [](const std::string& end) {
        Trial trial = born("//0\np:dn=0.8\np:" + end + ",dn=0.8\nj:0,1",
                           {"world.water_level=300", "world.birth_height=200", "world.drag=0", "water.viscosity=0"});
        advance(trial, 15);
        const double before = trial.creature().body().centre_of_mass().z;
        advance(trial, 1);
        return before - trial.creature().body().centre_of_mass().z;
    };
    const double weight = 2 * 9.81 * (1 - 0.8);
    EXPECT_NEAR(sinking_speed("1"), std::sqrt(weight / 10), 0.03);
    EXPECT_NEAR(sinking_speed("0,0,1"), std::sqrt(weight / 0.2), 0.05);
}

TEST_P(Physics, ATornJointEndsTheTrialAsUnstable) {
    const TrialResult result = measure(quadruped, {"physics.tear_gap=0.0001", "trial.settle=0"});
    EXPECT_EQ(result.outcome, Outcome::unstable);
    EXPECT_LT(result.measures.lifespan, 1200);
    EXPECT_EQ(result.measures.speed, 0);
}

TEST_P(Physics, DegenerateBodiesStayFinite) {
    for (const char* genotype : {"//0\np:", "//0\np:\np:\nj:0,1\nn:j=0,d=G\nn:d=Sin\nn:j=0,d=|\nc:2,1\nc:2,0"}) {
        const TrialResult result = measure(genotype, {"world.water_level=1"});
        EXPECT_EQ(result.outcome, Outcome::ok);
        EXPECT_TRUE(std::isfinite(result.measures.distance));
    }
    EXPECT_EQ(measure("//0\nn:").outcome, Outcome::bodiless);
}

WITH_BOTH_SOLVERS(Physics);

}  // namespace
}  // namespace phasmid::test
