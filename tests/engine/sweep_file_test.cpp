#include "engine/run/sweep/sweep_file.h"

#include <gtest/gtest.h>

#include "engine/run/sweep/plan_file.h"
#include "engine/settings/experiment.h"
#include "tests/support/expect.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

class SweepFile : public testing::Test {
protected:
    Result<SweepPlan> load(const std::string& rest, const SettingLayers& layers = {}) {
        return load_sweep(write_sweep(scratch, rest), layers, warnings);
    }

    Scratch scratch;
    std::vector<Diagnostic> warnings;
};

TEST_F(SweepFile, GivesEveryArmAtEveryPointOfTheGrid) {
    const SweepPlan plan =
        must(load("seeds = [7, 3]\n[settings]\nsearch.evaluations = 50\nsearch.tournament = 9\n"
                  "[arms.soft]\nsearch.tournament = 2\n[arms.hard]\n"
                  "[grid]\nworld.gravity = [1.62, 9]\n'search.population' = [4, 8, 16]\n"));
    ASSERT_EQ(plan.size(), 12);
    EXPECT_EQ(plan[1].name(), "soft, world.gravity=1.62, search.population=8");
    EXPECT_EQ(plan[1].folder(3), "runs/soft/search.population=8/world.gravity=1.62/seed-3");
    EXPECT_EQ(plan[1].seeds, (std::vector<std::int64_t>{3, 7}));
    EXPECT_EQ(plan[1].settings.search.population, 8);
    EXPECT_EQ(plan[1].settings.search.tournament, 2);
    EXPECT_EQ(plan[11].settings.search.tournament, 9);
    EXPECT_EQ(plan[11].settings.search.evaluations, 50);
    EXPECT_EQ(plan[11].settings.simulation.trial.duration, 0.25);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(SweepFile, FindsFilesBesideItAndThenAmongTheShippedOnes) {
    scratch.write("start.gen", "XXX");
    const SweepPlan plan =
        must(load("settings.genotype.start = 'start.gen'\ngrid.experiment = ['brief.toml', 'swim.toml']"));
    EXPECT_EQ(plan.at(0).settings.search.evaluations, 30);
    EXPECT_GT(plan.at(1).settings.search.evaluations, 30);
    EXPECT_EQ(plan.at(1).settings.start, std::vector<std::string>{"XXX"});
    EXPECT_EQ(must(load("arms.own.experiment = 'swim.toml'")).at(0).settings.maximize, plan.at(1).settings.maximize);
}

TEST_F(SweepFile, PointsAtWhatIsWrong) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"seed = 3", "did you mean `seeds`?"},
             {"seeds = 0", "sweep.toml:2:9: error: `seeds` must be a count"},
             {"seeds = [1, 1]", "sweep.toml:2:13: error: seed 1 is listed twice"},
             {"[settings]\nseed = 3", "sweep.toml:3:1: error: all arms share"},
             {"[arms.a]\nsearch.populaton = 3", "did you mean `search.population`?"},
             {"[arms]\nsearch = 3", "an arm is a table"},
             {"[grid]\nsearch.population = [5, -1]", "sweep.toml:3:25: error: `search.population` must be"},
             {"[grid]\nsearch.population = 5", "needs a list"},
             {"[grid]\nworld.gravity = [1, 1.0]", "listed twice"},
             {"[grid]\nexperiment = ['nowhere.toml']", "sweep.toml:3:15: error: cannot read"},
             {"arms.a.world.gravity = 1\ngrid.world.gravity = [2]", "set by both this arm and [grid]"},
             {"[arms.ga]\n[arms.GA]", "would share a folder"},
             {"[arms.fine]\n[arms.big]\ngenotype.max_parts = 2", "(in `big`)"},
             {"seeds = 100000\n[arms.a]\n[arms.b]", "200000 runs"},
         }) {
        EXPECT_HOLDS(refusal(load(text)), message) << text;
    }
    EXPECT_HOLDS(refusal(load_sweep(scratch.write("empty.toml", ""), {}, warnings)),
                 "empty.toml: error: this sweep file is empty");
}

TEST_F(SweepFile, TheCommandLineGoesOnTopButCannotFlattenAnAxis) {
    const std::string text = "seeds = 3\ngrid.world.gravity = [1, 2]";
    const SweepPlan plan = must(load(text, {.assignments = {"search.evaluations=7"}}));
    EXPECT_EQ(plan.at(1).settings.search.evaluations, 7);
    EXPECT_EQ(runs_of(plan, {.seed = 3}).size(), 2);
    EXPECT_HOLDS(refusal(load(text, {.seed = 4})), "is not one of this sweep's seeds");
    EXPECT_HOLDS(refusal(load(text, {.assignments = {"world.gravity=1"}})), "is an axis of the grid");

    must(load("[arms.a]\n[arms.b]\nworld.gravity = 2", {.assignments = {"world.gravity=1"}}));
    EXPECT_EQ(warnings.at(0).message, "`b` has the same settings as `a`");
}

TEST_F(SweepFile, NoNameLeadsOutOfTheFolderOrToAnothersRuns) {
    const SweepPlan plan = must(load("[arms.'..']\n[arms.'/etc']\n[arms.'a b']\n[arms.'a/b']\n[arms.a_b]\n"));
    for (const Condition& condition : plan) EXPECT_EQ(condition.folder().lexically_normal().parent_path(), "runs");
    EXPECT_EQ(plan.at(4).folder(), "runs/a_b");
    EXPECT_NE(plan.at(2).folder(), plan.at(3).folder());
}

TEST_F(SweepFile, ThePlanReadsBackAndRefusesANewerFormat) {
    const SweepPlan plan = must(load("seeds = 2\n[arms.'say \"hi\"']\n[grid]\nphysics.substeps = [2, [2, 5]]"));
    const SweepPlan again = must(parse_plan(write_plan(plan), "plan.toml"));
    EXPECT_EQ(again.at(1).name(), "say \"hi\", physics.substeps=[2, 5]");
    EXPECT_EQ(write_experiment(again.at(1).settings), write_experiment(plan.at(1).settings));
    EXPECT_EQ(again.at(1).seeds, plan.at(1).seeds);
    EXPECT_HOLDS(refusal(parse_plan("format = 3", "plan.toml")), "use a newer Phasmid");
    EXPECT_HOLDS(refusal(parse_plan("format = 1\n[[conditions]]", "plan.toml")), "plan.toml is damaged");
}

}  // namespace
}  // namespace phasmid::test
