// Targets that move, and objects that are to be brought home.
#include <map>
#include <set>

#include "engine/score/evaluation.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Goals : public BothSolvers {};

const Vec3& target_of(const Trial& trial) {
    return trial.arena().markers.front().centre;
}

TEST_P(Goals, ATargetGoesRoundItsRouteAndIsSensedAndMeasured) {
    Trial trial = born("//0\np:\nn:p=0,d=\"Bearing:of=target\"\nn:p=0,d=Near\nn:p=0,d=\"Near:of=home\"",
                       {"target.motion=route", "target.points=[[4, 0, 0], [-4, 0, 0]]", "target.speed=2",
                        "trial.duration=8", "world.birth_height=0"});
    advance(trial, 1);
    EXPECT_NEAR(target_of(trial).x, 2, 1e-9);
    EXPECT_NEAR(trial.creature().brain().outputs()[0], 1, 1e-3);
    EXPECT_NEAR(trial.creature().brain().outputs()[1], 1 / 3.0, 1e-3);
    EXPECT_EQ(trial.creature().brain().outputs()[2], 0);
    EXPECT_EQ(trial.result().measures["target_time"], 8);
    advance(trial, 2);
    EXPECT_NEAR(trial.creature().brain().outputs()[0], -1, 1e-3);
    advance(trial, 5);
    EXPECT_NEAR(target_of(trial).x, 4, 0.1);
    const Measures measures = trial.result().measures;
    EXPECT_NEAR(measures["target_time"], 1.5, 0.02);
    EXPECT_NEAR(measures["target_distance"], 2, 0.05);
    EXPECT_NEAR(measures["target_approach"], 0, 1e-3);
}

TEST_P(Goals, OnlyTheCreaturesOwnMovesAreAnApproach) {
    const Measures measures =
        measure("X", {"target.motion=route", "target.points=[[20, 0, 0], [50, 0, 0]]", "world.friction=0",
                      "world.drag=0", "events.shove_times=0", "events.shove_heading=0", "trial.duration=2"})
            .measures;
    EXPECT_NEAR(measures["target_approach"], 6, 0.01);
}

TEST_P(Goals, ARoamingTargetKeepsToItsSquareAndOneThatFleesKeepsAway) {
    const auto mean_distance = [](const std::string& motion) {
        Trial trial =
            born("X", {motion, "target.speed=4", "target.spread=10", "target.turning=3", "trial.duration=60"});
        for (Vec3 last = target_of(trial); !trial.is_over(); last = target_of(trial)) {
            trial.step();
            EXPECT_LE(std::max(std::abs(target_of(trial).x), std::abs(target_of(trial).y)), 10);
            EXPECT_LE(glm::distance(last, target_of(trial)), 4 * step_seconds + 1e-9);
        }
        return trial.result().measures["target_distance"];
    };
    EXPECT_GT(mean_distance("target.motion=flee"), mean_distance("target.motion=wander") + 1);
}

/// A plough that slides into a ball, 3 m along x.
TrialResult ploughed(const SimulationSettings& ground, const std::string& home) {
    SimulationSettings settings =
        settings_with({"balls.places=[3, 0, 0]", "balls.size=0.2", "balls.mass=0.1", home, "home.radius=1",
                       "world.friction=0", "events.shove_times=0", "events.shove_heading=0", "trial.duration=6"})
            .simulation;
    settings.physics.solver = ground.physics.solver;
    return run_trial(grow("//0\np:0,0\np:1,1\np:1,-1\nj:0,1\nj:0,2"), settings, 1);
}

TEST_P(Goals, AnObjectThatIsBroughtHomeEndsTheLife) {
    const Measures there = ploughed(world({}), "home.places=[9, 0, 0]").measures;
    EXPECT_EQ(there["delivered"], 1);
    EXPECT_NEAR(there["brought"], 5, 0.1);
    EXPECT_LT(there.lifespan, 300);
    EXPECT_NEAR(there["object_time"], 1.2, 0.15);

    const Measures away = ploughed(world({}), "home.places=[-3, 0, 0]").measures;
    EXPECT_EQ(away["delivered"], 0);
    EXPECT_NEAR(away["brought"], -away["pushed"], 0.1);
    EXPECT_EQ(away.lifespan, 360);
}

TEST_P(Goals, TheNearestLooseObjectIsTheOneThatIsApproached) {
    const Measures measures =
        measure("X", {"balls.places=[[20, 0, 0], [-30, 0, 0], [0, 5, 0]]", "balls.mass=[1, 1, 0]", "world.friction=0",
                      "world.drag=0", "events.shove_times=0", "events.shove_heading=0", "trial.duration=2"})
            .measures;
    EXPECT_NEAR(measures["object_approach"], 6, 0.02);
    EXPECT_NEAR(measures["object_distance"], 17, 0.05);
}

TEST_P(Goals, OneThatRollsHomeByItselfEarnsNothing) {
    const Measures measures = measure("X", {"ramps.places=[10, 0, 0]", "balls.places=[11, 0, 1]",
                                            "home.places=[5, 0, 0]", "trial.settle=0", "trial.duration=4"})
                                  .measures;
    EXPECT_EQ(measures["delivered"], 0);
    EXPECT_EQ(measures["brought"], 0);
    EXPECT_EQ(measures["object_time"], 4);
}

TEST_P(Goals, TheGoalIsTheObjectAndEachHasItsOwnRandomHome) {
    Trial trial = born("X[Near][Near,of:object][Near,of:home]", {"balls.count=1", "home.distance=7"});
    trial.step();
    const Vec3 home = target_of(trial);
    EXPECT_NEAR(glm::distance(Vec2{home}, Vec2{trial.arena().objects.front().object.place}), 7, 1e-9);
    const std::span<const double> outputs = trial.creature().brain().outputs();
    EXPECT_NEAR(outputs[0], outputs[1], 1e-12);
    EXPECT_NEAR(outputs[2], 1 / (1 + glm::distance(home, trial.creature().body().position(1))), 1e-3);
    EXPECT_NE(target_of(born("X", {"balls.count=1", "home.distance=7", "trial.layout=1"})), home);
}

WITH_BOTH_SOLVERS(Goals);

TEST(ATask, ThatCannotWorkIsRefusedWithItsCause) {
    const auto cause = [](std::initializer_list<std::string> changes) {
        return refusal(check_trial(settings_with(changes).simulation));
    };
    EXPECT_HOLDS(cause({"home.distance=5"}), "no loose object");
    EXPECT_HOLDS(cause({"home.distance=5", "balls.count=1", "balls.mass=0"}), "no loose object");
    EXPECT_HOLDS(cause({"home.distance=1", "balls.count=1"}), "start at home");
    EXPECT_HOLDS(cause({"home.distance=5", "balls.count=1", "physics.solver=springs"}), "cannot have `balls`");
    EXPECT_HOLDS(cause({"target.motion=route"}), "`target.points`");
    EXPECT_HOLDS(cause({"contest.game=sumo", "physics.solver=springs"}), "cannot have a contest");
    EXPECT_HOLDS(cause({"contest.game=sumo", "contest.gap=20"}), "outside the ring");
    EXPECT_HOLDS(cause({"contest.game=chase", "contest.creatures=3"}), "between two");
    EXPECT_HOLDS(cause({"contest.game=sumo", "contest.creatures=16", "contest.radius=5"}), "outside the ring");
    const Settings crowded = settings_with({"contest.game=sumo", "contest.creatures=8", "contest.radius=5"});
    EXPECT_EQ(evaluate(grow("XXX"), crowded).trial.outcome, Outcome::refused);
    EXPECT_HOLDS(cause({"contest.game=most"}), "there is no food");
    EXPECT_EQ(run_trial(grow("X"), settings_with({"home.distance=5"}).simulation, 1).outcome, Outcome::refused);
}

TEST(Aims, AreWhatNewReceptorsSense) {
    const auto mutants = [](const std::string& aims) {
        const Settings settings =
            settings_with({"mutation.nodes=|,Sin,TanH,Linear,Mult,Bearing", "mutation.rates.reflex=1000", aims});
        std::string all;
        for (Rng rng{1}; all.size() < 5000;)
            all += must(mutate("XX[Sin][|,-1:0.5]", 1, settings.variation, rng)).genotype;
        return all;
    };
    EXPECT_FALSE(holds(mutants("seed=1"), "of:"));
    const std::string both = mutants("mutation.aims=home,target");
    EXPECT_HOLDS(both, "of:home");
    EXPECT_HOLDS(both, "of:target");
    EXPECT_FALSE(holds(both, "of:food"));
}

TEST(Aims, ASecondOneJoinsTheReflexThatIsThere) {
    const Settings settings =
        settings_with({"mutation.nodes=TanH,Linear,Mult,Bearing", "mutation.rates.reflex=1e6", "mutation.aims=home"});
    for (const std::string_view parent :
         {"X[Bearing,rz:1.5][TanH,-1:2]X[|,-1:1]",
          "//segments\nsegment {\n eye: Bearing rz=1.5\n turn: TanH +2*eye\n}\nsegment {\n swing +20*turn\n}"}) {
        int joined = 0;
        for (int seed = 0; seed < 50; ++seed) {
            Rng rng(seed);
            const Brain brain = must(mutate(parent, 1, settings.variation, rng)).model.brain;
            std::map<int, std::set<double>> aims;  // That feed each node.
            for (const Connection& c : brain.connections) {
                if (brain.neurons[c.source].class_name == "Bearing")
                    aims[c.target].insert(brain.neurons[c.source].parameters[0]);
            }
            joined += std::ranges::any_of(aims, [](const auto& node) { return node.second.size() == 2; }) ? 1 : 0;
        }
        EXPECT_NEAR(joined, 35, 10) << parent;
    }
}

}  // namespace
}  // namespace phasmid::test
