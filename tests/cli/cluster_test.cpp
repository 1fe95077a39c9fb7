// A run gives the same result however it is spread out or broken off.
#include <csignal>

#include <gtest/gtest.h>
#include <unistd.h>

#include "base/text.h"
#include "engine/store/folder.h"
#include "tests/support/expect.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// On this machine, over the loopback interface alone.
Words on_three_ranks(const Words& command) {
    const Words as_root = geteuid() == 0 ? Words{"--allow-run-as-root"} : Words{};
    return Words{"mpirun",
                 "-n",
                 "3",
                 "--oversubscribe",
                 "--bind-to",
                 "none",
                 "--mca",
                 "plm_rsh_agent",
                 "false",
                 "--mca",
                 "pml",
                 "ob1",
                 "--mca",
                 "btl",
                 "self,tcp",
                 "--mca",
                 "btl_tcp_if_include",
                 "lo",
                 "--mca",
                 "oob_tcp_if_include",
                 "lo"} +
           as_root + command;
}

#ifdef PHASMID_MPI
#define SKIP_WITHOUT_MPI()                                           \
    if (!holds(Process{{"mpirun", "--version"}}.wait().out, ") 4.")) \
    GTEST_SKIP() << "only Open MPI 4 can be kept to the loopback interface"
#else
#define SKIP_WITHOUT_MPI() GTEST_SKIP() << "built without MPI"
#endif

class SpreadRun : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Words run_into(const std::string& folder, int evaluations = 1500,
                                 const std::string& algorithm = "adaptive") const {
        if (algorithm == "sumo" || algorithm == "chase") return contest_into(folder, evaluations, algorithm);
        Words words = phasmid_command({"run", source_path("experiments/walk.toml"), "--out", scratch.path(folder)});
        for (const std::string& assignment :
             Words{"search.algorithm=" + algorithm,
                   algorithm == "adaptive" ? "search.batch=32" : "search.population=24", "trial.duration=1",
                   "trial.settle=0", "physics.substeps=[2,2]", "search.evaluations=" + std::to_string(evaluations),
                   algorithm == "nsga2" ? R"(fitness.maximize=["speed", "-work"])" : "seed=1"})
            words = words + Words{"--set", assignment};
        return words;
    }

    /// Bouts that are short, and begin near enough for contact.
    [[nodiscard]] Words contest_into(const std::string& folder, int evaluations, const std::string& game) const {
        Words words =
            phasmid_command({"run", source_path("experiments/" + game + ".toml"), "--out", scratch.path(folder)});
        for (const std::string& assignment :
             Words{"search.stages=false", "search.round=50", "trial.duration=0.4", "trial.settle=0", "trial.repeats=1",
                   "physics.substeps=1", "contest.gap=0.1", "coevolution.opponents=2", "genotype.max_parts=6",
                   "search.evaluations=" + std::to_string(evaluations)})
            words = words + Words{"--set", assignment};
        return words;
    }

    [[nodiscard]] Words resume(const std::string& folder) const {
        return phasmid_command({"resume", scratch.path(folder)});
    }

    [[nodiscard]] std::vector<ScoredChild> children(const std::string& folder) const {
        return must(must(read_run(scratch.path(folder))).record.children_after(0));
    }

    [[nodiscard]] bool has_saved(const std::string& folder) const {
        return eventually([&] { return std::filesystem::exists(scratch.path(folder + "/summary.json")); });
    }

    static void expect_status(const Words& command, int status) {
        const Finished finished = Process{command}.wait();
        EXPECT_EQ(finished.status, status) << finished.err;
    }

    void expect_same(const std::string& a, const std::string& b) const {
        EXPECT_TRUE(children(a) == children(b));
        for (const std::string file : {"/progress.csv", "/best.gen"})
            EXPECT_EQ(contents_of(scratch.path(a + file)), contents_of(scratch.path(b + file)));
    }

    /// After a run has been broken off, its first part is that of an unbroken one, and it goes on as that does.
    void expect_to_go_on(const std::string& folder) const {
        const int total = static_cast<int>(children(folder).size()) + 300;
        expect_status(resume(folder) + Words{"--set", "search.evaluations=" + std::to_string(total)}, 0);
        expect_status(run_into("unbroken", total), 0);
        expect_same(folder, "unbroken");
    }

    Scratch scratch;
};

INSTANTIATE_TEST_SUITE_P(Algorithms, SpreadRun, testing::Values("adaptive", "ga", "steady", "nsga2", "map-elites"));
INSTANTIATE_TEST_SUITE_P(Contests, SpreadRun, testing::Values("sumo", "chase"));

TEST_P(SpreadRun, IsTheSameOnThreeRanks) {
    SKIP_WITHOUT_MPI();
    expect_status(run_into("alone", 1500, GetParam()) + Words{"--threads", "1"}, 0);
    const Finished spread =
        Process{on_three_ranks(run_into("spread", 1500, GetParam()) + Words{"--threads", "2"})}.wait();
    ASSERT_EQ(spread.status, 0) << spread.err;
    EXPECT_HOLDS(spread.err, "6 threads in 3 processes");
    EXPECT_EQ(spread.out.find("Champion"), spread.out.rfind("Champion"));
    expect_same("alone", "spread");
}

TEST_P(SpreadRun, IsTheSameIfKilledAtTwentyRandomMoments) {
    expect_status(run_into("unbroken", 2500, GetParam()), 0);
    {
        const Process first{run_into("killed", 2500, GetParam())};
        ASSERT_TRUE(has_saved("killed"));
    }
    Rng rng{1};
    for (int kill = 1; kill < 20; ++kill) {
        const Process again{resume("killed") + Words{"--threads", "1"}};
        usleep(static_cast<useconds_t>(rng.uniform(5e3, 1e5)));
    }
    EXPECT_LT(children("killed").size(), 2500U);
    expect_status(resume("killed"), 0);
    expect_same("unbroken", "killed");
}

TEST_F(SpreadRun, ResumesAfterLosingARank) {
    SKIP_WITHOUT_MPI();
    const std::string note_rank = R"(echo $$ > "$0$OMPI_COMM_WORLD_RANK"; exec "$@")";
    Process job{on_three_ranks(Words{"sh", "-c", note_rank, scratch.path("rank")} + run_into("run", 100000000))};
    ASSERT_TRUE(has_saved("run"));
    kill(static_cast<pid_t>(parse_integer(trim(contents_of(scratch.path("rank2")))).value()), SIGKILL);
    EXPECT_NE(job.wait().status, 0);
    ASSERT_TRUE(eventually([&] { return reopen_run(scratch.path("run")).has_value(); }));
    expect_to_go_on("run");
}

TEST_F(SpreadRun, ReportsBadInputOnceAndEnds) {
    SKIP_WITHOUT_MPI();
    const Finished failed = Process{on_three_ranks(run_into("run") + Words{"--set", "sed=1"})}.wait();
    EXPECT_EQ(failed.status, 1);
    EXPECT_HOLDS(failed.err, "no setting `sed`");
    EXPECT_EQ(failed.err.find("no setting"), failed.err.rfind("no setting"));
}

TEST_F(SpreadRun, SavesAndStopsAtItsTimeLimit) {
    expect_status(run_into("run", 100000000) + Words{"--time-limit", "1"}, 3);
    expect_to_go_on("run");
}

TEST_F(SpreadRun, SavesAndStopsOnSigterm) {
    Process endless{run_into("run", 100000000)};
    ASSERT_TRUE(has_saved("run"));
    endless.send(SIGTERM);
    EXPECT_EQ(endless.wait().status, 3);
    expect_to_go_on("run");
}

TEST_F(SpreadRun, SaysWhenThereIsNoRoomAndResumes) {
    const Finished full =
        Process{Words{"sh", "-c", R"(ulimit -f 600; exec "$@")", "sh"} + run_into("run", 100000000)}.wait();
    EXPECT_EQ(full.status, 3);
    EXPECT_HOLDS(full.err, "run.sqlite");
    EXPECT_HOLDS(full.err, "free space");
    expect_to_go_on("run");
}

}  // namespace
}  // namespace phasmid::test
