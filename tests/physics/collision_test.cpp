#include <cmath>

#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Collisions : public BothSolvers {
protected:
    /// A hook whose last stick is told to swing right through its first. Returns its greatest bend, in radians.
    static double hook_bend(const std::string& self_collision) {
        Trial trial = born("//0\np:\np:2\np:2,0.5\np:1,1\nj:0,1\nj:1,2\nj:2,3\nn:d=*\nn:j=2,d=|\nc:1,0,0.5",
                           {"physics.self_collision=" + self_collision, "world.gravity=0"});
        double most = 0;
        for (int step = 0; step < to_steps(3); ++step, trial.step())
            most = std::max(most, trial.creature().body().angle(2, Axis::bend));
        return most;
    }
};

TEST_P(Collisions, ABodyPassesThroughItselfUnlessToldNotTo) {
    EXPECT_GT(hook_bend("false"), 1.55);
    // The tip starts 0.5 m above its pivot's level, and stops two radii short of the first stick, 0.5 m below it.
    EXPECT_NEAR(hook_bend("true"), std::atan(0.5) + std::asin(0.4 / std::sqrt(1.25)), 0.02);
}

TEST_P(Collisions, SticksThatOverlapAtBirthAreLeftAlone) {
    const std::string_view crossed = "//0\np:\np:2\np:2,1\np:1,-0.5\nj:0,1\nj:1,2\nj:2,3\nn:j=2,d=|";
    EXPECT_LT(measure(crossed, {"physics.self_collision=true", "world.gravity=0", "trial.settle=0"}).measures.distance,
              1e-4);
}

TEST_P(Collisions, HittingItselfMovesABodyNowhereInZeroGravity) {
    const std::string_view flail = "XX[Sin,f0:0.05][|,-1:1,p:1]X[|,-2:1,p:1]X[|,-3:1,p:1][@,-4:0.1]X[|,-5:1,p:1]";
    const auto in_space = [&](const std::string& on) {
        return measure(flail, {"physics.self_collision=" + on, "world.gravity=0", "world.birth_height=10"});
    };
    EXPECT_NE(in_space("true").measures.work, in_space("false").measures.work);
    EXPECT_EQ(in_space("true").outcome, Outcome::ok);
    EXPECT_LT(in_space("true").measures.displacement, 0.001);
}

TEST_P(Collisions, InASharedWorldOneBodyComesToRestOnAnother) {
    for (const bool is_shared : {false, true}) {
        World pen{{.birth_height = 0.5, .is_shared = is_shared}, world({}).physics};
        const Model bars = grow("//0\np:\np:2\np:2,1\np:0,1\nj:0,1\nj:1,2\nj:2,3");
        pen.add_body(bars);
        for (int step = 0; step < to_steps(1); ++step) pen.step();
        const Body& above = pen.add_body(bars, {.turn = frame_from_angles({0, 0, 1.5708})});
        for (int step = 0; step < to_steps(2); ++step) pen.step();
        EXPECT_NEAR(above.centre_of_mass().z, is_shared ? 2 * PhysicsSettings{}.stick_radius : 0, 0.005);
    }
}

WITH_BOTH_SOLVERS(Collisions);

}  // namespace
}  // namespace phasmid::test
