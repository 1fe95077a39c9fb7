#include <array>

#include "engine/trial/inspection.h"
#include "tests/support/lives.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Elastic : public BothSolvers {
protected:
    /// A welded tripod with a level stick on its top. Returns how far that stick's root and its tip have sunk.
    static std::pair<double, double> sag(const std::string& genes) {
        Trial trial = born("//0\np:1.5,0,0\np:-1,1,0\np:-1,-1,0\np:0,0,1\np:1,0,1\nj:0,3\nj:1,3\nj:2,3\nj:3,4," + genes,
                           {"elastic.stretch_stiffness=400", "elastic.flex_stiffness=200", "world.drag=3"});
        advance(trial, 10);
        const Body& body = trial.creature().body();
        const double tip = 1 - body.position(4).z;
        return {tip + body.frame(4)[0].z, tip};
    }
};

TEST_P(Elastic, StiffnessGenesGiveARigidStickHookesLaw) {
    EXPECT_NEAR(sag("stif=1").second, 0, 1e-3);
    // At 0.5 a rigid stick is as soft as an elastic one is at 1. It bears 2 kg, with 1 kg of them 1 m out.
    EXPECT_NEAR(sag("stif=0.5").first, 2 * 9.81 / 400, 2e-3);
    EXPECT_NEAR(sag("stif=0.2").first, 2 * 9.81 / 100, 5e-3);
    EXPECT_NEAR(sag("rotstif=0.5").first, 0, 2e-3);
    EXPECT_NEAR(sag("rotstif=0.5").second, 9.81 / 200, 2e-3);
}

TEST_P(Elastic, ATowerStandsLowerOnElasticSticks) {
    const std::string_view tripod = "//0\np:1,0,0\np:-0.5,0.9,0\np:-0.5,-0.9,0\np:0,0,1.6\nj:3,0\nj:3,1\nj:3,2";
    EXPECT_NEAR(measure(tripod).measures.vertpos, 0.4, 1e-3);
    const double elastic = measure(tripod, {"physics.sticks=elastic"}).measures.vertpos;
    EXPECT_LT(elastic, 0.398);
    EXPECT_GT(elastic, 0.3);
}

TEST_P(Elastic, EvenTheSoftestBodyHoldsTogetherAndGainsNoEnergy) {
    const Model jelly = grow(
        "//"
        "0\np:\np:1,0,1\np:1,1,2\np:0,1,1\nj:0,1,stif=0,rotstif=0\nj:1,2,stif=0,rotstif=0\nj:2,3,stif=0.1,rotstif=0\nj:"
        "3,0,rotstif=0");
    const SimulationSettings settings =
        world({"physics.sticks=elastic", "trial.settle=0", "world.birth_height=3", "world.drag=0"});
    EXPECT_EQ(run_trial(jelly, settings, 1).outcome, Outcome::ok);
    // Its fall is worth over 300 J, and the ledger reads the springs one physics step late.
    EXPECT_LT(inspect(jelly, std::array{settings}, 1).energy_gained, 3);
}

TEST_P(Elastic, FlailingStillGoesNowhereInZeroGravity) {
    const Measures m =
        measure(quadruped, {"physics.sticks=elastic", "world.gravity=0", "world.birth_height=10"}).measures;
    EXPECT_GT(m.work, 1000);
    EXPECT_LT(m.displacement, 0.001);
}

WITH_BOTH_SOLVERS(Elastic);

}  // namespace
}  // namespace phasmid::test
