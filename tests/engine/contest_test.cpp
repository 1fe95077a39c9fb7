// The rules of each game, and matches.
#include <set>

#include "engine/score/evaluation.h"
#include "engine/score/match.h"
#include "engine/settings/experiment.h"
#include "engine/settings/opponents.h"
#include "tests/support/expect.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Contests : public BothSolvers {
protected:
    /// On ice, with the first creature sent sliding at the second. With a negative speed, it slides away.
    static Trial charge(std::string_view first, double speed, std::initializer_list<std::string> changes) {
        SimulationSettings settings = world(changes);
        settings.world.friction = settings.world.drag = 0;
        settings.physics.stick_radius = 0.2;
        settings.trial.duration = 6;
        Trial trial{grow(first), settings, 1, Detail::all_neurons};
        trial.settle();
        Body& body = trial.creature().body();
        const Vec3 way = trial.creature(1).body().centre_of_mass() - body.centre_of_mass();
        body.shove(speed * glm::normalize(Vec3{way.x, way.y, 0}));
        while (!trial.is_over()) trial.step();
        return trial;
    }
};

constexpr std::string_view plough = "//0\np:0,0\np:1,1\np:1,-1\nj:0,1\nj:0,2";

TEST_P(Contests, TheyStartApartFacingTheMiddleAndSenseEachOther) {
    Trial trial = born("XXX[Bearing][Bearing,of:home][Near,of:creature]",
                       {"contest.game=sumo", "contest.creatures=3", "contest.opponents=['X', 'XX']"});
    trial.step();
    ASSERT_EQ(trial.arena().creatures.size(), 3U);
    const std::array radii{1.5, 0.5, 1.0};
    for (int i = 0; i < 3; ++i) {
        const int next = (i + 1) % 3;
        const Vec3 place = trial.creature(i).body().mean_position();
        EXPECT_EQ(trial.creature(i).body().part_count(), 1 + 2 * radii[i]);
        EXPECT_GE(glm::distance(place, trial.creature(next).body().mean_position()), radii[i] + radii[next] + 2 - 1e-6);
        EXPECT_NEAR(glm::dot(trial.creature(i).facing(), glm::normalize(Vec2{place})), -1, 1e-3);
    }
    const std::span<const double> outputs = trial.creature().brain().outputs();
    EXPECT_GT(outputs[0], 0.5);
    EXPECT_NEAR(outputs[1], 1, 0.01);
    EXPECT_GT(outputs[2], 0.2);
}

TEST_P(Contests, SumoIsWonByTheLastInTheRing) {
    const Trial pushed =
        charge(plough, 3, {"contest.game=sumo", "contest.opponents=//0\np:", "contest.radius=5", "contest.gap=3"});
    EXPECT_TRUE(pushed.is_decided());
    const Measures winner = pushed.result(0).measures;
    const Measures loser = pushed.result(1).measures;
    EXPECT_EQ(std::tuple(winner["won"], winner["lost"], loser["won"], loser["lost"]), std::tuple(1, 0, 0, 1));
    EXPECT_GT(winner["margin"], 0);
    EXPECT_EQ(loser["margin"], -winner["margin"]);
    EXPECT_EQ(loser["opponent_time"], winner["opponent_time"]);
    EXPECT_NEAR(winner["driven"], 5 - 1.5, 0.01);

    EXPECT_EQ(charge(plough, -3, {"contest.game=sumo"}).result().measures["lost"], 1);
    const Measures idle = charge("X", 0, {"contest.game=sumo"}).result().measures;
    EXPECT_EQ(std::tuple(idle["won"], idle["lost"], idle.lifespan, idle["opponent_time"]), std::tuple(0, 0, 360, 6));
}

TEST_P(Contests, SumoAmongSeveralGoesOnWithoutThoseThatAreOut) {
    const Trial trial = charge("X", -3, {"contest.game=sumo", "contest.creatures=3"});
    EXPECT_EQ(trial.steps(), 360);
    EXPECT_EQ(trial.result(0).measures["lost"], 1);
    EXPECT_EQ(trial.result(1).measures["lost"] + trial.result(1).measures["won"], 0);
}

TEST_P(Contests, AHunterWinsByATouchAndItsPreyByLastingOut) {
    const Trial caught = charge("X", 3, {"contest.game=chase", "contest.side=first", "contest.gap=6.5"});
    const Measures hunter = caught.result().measures;
    EXPECT_EQ(std::tuple(hunter["side"], hunter["won"], caught.result(1).measures["lost"]), std::tuple(1, 1, 1));
    EXPECT_NEAR(hunter["opponent_time"], 2, 0.05);
    EXPECT_NEAR(hunter["opponent_approach"], 6, 0.2);
    EXPECT_NEAR(hunter["margin"], 2 / 3.0, 0.01);

    EXPECT_EQ(charge("X", 3, {"contest.game=chase", "contest.side=second"}).result().measures["lost"], 1);
    const Measures prey = charge("X", -3, {"contest.game=chase", "contest.side=second"}).result().measures;
    EXPECT_EQ(std::tuple(prey["side"], prey["won"], prey.lifespan), std::tuple(2, 1, 360));
    EXPECT_GT(prey["margin"], 0.5);
}

TEST_P(Contests, TheMostOfAnyMeasureCanDecide) {
    const Trial trial = charge("X", -1, {"contest.game=most", "contest.measure=displacement"});
    EXPECT_EQ(trial.result().measures["won"], 1);
    EXPECT_NEAR(trial.result(1).measures["margin"], -6, 0.05);
}

TEST_P(Contests, EachSideHasAHomeOfItsOwnForOneBall) {
    Trial trial = born("X", {"contest.game=most", "contest.measure=brought", "balls.places=[0, 0, 0]",
                             "home.places=[[9, 0, 0], [-9, 0, 0]]"});
    trial.step();
    EXPECT_EQ(trial.creature(0).nearby.home->x, 9);
    EXPECT_EQ(trial.creature(1).nearby.home->x, -9);
}

WITH_BOTH_SOLVERS(Contests);

TEST(Opponents, AreEachMetOnBothSides) {
    const SimulationSettings world = settings_with({"contest.game=chase", "contest.opponents=['X', 'XX']"}).simulation;
    EXPECT_EQ(world.lives(), 2);
    std::set<std::pair<int, double>> met;
    for (int repeat = 0; repeat < 4; ++repeat) {
        const Trial trial{grow("XXX"), world, 1, Detail::working_neurons, repeat};
        met.emplace(trial.creature(1).body().part_count(), trial.result().measures["side"]);
    }
    EXPECT_EQ(met.size(), 4U);
}

TEST(Opponents, KeepTheBodyThatTheirOwnRulesGrow) {
    F1Rules modern;
    modern.set_modern(true);
    ContestSettings contest;
    add_opponent(contest, "LLXCXX", modern);
    const Vec3 tip = must(parse_genotype("LLXCXX", modern)).parts.back().position;
    EXPECT_NEAR(glm::distance(contest.opponents.front().model->parts.back().position, tip), 0, 1e-9);
    EXPECT_GT(glm::distance(grow("LLXCXX").parts.back().position, tip), 0.1);
}

TEST(Opponents, ThatCannotPlayAreRefusedAndSoIsAContestOfOne) {
    Settings settings;
    EXPECT_HOLDS(refusal(apply_assignment(settings, "contest.opponents=['X', 'mine.gen']")),
                 "opponent 2 is no genotype");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "contest.opponents=//0\nn:d=Sin")), "has no body");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "contest.creatures=1")), "at least two creatures");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "contest.measure=eatn")), "did you mean `eaten`");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "contest.measure=won")), "no measure that can decide");
}

TEST(Matches, PlayEachLifeOnBothSidesAsAnEvaluationWould) {
    const std::array models{grow(quadruped), grow("X"), grow("XX")};
    Settings settings =
        settings_with({"contest.game=most", "contest.measure=distance", "trial.duration=1", "trial.repeats=3"});
    const auto table = play_round_robin(models, settings, {});
    EXPECT_EQ(table[0][1], (BoutCount{.wins = 6}));
    EXPECT_EQ(table[2][0], (BoutCount{.losses = 6}));
    EXPECT_EQ(table[1][1], BoutCount{});
    EXPECT_EQ(play_round_robin(models, settings, {3}), table);

    must(apply_assignment(settings, "contest.opponents=XX"));
    double won = 0;
    for (const std::string side : {"first", "second"}) {
        must(apply_assignment(settings, "contest.side=" + side));
        won += 3 * evaluate(models[1], settings).trial.measures["won"];
    }
    EXPECT_NEAR(won, static_cast<double>(table[1][2].wins), 1e-9);
}

TEST(Matches, CountABoutThatBreaksDownAsASpoiltDraw) {
    const std::array models{grow("XXXXXXXX"), grow("X")};
    const Settings settings = settings_with({"contest.game=chase", "terrain.border=fence", "terrain.size=4"});
    EXPECT_EQ(play_round_robin(models, settings, {})[1][0], (BoutCount{.draws = 2, .spoilt = 2}));
}

}  // namespace
}  // namespace phasmid::test
