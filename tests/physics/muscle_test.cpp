#include <cmath>

#include <glm/matrix.hpp>

#include "base/math.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

/// In degrees: part 2's frame against part 1's, as Framsticks' rx, ry and rz.
Vec3 joint_angles(const Trial& trial) {
    const Body& body = trial.creature().body();
    return angles_from_frame(glm::transpose(body.frame(1)) * body.frame(2)) * (180 / math::pi);
}

/// The same bend, from the positions alone.
double bend(const Trial& trial) {
    const Body& body = trial.creature().body();
    const Vec3 first = body.position(1) - body.position(0);
    const Vec3 second = body.position(2) - body.position(1);
    return std::atan2(glm::cross(first, second).z, glm::dot(first, second)) * 180 / math::pi;
}

class Muscles : public BothSolvers {};

TEST_P(Muscles, AFifthOfTheSignalBendsBy36Degrees) {
    Trial trial = settled("XX[*][|,-1:0.2]");
    for (int step = 1; step <= to_steps(5); ++step) {
        trial.step();
        ASSERT_LT(bend(trial), 40);
        ASSERT_TRUE(step < to_steps(2) || std::abs(bend(trial) - 36) < 1) << bend(trial);
    }
}

TEST_P(Muscles, AQuarterOfTheSignalTurnsBy45DegreesWithoutMovingPartTwo) {
    Trial trial = settled("XX[*][@,-1:0.25]");
    const Vec3 start = trial.creature().body().position(2);
    for (int step = 0; step < to_steps(2); ++step) {
        trial.step();
        ASSERT_LT(glm::distance(trial.creature().body().position(2), start), 0.001);
    }
    EXPECT_NEAR(joint_angles(trial).x, 45, 0.5);
    EXPECT_NEAR(joint_angles(trial).z, 0, 0.1);
}

TEST_P(Muscles, BothKindsShareAJointAndAddToItsRestAngles) {
    Trial trial = born("X(,,RX[*][|,-1:-0.5,r:0.5][@,-2:0.5])", {"world.gravity=0", "world.birth_height=5"});
    advance(trial, 4);
    EXPECT_LT(glm::distance(joint_angles(trial), Vec3{45 + 90, 0, 90 - 45}), 0.5);
}

TEST_P(Muscles, AFullSignalReachesHalfATurnAndNoMore) {
    Trial trial = born("XX[*][|,-1:-50]");
    advance(trial, 5);
    EXPECT_NEAR(std::abs(bend(trial)), 180, 1);
    EXPECT_TRUE(trial.is_stable());
}

TEST_P(Muscles, PowerLimitsSpeed) {
    for (const double power : {0.05, 0.1}) {
        Trial trial = born("XX[*][|,-1:1,p:" + std::to_string(power) + "]", {"world.gravity=0"});
        advance(trial, 1);
        const double before = bend(trial);
        advance(trial, 1);
        EXPECT_NEAR(bend(trial) - before, 9 * power * 180 / math::pi, 1);
    }
}

TEST_P(Muscles, PowerLimitsForce) {
    const auto lift = [](const std::string& power) {
        Trial trial = born("(X,,X,RRXX[*][|,-1:0.25,p:" + power + "]XX,X,,X)");
        advance(trial, 20);
        return std::max(trial.creature().body().position(0).z, trial.creature().body().position(6).z);
    };
    EXPECT_GT(lift("1"), 0.5);
    EXPECT_LT(lift("0.002"), 0.05);
}

TEST_P(Muscles, WorkInALoopWithEnoughJoints) {
    const std::string square = "//0\np:\np:1\np:1,1\np:0,1\nj:0,1\nj:1,2\nj:2,3\nj:3,0\nn:d=*\nn:j=1,d=|\n";
    Trial locked = born(square + "c:1,0,0.2");
    Trial hinged = born(square + "n:j=2,d=|\nn:j=3,d=|\nn:j=0,d=|\nc:1,0,0.2\nc:2,0,-0.2\nc:3,0,0.2\nc:4,0,-0.2");
    advance(locked, 3);
    advance(hinged, 3);
    EXPECT_NEAR(bend(locked), 90, 0.01);
    EXPECT_NEAR(bend(hinged), 126, 1);
    EXPECT_LT(hinged.creature().body().widest_gap(), 0.02);
}

TEST_P(Muscles, AxesThatAreNotSquareStillHold) {
    Trial trial =
        born("//0\np:\np:1\np:1,0,1,ry=1.5707963267948966\nj:0,1\nj:1,2\nn:d=Sin\nn:j=1,d=|\nn:j=1,d=@\nc:1,0\nc:2,0");
    advance(trial, 5);
    EXPECT_TRUE(trial.is_stable());
}

WITH_BOTH_SOLVERS(Muscles);

}  // namespace
}  // namespace phasmid::test
