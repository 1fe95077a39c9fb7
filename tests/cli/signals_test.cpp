// Signals, and others who are at the same folder.
#include <csignal>

#include "engine/store/folder.h"
#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

class Stopping : public InEmptyFolder {
protected:
    /// Returns once it has said `sign`.
    Process& start(const Words& arguments, const std::string& sign) {
        process_.emplace(phasmid_command(arguments), "", scratch.path());
        EXPECT_TRUE(eventually([&] { return holds(process_->err(), sign); })) << process_->err();
        return *process_;
    }

    Finished with_ranks(const std::string& prefix, int rank, const Words& arguments) {
        Words command{"env", prefix + "_SIZE=2", prefix + "_RANK=" + std::to_string(rank)};
        for (const std::string& word : phasmid_command(arguments)) command.push_back(word);
        return Process{command, "", scratch.path()}.wait();
    }

    static constexpr const char* endless = "search.evaluations=1000000000";

private:
    std::optional<Process> process_;
};

TEST_F(Stopping, EverySignalSavesARun) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGXCPU}) {
        const std::string folder = std::to_string(signal);
        Process& run = start({"run", brief(), "--set", endless, "-o", folder}, "gen ");
        run.send(signal);
        EXPECT_EQ(run.wait().status, 3) << signal;
        EXPECT_GT(summary_of(folder)["evaluations"].number, 0);
    }
}

TEST_F(Stopping, ALifeThatWouldTakeHoursIsGivenUpInGoodOrder) {
    Process& run =
        start({"run", brief(), "--set", "trial.duration=86400", "--set", "trial.repeats=1000", "-o", "r"}, "Evolving");
    run.send(SIGTERM);
    const Finished finished = run.wait();
    EXPECT_EQ(finished.status, 3);
    EXPECT_HOLDS(finished.err, "To go on");
    EXPECT_EQ(summary_of("r")["evaluations"].number, 0) << "half a life must not count";
}

TEST_F(Stopping, AWorldThatIsFarFromACheckpointStaysAsItWasSaved) {
    Process& run = start({"run", "ecosystem.toml", "--set", "ecosystem.checkpoint_interval=3600", "-o", "r"}, "Living");
    ASSERT_TRUE(eventually([&] { return exists("r/summary.json"); }));
    run.send(SIGTERM);
    const Finished finished = run.wait();
    EXPECT_EQ(finished.status, 3);
    EXPECT_HOLDS(finished.err, "To go on");
    EXPECT_EQ(summary_of("r")["simulated_seconds"].number, 0);
}

TEST_F(Stopping, ACommandWithNothingToSaveEndsByTheSignal) {
    Process& eval = start({"eval", "champions.gen", "--set", "trial.duration=86400"}, "note");
    eval.send(SIGUSR1);
    EXPECT_EQ(eval.wait().status, -SIGUSR1);
}

TEST_F(Stopping, AReaderHoldsUpSavingButNotTheRun) {
    Process& run = start({"run", brief(), "--set", endless, "-o", "r"}, "gen ");
    ASSERT_TRUE(eventually([&] { return exists("r/summary.json"); }));
    std::int64_t seen = 0;
    {
        RunFolder reader = must(read_run(scratch.path("r")));
        must(reader.record.database().run("BEGIN"));
        seen = must(reader.record.generations()).back().evaluations;
        EXPECT_TRUE(eventually([&] { return holds(run.err(), "another program is reading"); }));
        output_of({"check", "r"});
    }
    EXPECT_TRUE(eventually([&] { return summary_of("r")["evaluations"].number > static_cast<double>(seen); }));
    run.send(SIGTERM);
    EXPECT_EQ(run.wait().status, 3);
    EXPECT_EQ(must(must(read_run(scratch.path("r"))).record.children_after(0)).size(),
              summary_of("r")["evaluations"].number);
}

TEST_F(Stopping, RanksOfASweepAreShardsAndThoseOfAnotherLauncherDoNotRepeatARun) {
    scratch.write("s.toml", "experiment = '" + brief() + "'\nseeds = 2");
    EXPECT_EQ(with_ranks("OMPI_COMM_WORLD", 1, {"sweep", "s.toml", "-o", "s"}).status, 0);
    EXPECT_TRUE(exists("s/runs/base/seed-2") && !exists("s/runs/base/seed-1"));
    const Finished refused = with_ranks("PMI", 1, {"run", "brief.toml", "-o", "r"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_HOLDS(refused.err, "mpirun");
    EXPECT_FALSE(exists("r"));
    EXPECT_EQ(with_ranks("PMI", 1, {"run", "brief.toml", "-o", "r", "--alone"}).status, 0);
}

TEST_F(Stopping, ThousandsOfThreadsAreNoMoreThanCanBeUsed) {
    const Finished finished = phasmid({"run", brief(), "--threads", "4096", "--set", "search.batch=4096"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_FALSE(holds(finished.err, "4096 threads"));
}

}  // namespace
}  // namespace phasmid::test
