#include <bit>

#include <gtest/gtest.h>

#include "engine/score/evaluation.h"
#include "engine/settings/experiment.h"
#include "engine/trial/one_life.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

using Bits = std::vector<std::uint64_t>;

/// All that can be seen of a life as it ends, down to the sign of a zero.
Bits bits_of(const Trial& trial) {
    const TrialResult result = trial.result();
    Bits bits{static_cast<std::uint64_t>(result.outcome), static_cast<std::uint64_t>(result.physics_steps)};
    const auto add = [&](double number) { bits.push_back(std::bit_cast<std::uint64_t>(number)); };
    for (const MeasureInfo& measure : measure_table()) add(measure.in(result.measures));
    if (!trial.is_stable()) return bits;
    const BodyState state = trial.creature().body().state();
    for (const BodyState::Link& link : state.links) {
        for (const Vec3& v : {link.centre, link.velocity, link.spin, link.frame[0], link.frame[1]}) {
            for (int axis = 0; axis < 3; ++axis) add(v[axis]);
        }
    }
    for (const BodyState::Joint& joint : state.joints) {
        for (const double number : {joint.angle[0], joint.angle[1], joint.command[0], joint.command[1]}) add(number);
    }
    return bits;
}

/// Of many shapes: with a loop, with joints that point backwards, with no joint and with no body.
std::vector<Model> menagerie() {
    std::vector<Model> models{
        grow("X"), grow("//0\np:"), grow("//0\nn:d=Sin"),
        grow("//0\np:\np:1\np:1,1\np:0,1,0.5\nj:0,1\nj:2,1\nj:2,3\nj:3,0\nn:d=Sin\nn:j=0,d=|\nn:j=1,d=@\nn:j=2,d=|\n"
             "c:1,0,0.3\nc:2,0,-0.2\nc:3,0,0.2"),
        grow("X[Rnd][Delay,-1:1,t:7][S][T][Eye]X[Integrator,-4:1,-3:2][|,-1:1,-2:1](X[Ch,-2:1,-4:1][@,-1:1],X)")};
    Rng rng{7};
    const VariationSettings variation;
    for (int i = 0; i < 14; ++i) models.push_back(must(mutate(quadruped, 3 * i, variation, rng)).model);
    return models;
}

struct LaneWorld {
    std::string name;
    std::vector<std::string> changes;
};

class Lanes : public testing::TestWithParam<LaneWorld> {};

TEST_P(Lanes, GiveALifeTheBitsThatItHasAloneInBullet) {
    const std::vector<Model> models = menagerie();
    std::vector<SimulationSettings> worlds;
    std::vector<Bits> alone;
    for (std::size_t i = 0; i < models.size(); ++i) {
        Settings settings = settings_with({"trial.settle=1", "trial.still_time=0.1", "trial.still_distance=0.05"});
        for (const std::string& change : GetParam().changes) ASSERT_TRUE(apply_assignment(settings, change)) << change;
        SimulationSettings& world = worlds.emplace_back(settings.simulation);
        world.trial.duration = i == 6 ? 9 : 0.5 + 0.1 * static_cast<double>(i);
        world.world.gravity += 0.2 * static_cast<double>(i % 3);
        set_layout(world, static_cast<std::int64_t>(i % 4));
        Trial trial{models[i], world, i, Detail::all_neurons, static_cast<int>(i % 2)};
        while (!trial.is_over()) trial.step();
        alone.push_back(bits_of(trial));
    }
    EXPECT_NE(alone[6], alone[7]);

    Rng rng{1};
    for (int widest = 0; widest <= static_cast<int>(best_instructions()); ++widest) {
        for (const int threads : {1, 3}) {
            std::vector<Bits> together(models.size());
            Errands errands;
            for (std::size_t i = 0; i < models.size(); ++i) {
                errands.push_back(one_life(models[i], worlds[i], i, static_cast<int>(i % 2), {},
                                           [&bits = together[i]](const Trial& trial) { bits = bits_of(trial); }));
                std::swap(errands.back(), errands[rng.below(errands.size())]);
            }
            run_errands(std::move(errands), {threads, Instructions{widest}});
            for (std::size_t i = 0; i < models.size(); ++i)
                EXPECT_EQ(together[i], alone[i]) << "creature " << i << " with " << name_of(Instructions{widest});
        }
    }
}

const std::vector<LaneWorld>& lane_worlds() {
    static const std::vector<LaneWorld> worlds{
        {"flat", {"physics.substeps=[2,3]"}},
        {"hills", {"terrain.map=r*0.4 9 9", "terrain.size=7", "terrain.ring=false", "terrain.border=wrap"}},
        {"blocks", {"terrain.map=r*0.4 9 9", "terrain.size=9", "terrain.style=blocks", "terrain.border=fence"}},
        {"events",
         {"events.shove_times=0.2", "events.failure_times=[0.1, 0.6]", "events.ground_times=0.4",
          "target.motion=flee"}},
        {"springs_events", {"physics.solver=springs", "events.shove_times=0.2", "events.ground_times=0.4"}},
        {"water", {"world.water_level=0.8"}},
        {"elastic", {"physics.sticks=elastic", "legacy.overshoot=true"}},
        {"food", {"food.count=20", "food.spread=3", "energy.start=50", "energy.work_cost=0.1", "energy.starves=true"}},
        {"path", {"path.points=[[0,0,0],[5,1,0]]", "brain.silence=TanH"}},
        {"noise", {"brain.noise=0.05", "brain.speed=1.5"}},
        {"torn", {"physics.tear_gap=0.004"}},
        {"objects", {"balls.count=2", "balls.spread=2", "balls.clearing=0"}},
        {"springs", {"physics.solver=springs"}},
        {"springs_in_a_pond",
         {"physics.solver=springs", "terrain.map=r*0.4 9 9", "terrain.size=9", "terrain.border=wrap",
          "world.water_level=0.3"}},
    };
    return worlds;
}

INSTANTIATE_TEST_SUITE_P(, Lanes, testing::ValuesIn(lane_worlds()), [](const auto& test) { return test.param.name; });

TEST(Errands, GiveEachCreatureTheEvaluationThatItGetsAlone) {
    const std::vector<Model> models = menagerie();
    const Settings settings = settings_with({"trial.duration=1", "trial.repeats=3", "physics.tear_gap=0.01"});
    std::vector<Candidate> candidates{{nullptr, &settings}};
    for (const Model& model : models) candidates.push_back({&model, &settings});
    const std::vector<Evaluation> all = evaluate_all(candidates, {2});
    EXPECT_FALSE(all.front().fitness.front());
    for (std::size_t i = 0; i < models.size(); ++i) {
        if (models[i].parts.empty()) continue;
        std::vector<TrialResult> lives;
        while (lives.size() < 3 && (lives.empty() || is_scored(lives.back().outcome)))
            lives.push_back(run_trial(models[i], settings.simulation, settings.seed, static_cast<int>(lives.size())));
        EXPECT_EQ(all[i + 1].trial, Evaluator{settings}.combine(lives).trial) << i;
    }
}

TEST(Errands, AreAskedForOnlyAsThereIsRoom) {
    const Model model = grow("XX[Sin][|,-1:1]");
    const SimulationSettings world = settings_with({"trial.settle=0", "trial.duration=0.05"}).simulation;
    int asked = 0;
    int done = 0;
    int most_under_way = 0;
    run_errands(
        [&](Errands& errands) {
            errands.push_back(one_life(model, world, 1, 0, {}, [&](const Trial& /*trial*/) { ++done; }));
            most_under_way = std::max(most_under_way, ++asked - done);
            return asked < 3000;
        },
        {});
    EXPECT_EQ(done, 3000);
    EXPECT_LE(most_under_way, 600);
}

}  // namespace
}  // namespace phasmid::test
