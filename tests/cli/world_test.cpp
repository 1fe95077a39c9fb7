// Ecosystems through the real program.
#include <algorithm>
#include <csignal>
#include <thread>

#include <gtest/gtest.h>

#include "engine/store/folder.h"
#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

class WorldRuns : public testing::Test {
protected:
    Words command(const std::string& name, const std::string& seconds, const Words& more = {}) {
        Words words{"run", source_path("experiments/ecosystem.toml"), "--out", scratch.path(name)};
        for (const std::string& change :
             Words{"ecosystem.founders=16", "ecosystem.max_population=24", "ecosystem.duration=" + seconds})
            words.insert(words.end(), {"--set", change});
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    std::string lives_in(const std::string& name) {
        std::string text;
        must(must(read_run(scratch.path(name)))
                 .record.database()
                 .run("SELECT id || ' ' || died || ' ' || cause || genotype FROM lives ORDER BY id", {},
                      [&](Row row) { text += row.text(); }));
        return text;
    }

    void expect_same_world(const std::string& a, const std::string& b) {
        for (const char* file : {"/progress.csv", "/species.csv", "/best.gen", "/latest.world"})
            EXPECT_TRUE(contents_of(scratch.path(a + file)) == contents_of(scratch.path(b + file))) << file;
        EXPECT_NE(lives_in(a), "");
        EXPECT_TRUE(lives_in(a) == lives_in(b));
    }

    Scratch scratch;
};

TEST_F(WorldRuns, EndAlikeWhetherStoppedKilledOrExtended) {
    ASSERT_EQ(run_phasmid(command("whole", "300")).status, 0);

    ASSERT_EQ(run_phasmid(command("parts", "60")).status, 0);
    const Words resume{"resume", scratch.path("parts"), "--set", "ecosystem.duration=300"};
    for (const int signal : {SIGTERM, SIGKILL, SIGINT, SIGKILL, SIGTERM}) {
        Process process{phasmid_command(resume)};
        ASSERT_TRUE(eventually([&] { return holds(process.err(), "real time") || holds(process.err(), "has ended"); }));
        std::this_thread::sleep_for(std::chrono::milliseconds{30});
        process.send(signal);
        process.wait();
    }
    ASSERT_EQ(run_phasmid(resume).status, 0);
    expect_same_world("whole", "parts");
    EXPECT_HOLDS(run_phasmid(resume).err, "This run has ended");
    expect_same_world("whole", "parts");
    EXPECT_HOLDS(run_phasmid({"resume", scratch.path("parts"), "--set", "ecosystem.food_growth=1"}).err,
                 "cannot change");
    EXPECT_HOLDS(run_phasmid({"resume", scratch.path("parts"), "--set", "search.evaluations=1"}).err, "cannot change");
}

TEST_F(WorldRuns, OfASweepAreThoseOfSingleRunsAndShareAReport) {
    scratch.write("small.toml",
                  "extends = 'savanna.toml'\n[ecosystem]\nfounders = 60\nmax_age = 15\ncontrol = true\n"
                  "duration = 10\nchanges = ['5 gravity 5']");
    const std::string file =
        scratch.write("s.toml", "experiment = 'small.toml'\nseeds = 2\ngrid.seasons.depth = [0, 1]");
    const Words sweep{"sweep", file, "-o", scratch.path("sweep")};
    ASSERT_EQ(run_phasmid(sweep).status, 0);
    const Finished extended =
        run_phasmid({"sweep", file, "-o", scratch.path("sweep"), "--set", "ecosystem.duration=15"});
    ASSERT_EQ(extended.status, 0);
    EXPECT_HOLDS(extended.err, "0 finished");
    const std::string results = contents_of(scratch.path("sweep/results.csv"));
    EXPECT_HOLDS(results, "arm,seasons.depth,seed,status,time,alive,");
    EXPECT_HOLDS(results, "base,1,2,finished,15,");

    ASSERT_EQ(run_phasmid({"run", scratch.path("small.toml"), "-o", scratch.path("one"), "--seed", "2", "--threads",
                           "3", "--set", "seasons.depth=1", "--set", "ecosystem.duration=15"})
                  .status,
              0);
    const std::string twin = "sweep/runs/base/seasons.depth=1/seed-2";
    expect_same_world("one", twin);
    EXPECT_EQ(contents_of(scratch.path("one/control.csv")), contents_of(scratch.path(twin + "/control.csv")));
    EXPECT_HOLDS(contents_of(scratch.path("one/control.gen")), "habitat:thicket");

    ASSERT_EQ(
        run_phasmid({"report", scratch.path("sweep"), "-o", scratch.path("r.html"), "--figures", scratch.path("f")})
            .status,
        0);
    EXPECT_EQ(std::ranges::count(contents_of(scratch.path("f/outcomes.csv")), '\n'), 5);
    EXPECT_HOLDS(contents_of(scratch.path("f/world-1-diets.csv")), "1,plants,");
    EXPECT_HOLDS(contents_of(scratch.path("f/world-1-size.csv")), "control parts");
    EXPECT_HOLDS(contents_of(scratch.path("f/world-1-population.svg")), "5 s: gravity 5");

    std::filesystem::resize_file(scratch.path(twin + "/run.sqlite"), 5000);
    ASSERT_EQ(run_phasmid({"report", scratch.path("sweep"), "-o", scratch.path("r.html")}).status, 0);
    EXPECT_HOLDS(contents_of(scratch.path("r.html")), "seed 2 is unusable");

    const std::string mixed = scratch.write("m.toml", "grid.experiment = ['small.toml', 'walk.toml']");
    EXPECT_HOLDS(run_phasmid({"sweep", mixed, "-o", scratch.path("mixed")}).err, "both searches and ecosystems");
}

TEST_F(WorldRuns, LeaveASummaryCreaturesAndAReport) {
    ASSERT_EQ(run_phasmid(command("<b>", "60")).status, 0);
    const std::string folder = scratch.path("<b>");
    const Json summary = parse_json(contents_of(folder + "/summary.json"));
    EXPECT_GT(summary["generations"].number, 0);
    EXPECT_LT(summary["energy_error"].number, 1e-12);
    for (const std::string& input : {folder, folder + "/latest.world", folder + "/best.gen"})
        EXPECT_EQ(std::ranges::count(run_phasmid({"check", input, "--json"}).out, '\n'), summary["alive"].number);
    EXPECT_HOLDS(contents_of(folder + "/founders.gen"), "mind:starter");
    ASSERT_EQ(run_phasmid(command("heirs", "0", {"--set", "genotype.start=" + folder + "/best.gen"})).status, 0);
    EXPECT_GT(std::ranges::count(contents_of(scratch.path("heirs/founders.gen")), '='), 0);  // A mutated mind.

    ASSERT_EQ(
        run_phasmid({"report", folder, "-o", scratch.path("r.html"), "--figures", scratch.path("figures")}).status, 0);
    const std::string page = contents_of(scratch.path("r.html"));
    EXPECT_HOLDS(page, "Species tree");
    EXPECT_HOLDS(page, "&lt;b&gt;");
    EXPECT_HOLDS(contents_of(scratch.path("figures/temperament.csv")), "aggression");
}

TEST_F(WorldRuns, EndInGoodOrderWhenAllDie) {
    const Finished run =
        run_phasmid(command("famine", "1000", {"--set", "food.count=0", "--set", "energy.idle_cost=20"}));
    EXPECT_EQ(run.status, 0);
    EXPECT_HOLDS(run.out, "All are dead");
    EXPECT_EQ(run_phasmid({"resume", scratch.path("famine")}).status, 0);
    const Words report{"report", scratch.path("famine"), "-o", scratch.path("r.html"), "--figures", scratch.path("f")};
    EXPECT_EQ(run_phasmid(report).status, 0);
    const std::string sizes = contents_of(scratch.path("f/size.csv"));
    EXPECT_HOLDS(sizes, "parts,0,");
    EXPECT_FALSE(holds(sizes, ",0\n"));
    EXPECT_HOLDS(run_phasmid({"eval", scratch.path("famine")}).err, "holds no living creature");
}

TEST_F(WorldRuns, OfASweepHaveNoMeansOnceAllAreDead) {
    scratch.write("famine.toml", "extends = 'ecosystem.toml'\nfood.count = 0\nenergy.idle_cost = 20");
    const std::string file = scratch.write("s.toml", "experiment = 'famine.toml'\nseeds = 1");
    ASSERT_EQ(run_phasmid({"sweep", file, "-o", scratch.path("sweep")}).status, 0);
    const std::string results = contents_of(scratch.path("sweep/results.csv"));
    EXPECT_EQ(csv_column(results, "alive").at(0), "0");
    for (const char* mean : {"generation", "speed", "parts"}) EXPECT_EQ(csv_column(results, mean).at(0), "") << mean;
}

TEST_F(WorldRuns, RefuseBadLayersBeforeMakingAFolder) {
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "ecosystem.temperament=feer 2"})).err, "did you mean `fear`");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "ecosystem.mind=startr"})).err, "ecosystem.mind");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "food.shares=[1, 2]"})).err, "four numbers");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "ecosystem.mind=['full', 'none']"})).err, "for only 1 start");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "terrain.size=20"})).err, "outside the border");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "ecosystem.founder_habitats=water"})).err, "there is none");
    EXPECT_HOLDS(
        run_phasmid(command("a", "5", {"--set", "ecosystem.founder_habitats=water", "--set", "world.water_level=-50"}))
            .err,
        "there is none");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "ecosystem.founder_shares=[]"})).err, "at least one value");
    EXPECT_HOLDS(run_phasmid(command("a", "5", {"--set", "ecosystem.changes=9 fod 1"})).err, "did you mean `food`");
    EXPECT_FALSE(std::filesystem::exists(scratch.path("a")));
}

TEST_F(WorldRuns, TakeAMindFromAFileBesideTheExperiment) {
    scratch.write("sub/mine.txt", "starter\nlobe concept height=3");
    const std::string file =
        scratch.write("sub/e.toml", "extends = 'ecosystem.toml'\n[ecosystem]\nmind = 'mine.txt'\nduration = 0");
    ASSERT_EQ(run_phasmid({"run", file, "--out", scratch.path("a")}).status, 0);
    EXPECT_HOLDS(contents_of(scratch.path("a/experiment.toml")), "height=3");
}

}  // namespace
}  // namespace phasmid::test
