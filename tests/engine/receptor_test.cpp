#include <cmath>

#include "base/format.h"
#include "base/math.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Receptors : public BothSolvers {
protected:
    /// What the receptor on a stick's lower end reads at birth. The stick is 1 m long and rises at `pitch`.
    static double reading(std::string_view site_and_class, double pitch,
                          std::initializer_list<std::string> assignments) {
        Trial trial = born(fmt::format("//0\np:ry={}\np:\nj:0,1,dx=1\nn:{}", pitch, site_and_class), assignments);
        trial.step();
        return trial.creature().brain().outputs()[0];
    }

    static std::string height(double metres) { return fmt::format("world.birth_height={}", metres); }
};

TEST_P(Receptors, GIsTheSineOfTheTiltAndGpartTheAngle) {
    for (int degrees = -90; degrees <= 90; degrees += 15) {
        const double pitch = degrees * math::pi / 180;
        EXPECT_NEAR(reading("j=0,d=G", pitch, {}), -std::sin(pitch), 1e-5);
        EXPECT_NEAR(reading("p=0,d=Gpart", pitch, {}), degrees / 90.0, 1e-3);
        EXPECT_NEAR(reading(fmt::format("p=0,d=Gpart:ry={}", pitch), 0, {}), degrees / 90.0, 1e-3);
    }
}

TEST_P(Receptors, TRisesFromMinusOneToZeroAsTheGroundComesInReach) {
    for (const double metres : {0.0, 0.003, 0.1, 0.4, 0.99, 1.2}) {
        EXPECT_NEAR(reading("p=1,d=T", -math::pi / 2, {height(metres)}), std::max(-1.0, -metres), 1e-5);
    }
    EXPECT_NEAR(reading("p=1,d=T", -math::pi / 6, {height(0.3)}), -0.6, 1e-5);
    EXPECT_NEAR(reading("p=1,d=T:r=0.5", -math::pi / 2, {height(0.3)}), -0.6, 1e-5);
    EXPECT_NEAR(reading("p=1,d=T:ry=-1.5708", 0, {height(0.3)}), -0.3, 1e-5);
    EXPECT_EQ(reading("p=1,d=T", 0, {height(0.3)}), -1);
}

TEST_P(Receptors, TStaysAtZeroWhileItsPartRestsOnTheGround) {
    Trial trial = settled("X[T]");
    for (int step = 0; step < 100; ++step) {
        trial.step();
        ASSERT_NEAR(trial.creature().brain().outputs()[0], 0, 0.001);
    }
}

TEST_P(Receptors, BearingAndNearFindTheirTargetInThePartsOwnFrame) {
    // The part is at (-0.5, 0, 5), so the nearer ball is 3 m ahead and 4 m to the left.
    const auto sense = [](std::string_view neuron) {
        return reading(
            neuron, 0,
            {height(5), "world.gravity=0", "food.places=[[2.5, 4, 5], [-20, 0, 5]]", "balls.places=[-0.5, -9, 4.55]"});
    };
    EXPECT_NEAR(sense("p=0,d=Bearing"), 0.6, 1e-5);
    EXPECT_NEAR(sense("p=0,d=Bearing:rz=1.570796"), 0.8, 1e-5);
    EXPECT_NEAR(sense("p=0,d=Bearing:ry=1.570796"), 0, 1e-5);
    EXPECT_NEAR(sense("p=0,d=\"Bearing:of=object,rz=1.570796\""), -1, 1e-4);
    EXPECT_EQ(sense("p=0,d=Bearing:of=creature"), 0);
    EXPECT_NEAR(sense("p=0,d=Near"), 1.0 / 6, 1e-5);
    EXPECT_NEAR(reading("p=0,d=Bearing", math::pi / 3, {"food.places=[0, 0, 1e5]"}), std::sin(math::pi / 3), 1e-4);
    EXPECT_NEAR(
        reading("p=0,d=Bearing:rz=1.570796", 0, {"path.points=[[0, 0, 0.1], [0, 50, 0.1]]", "food.places=[0, -3, 0]"}),
        0.97, 0.01);
}

TEST_P(Receptors, TheCompassPointsAlongX) {
    EXPECT_NEAR(reading("p=0,d=Compass", 1, {}), std::cos(1), 1e-5);
    EXPECT_NEAR(reading("p=0,d=Compass:rz=2", 0, {}), std::cos(2), 1e-5);
}

TEST_P(Receptors, AnEyeTellsWhatItHits) {
    const auto sees = [](std::string_view kind, std::initializer_list<std::string> world, double pitch = 0) {
        return reading(fmt::format("p=1,d=\"Eye:sees={},ry={}\"", kind, pitch), 0, world);
    };
    const std::initializer_list<std::string> wall{"boxes.places=[7, 0, 0]", "boxes.size=[1, 9, 9]", "boxes.mass=0",
                                                  "food.places=[9, 0, 0.2]"};
    EXPECT_NEAR(sees("object", wall), 0.5, 0.01);
    EXPECT_NEAR(sees("anything", wall), 0.5, 0.01);
    EXPECT_EQ(sees("food", wall), 0);
    EXPECT_NEAR(sees("food", {"food.places=[4, 0, 0.2]"}), 0.75, 1e-3);
    EXPECT_NEAR(sees("ground", {height(2.9)}, -math::pi / 6), 0.5, 1e-3);
    EXPECT_EQ(sees("anything", {}), 0);
}

TEST_P(Receptors, AnEyeSeesOthersAndNotItself) {
    const Model looker = grow("//0\np:\np:1\np:1,0,1\nj:0,1\nj:1,2\nn:p=0,d=Eye:sees=creature");
    SimulationSettings settings{.physics = {.solver = GetParam()}, .trial = {.settle = 0}};
    std::vector entrants{Entrant{looker, settings.physics}, Entrant{looker, settings.physics}};
    entrants[1].offset = {5, 0};
    Trial trial{entrants, settings, 1, Detail::all_neurons};
    trial.step();
    EXPECT_NEAR(trial.creature(0).brain().outputs()[0], 0.5, 0.01);
    EXPECT_EQ(trial.creature(1).brain().outputs()[0], 0);
}

TEST_P(Receptors, AngleLoadAndVelocityFeelTheBodyItself) {
    Trial arm = born("XX[*][|,-1:0.25,p:1][Angle][Load][Angle,axis:rotate]", {"world.gravity=0", height(5)});
    double greatest_load = 0;
    for (int step = 0; step < 120; ++step) {
        arm.step();
        greatest_load = std::max(greatest_load, arm.creature().brain().outputs()[3]);
    }
    EXPECT_NEAR(arm.creature().brain().outputs()[2], 0.25, 1e-3);
    EXPECT_GT(greatest_load, 0.02);
    EXPECT_NEAR(arm.creature().brain().outputs()[3], 0, 1e-3);
    EXPECT_NEAR(arm.creature().brain().outputs()[4], 0, 1e-3);

    Trial faller = born("X[Velocity,ry:1.570796]", {height(50), "world.drag=0"});
    for (int step = 0; step <= 60; ++step) faller.step();
    EXPECT_NEAR(faller.creature().brain().outputs()[0], -9.81, 0.01);
}

TEST_P(Receptors, SmellStillGrowsBesideRichFood) {
    EXPECT_NEAR(reading("p=1,d=S", 0, {"food.places=[2.5, 0, 0.1]", "food.energy=4000"}), 10, 1e-3);
}

TEST_P(Receptors, TFeelsABallAndThenItsDepth) {
    // The tip is at x = 0.5, and the ball's radius is 0.5.
    for (const double centre : {0.6, 0.9, 1.0, 1.3, 1.9, 2.5}) {
        const double feel = reading("p=1,d=T", 0, {height(5), fmt::format("food.places=[[{}, 0, 5]]", centre)});
        EXPECT_NEAR(feel, std::max(-1.0, 1 - centre), 1e-5);
    }
    EXPECT_EQ(reading("p=1,d=T", 0, {height(5), "food.places=[[1.2, 0.6, 5], [-0.7, 0, 5]]"}), -1);
}

TEST_P(Receptors, SFallsWithTheSquareOfDistance) {
    for (const double distance : {0.2, 1.0, 2.0, 7.0, 40.0}) {
        const std::string places = fmt::format("food.places=[[0.5, {0}, 5], [0.5, -{0}, 5]]", distance);
        EXPECT_NEAR(reading("p=1,d=S", 0, {height(5), places, "food.energy=30"}),
                    0.6 / std::max(1.0, distance * distance), 1e-6);
    }
    EXPECT_EQ(reading("p=1,d=S", 0, {}), 0);
}

TEST_P(Receptors, VariantsOfTouchAndSmellSenseOnlyTheirShare) {
    const std::string near = "food.places=[[1.3, 0, 5]]";
    const std::string around = "food.places=[[0.7, 0, 5]]";
    EXPECT_EQ(reading("p=1,d=Tcontact", 0, {height(5), near}), -1);
    EXPECT_NEAR(reading("p=1,d=Tcontact", 0, {height(5), around}), 0.3, 1e-5);
    EXPECT_NEAR(reading("p=1,d=Tproximity", 0, {height(5), near}), -0.3, 1e-5);
    EXPECT_EQ(reading("p=1,d=Tproximity", 0, {height(5), around}), 0);
    EXPECT_EQ(reading("p=1,d=S0", 0, {height(5), near}), 0);
    EXPECT_EQ(reading("p=1,d=S1", 0, {height(5), near, "food.energy=50"}), 0.5);
}

TEST_P(Receptors, WaterIsTheDepth) {
    for (const double metres : {1.0, 3.5, 4.0, 6.0}) {
        const double depth = std::max(0.0, 4 - metres);
        EXPECT_NEAR(reading("p=1,d=Water", 0, {height(metres), "world.water_level=4"}), depth, 1e-5);
    }
    EXPECT_EQ(reading("p=1,d=Water", 0, {}), 0);
}

TEST_P(Receptors, EnergyRunsFromOneAtBirthToZeroAtDeath) {
    Trial trial = settled("XXX[Energy]", {"energy.start=100"});
    for (int step = 0; step < 100; ++step) {
        ASSERT_TRUE(trial.creature().is_alive());
        trial.step();
        ASSERT_NEAR(trial.creature().brain().outputs()[0], 1 - step / 100.0, 1e-12);
    }
    EXPECT_FALSE(trial.creature().is_alive());
    EXPECT_EQ(trial.creature().energy(), 0);
}

WITH_BOTH_SOLVERS(Receptors);

}  // namespace
}  // namespace phasmid::test
