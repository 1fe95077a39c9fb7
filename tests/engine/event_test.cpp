// What befalls a creature within its life.
#include "physics/remnant.h"
#include "tests/support/expect.h"
#include "tests/support/lives.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Events : public BothSolvers {};

constexpr std::string_view arms = "X(X[*][|,-1:0.3,p:1],X[*][|,-1:-0.3,p:1])";
/// Its sticks: a trunk, a limb of two with a muscle and a receptor, and two short limbs.
constexpr std::string_view crab = "X(X[Sin,f0:0.1][|,-1:0.3]X[Compass],X[Sin,f0:0.1][|,-1:0.3],X[Compass])";

TEST_P(Events, AShoveAddsItsVelocityAtItsTime) {
    Trial trial = born("XX", {"world.gravity=0", "world.drag=0", "events.shove_times=[0.5, 1]",
                              "events.shove_heading=90", "trial.duration=1.5"});
    advance(trial, 0.5);
    EXPECT_NEAR(glm::length(trial.creature().body().velocity()), 0, 1e-6);
    advance(trial, 0.5);
    EXPECT_NEAR(trial.creature().body().velocity().y, 3, 1e-4);
    advance(trial, 0.5);
    EXPECT_NEAR(trial.creature().body().velocity().y, 6, 1e-4);
    EXPECT_NEAR(trial.result().measures["speed_before"], 0, 1e-4);
    EXPECT_NEAR(trial.result().measures["speed_after"], 4.5, 1e-3);
}

TEST_P(Events, AMuscleThatFailsDoesNoMoreWorkAndLetsItsJointSwing) {
    Trial trial = born("XX[Sin,f0:0.1][|,-1:0.3,p:1]", {"world.gravity=0", "events.failure_times=1"});
    advance(trial, 1);
    const double work = trial.creature().work();
    const double angle = trial.creature().body().angle(1, Axis::bend);
    advance(trial, 1);
    EXPECT_GT(work, 1);
    EXPECT_EQ(trial.creature().work(), work);
    EXPECT_GT(std::abs(trial.creature().body().angle(1, Axis::bend) - angle), 0.5);
    EXPECT_TRUE(trial.is_stable());
}

TEST_P(Events, OnlyTheNamedMuscleFails) {
    for (const int failing : {0, 1, 3}) {
        Trial trial =
            born(arms, {"world.gravity=0", "events.failure_times=0", "events.muscles=" + std::to_string(failing)});
        advance(trial, 1);
        EXPECT_EQ(trial.creature().body().command(1 + failing % 2, Axis::bend), 0);
        EXPECT_GT(std::abs(trial.creature().body().command(2 - failing % 2, Axis::bend)), 0.1);
    }
}

TEST_P(Events, ALostLimbTakesItsMassAndSensesWithItAndTheRestMovesOn) {
    Trial trial = born(crab, {"events.loss_times=1", "events.sticks=1", "trial.duration=3"});
    Trial whole = born(crab);
    advance(whole, 1 + step_seconds);
    advance(trial, 1);
    const double work = trial.creature().work();
    EXPECT_EQ(trial.creature().body().mass(), 10);
    EXPECT_NE(trial.creature().brain().outputs()[2], 0);
    trial.step();

    const Body& body = trial.creature().body();
    EXPECT_EQ(body.mass(), 6);
    EXPECT_GE(trial.creature().work(), work);
    for (const int lost : {2, 3}) EXPECT_NEAR(glm::distance(body.position(lost), body.position(1)), 0, 1e-5);
    for (const int kept : {0, 1, 4, 5})
        EXPECT_NEAR(glm::distance(body.position(kept), whole.creature().body().position(kept)), 0, 0.02);
    EXPECT_EQ(trial.creature().brain().outputs()[2], 0);
    EXPECT_NE(trial.creature().brain().outputs()[5], 0);
    advance(trial, 1.9);
    EXPECT_EQ(trial.result().outcome, Outcome::ok);
    EXPECT_GT(trial.creature().work(), work + 0.1);
}

TEST_P(Events, ABodyCanLoseAllButItsLastStickAndNothingOfALoop) {
    for (const std::string sticks : {"events.sticks=0", "events.sticks=-1", "events.sticks=3"}) {
        for (const std::string kind : {"physics.sticks=rigid", "physics.sticks=elastic"}) {
            Trial trial = born(
                crab, {"events.loss_times=[0.2, 0.4, 0.6, 0.8, 1, 1.2]", sticks, kind, "physics.self_collision=true"});
            advance(trial, 2);
            EXPECT_EQ(trial.creature().body().mass(), 2) << sticks;
            EXPECT_TRUE(trial.is_stable()) << sticks;
            EXPECT_LT(glm::length(trial.creature().body().velocity()), 1) << sticks;
        }
    }
    EXPECT_EQ((Remnant{grow("//0\np:\np:1\np:1,1\np:2,1\nj:0,1\nj:1,2\nj:2,0\nj:2,3"), {}}.losable_sticks()),
              std::vector{3});
    const Model two_loops = grow(
        "//"
        "0\np:\np:1\np:2\np:2,1\np:1,1\np:3\np:4\np:4,1\nj:0,1\nj:1,2\nj:2,3\nj:3,4\nj:4,1\nj:2,5\nj:5,6\nj:6,7\nj:7,"
        "5");
    EXPECT_EQ((Remnant{two_loops, {}}.losable_sticks()), (std::vector{0, 5}));
}

TEST_P(Events, EarlierOnesOutlastTheLossOfALimb) {
    Trial trial =
        born(crab, {"events.failure_times=0", "events.muscles=1", "events.ground_times=0", "events.frictions=0",
                    "world.drag=0", "events.loss_times=1", "events.sticks=1", "events.shove_times=1.5"});
    advance(trial, 1.1);
    const double work = trial.creature().work();
    advance(trial, 2);
    EXPECT_EQ(trial.creature().work(), work);
    EXPECT_GT(glm::length(trial.creature().body().velocity()), 2);
}

TEST_P(Events, TheGroundGripsAsItHasBecome) {
    const auto slide = [](const std::string& friction) {
        return measure("X(X,X)", {"events.shove_times=1", "events.shove_heading=0", "events.ground_times=0.5", friction,
                                  "world.drag=0", "trial.duration=4"})
            .measures.displacement;
    };
    EXPECT_NEAR(slide("events.frictions=0"), 9, 0.1);
    EXPECT_NEAR(slide("events.frictions=1.6"), 3 * 3 / (2 * 1.6 * 0.4 * earth_gravity), 0.1);
}

WITH_BOTH_SOLVERS(Events);

TEST(AllEvents, DifferFromLayoutToLayoutOnlyIfTheyAreRandom) {
    EXPECT_TRUE(has_random_layout(settings_with({"events.failure_times=1"}).simulation));
    EXPECT_TRUE(has_random_layout(settings_with({"events.shove_times=1"}).simulation));
    EXPECT_FALSE(has_random_layout(settings_with({"events.failure_times=1", "events.muscles=2"}).simulation));
}

TEST(AllEvents, AreNoEnergyFromNowhereToAnAudit) {
    const SimulationSettings world =
        settings_with({"events.shove_times=1", "events.shove_speed=10", "events.loss_times=2", "trial.duration=3"})
            .simulation;
    EXPECT_LT(inspect(grow(crab), {&world, 1}, 1).energy_gained, 1);
}

TEST(AllEvents, ThatSpringsCannotDoAreRefused) {
    EXPECT_HOLDS(refusal(check_trial(settings_with({"physics.solver=springs", "events.loss_times=1"}).simulation)),
                 "nor come off");
    EXPECT_TRUE(check_trial(settings_with({"physics.solver=springs", "events.shove_times=1"}).simulation));
}

}  // namespace
}  // namespace phasmid::test
