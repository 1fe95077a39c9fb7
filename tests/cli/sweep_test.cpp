#include <csignal>
#include <list>

#include <gtest/gtest.h>

#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

class SweepCommand : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    [[nodiscard]] Words sweep_into(const std::string& folder, Words more = {}) const {
        more.insert(more.begin(), {"sweep", scratch.path("sweep.toml"), "--out", scratch.path(folder)});
        return phasmid_command(more);
    }

    [[nodiscard]] Finished sweep(const std::string& folder, const Words& more = {}) const {
        return Process{sweep_into(folder, more)}.wait();
    }

    [[nodiscard]] Words column(const std::string& folder, std::string_view heading) const {
        return csv_column(contents_of(scratch.path(folder + "/results.csv")), heading);
    }

    [[nodiscard]] bool appears(const std::string& name) const {
        return eventually([&] { return std::filesystem::exists(scratch.path(name)); });
    }

    Scratch scratch;
};

TEST_F(SweepCommand, EachRowIsAnOrdinaryRun) {
    write_sweep(scratch,
                "seeds = 2\nsettings.fitness.maximize = 'speed - 9'\n[arms.'=1+1']\n[grid]\nworld.gravity = [2, 9]");
    const Finished finished = sweep("out");
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(column("out", "arm"), Words(4, "'=1+1"));
    EXPECT_EQ(column("out", "world.gravity"), (Words{"2", "2", "9", "9"}));
    EXPECT_EQ(column("out", "seed"), (Words{"1", "2", "1", "2"}));
    EXPECT_EQ(column("out", "status"), Words(4, "finished"));

    run_phasmid({"run", scratch.path("brief.toml"), "--out", scratch.path("alone"), "--seed", "2", "--set",
                 "world.gravity=9", "--set", "fitness.maximize=speed - 9"});
    const double alone = parse_json(contents_of(scratch.path("alone/summary.json")))["best_fitness"].number;
    EXPECT_EQ(parse_real(column("out", "best_fitness").at(3)), alone);
    EXPECT_EQ(*parse_real(column("out", "speed").at(3)) - 9, alone);
    EXPECT_EQ(contents_of(scratch.path("out/" + column("out", "folder").at(3) + "/best.gen")),
              contents_of(scratch.path("alone/best.gen")));
}

TEST_F(SweepCommand, GrowsByMoreSeedsAndEvaluationsButByNoOtherChange) {
    write_sweep(scratch, "seeds = 2");
    ASSERT_EQ(sweep("grown").status, 0);
    write_sweep(scratch, "seeds = 3\nsettings.search.evaluations = 45");
    ASSERT_EQ(sweep("grown").status, 0);
    ASSERT_EQ(sweep("direct").status, 0);
    EXPECT_EQ(column("grown", "evaluations"), Words(3, "45"));
    EXPECT_EQ(column("grown", "best_fitness"), column("direct", "best_fitness"));

    const Finished changed = sweep("grown", {"--set", "search.population=11"});
    EXPECT_EQ(changed.status, 1);
    EXPECT_HOLDS(changed.err, "`search.population` has changed");
    EXPECT_HOLDS(sweep("grown", {"--set", "search.evaluations=40"}).err, "already made 45");

    write_sweep(scratch, "arms.other.search.evaluations = 5");
    ASSERT_EQ(sweep("grown").status, 0);
    EXPECT_EQ(column("grown", "arm"), (Words{"other", "base", "base", "base"}));
}

TEST_F(SweepCommand, ShardsShareAFolderThatNeedsNoOtherFile) {
    write_sweep(scratch, "seeds = 8");
    ASSERT_EQ(sweep("whole").status, 0);
    std::list<Process> shards;
    for (const auto* shard : {"1/4", "2/4", "0/4"}) shards.emplace_back(sweep_into("parts", {"--shard", shard}));
    for (Process& shard : shards) EXPECT_EQ(shard.wait().status, 0);
    EXPECT_EQ(column("parts", "evaluations"), (Words{"30", "30", "0", "30", "30", "30", "0", "30"}));
    EXPECT_EQ(column("parts", "status").at(2), "missing");

    std::filesystem::remove(scratch.path("brief.toml"));
    std::filesystem::rename(scratch.path("parts"), scratch.path("moved"));
    EXPECT_EQ(run_phasmid({"sweep", scratch.path("moved")}).status, 0);
    EXPECT_EQ(column("moved", "best_fitness"), column("whole", "best_fitness"));
    EXPECT_EQ(sweep("whole", {"--shard", "5/4"}).status, 2);
}

TEST_F(SweepCommand, KilledItEndsAsTheUnbrokenSweep) {
    write_sweep(scratch, "seeds = 4\nsettings.search.evaluations = 200");
    ASSERT_EQ(sweep("unbroken", {"--threads", "3"}).status, 0);
    for (const std::string moment :
         {".turn", "runs/base/seed-1", "runs/base/seed-2/run.sqlite", "runs/base/seed-3/summary.json"}) {
        const Process doomed{sweep_into("killed", {"--threads", "1"})};
        ASSERT_TRUE(appears("killed/" + moment));
    }
    ASSERT_EQ(sweep("killed").status, 0);
    EXPECT_EQ(column("killed", "best_fitness"), column("unbroken", "best_fitness"));
}

TEST_F(SweepCommand, StopsOnASignalOrInTimeAndLeavesABusyRunAlone) {
    write_sweep(scratch, "seeds = 2\nsettings.search.evaluations = 1000000000");
    Process endless{sweep_into("out", {"--threads", "1"})};
    ASSERT_TRUE(appears("out/runs/base/seed-1/summary.json"));
    const Finished second = sweep("out", {"--shard", "1/2"});
    EXPECT_EQ(second.status, 3);
    EXPECT_HOLDS(second.err, "another process is writing");

    endless.send(SIGTERM);
    EXPECT_EQ(endless.wait().status, 3);
    EXPECT_EQ(column("out", "status"), (Words{"unfinished", "missing"}));
    EXPECT_EQ(sweep("out", {"--time-limit", "0.2s"}).status, 3);
}

TEST_F(SweepCommand, TouchesNothingUnlessAllIsWell) {
    write_sweep(scratch, "[arms.good]\n[arms.bad]\nworld.gravity = 'up'");
    EXPECT_EQ(sweep("out").status, 1);
    EXPECT_FALSE(std::filesystem::exists(scratch.path("out")));
    write_sweep(scratch, "");
    EXPECT_HOLDS(sweep("").err, "is not empty, and holds no sweep");
    EXPECT_FALSE(std::filesystem::exists(scratch.path("plan.toml")));
}

TEST_F(SweepCommand, GoesOnFromItsFolderThoughItsStartWasConverted) {
    write_sweep(scratch, "seeds = 2\nsettings.genotype.format = 'f0'");
    ASSERT_EQ(sweep("out", {"--shard", "1/2"}).status, 0);
    const Finished rest = run_phasmid({"sweep", scratch.path("out")});
    EXPECT_EQ(rest.status, 0) << rest.err;
    EXPECT_EQ(column("out", "status"), Words(2, "finished"));
}

}  // namespace
}  // namespace phasmid::test
