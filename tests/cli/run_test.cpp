#include <csignal>

#include <gtest/gtest.h>

#include "base/text.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

class RunCommand : public testing::Test {
protected:
    [[nodiscard]] std::vector<std::string> run_into(const std::string& folder, int evaluations) const {
        return phasmid_command({"run", source_path("experiments/walk.toml"), "--out", scratch.path(folder), "--set",
                                "trial.duration=8", "--set", "search.evaluations=" + std::to_string(evaluations)});
    }

    [[nodiscard]] Json summary(const std::string& folder) const {
        return parse_json(contents_of(scratch.path(folder + "/summary.json")));
    }

    [[nodiscard]] bool has_saved(const std::string& folder) const {
        return eventually([&] { return std::filesystem::exists(scratch.path(folder + "/summary.json")); });
    }

    Scratch scratch;
};

TEST_F(RunCommand, LeavesAFolderWhoseChampionsReplayToTheLastBit) {
    const Finished finished = Process{run_into("my run", 400)}.wait();
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_HOLDS(finished.err, "400/400  best ");
    EXPECT_FALSE(holds(finished.err, "\x1b"));
    EXPECT_HOLDS(finished.out, summary("my run")["best_genotype"].text);
    EXPECT_HOLDS(finished.out, "phasmid eval '" + scratch.path("my run") + "'");
    EXPECT_EQ(summary("my run")["evaluations"].number, 400);

    const std::vector<PoolEntry> stored = must(read_source(scratch.path("my run/best.gen"))).entries;
    const std::vector<Json> replayed = parse_json_lines(run_phasmid({"eval", scratch.path("my run"), "--json"}).out);
    ASSERT_EQ(replayed.size(), stored.size());
    EXPECT_EQ(replayed.at(0)["fitness"].number, summary("my run")["best_fitness"].number);
    for (std::size_t i = 0; i < stored.size(); ++i) {
        EXPECT_EQ(replayed[i]["fitness"].number, parse_real(stored[i].object.find("fitness")->value));
    }
}

TEST_F(RunCommand, NumbersItsFolders) {
    const auto command =
        phasmid_command({"run", source_path("experiments/tall.toml"), "--set", "search.evaluations=5"});
    for (int i = 0; i < 2; ++i) EXPECT_EQ((Process{command, "", scratch.path()}.wait().status), 0);
    EXPECT_EQ(summary("runs/tall-2")["evaluations"].number, 5);
}

TEST_F(RunCommand, RefusesASecondWriterAndStopsCleanlyOnCtrlC) {
    Process endless{run_into("run", 100000000)};
    ASSERT_TRUE(has_saved("run"));
    const Finished second = run_phasmid({"resume", scratch.path("run")});
    EXPECT_EQ(second.status, 1);
    EXPECT_HOLDS(second.err, "another process is writing");
    EXPECT_EQ(run_phasmid({"check", scratch.path("run")}).status, 0);

    endless.send(SIGINT);
    const Finished stopped = endless.wait();
    EXPECT_EQ(stopped.status, 3);
    EXPECT_HOLDS(stopped.err, "phasmid resume");
    EXPECT_EQ(summary("run")["finished"].number, 0);
}

TEST_F(RunCommand, SavesInTheMiddleOfALongGeneration) {
    std::vector<std::string> command = run_into("run", 1000000);
    command.insert(command.end(), {"--set", "search.batch=100000"});
    const Process running{command};
    ASSERT_TRUE(has_saved("run"));
    EXPECT_LT(summary("run")["evaluations"].number, 100000);
}

TEST_F(RunCommand, ALostRecordDoesNotCostTheChampions) {
    ASSERT_EQ(Process{run_into("run", 50)}.wait().status, 0);
    const std::string champions = contents_of(scratch.path("run/best.gen"));
    std::filesystem::remove(scratch.path("run/run.sqlite"));
    EXPECT_EQ(run_phasmid({"resume", scratch.path("run"), "--set", "search.evaluations=1"}).status, 1);
    EXPECT_EQ(contents_of(scratch.path("run/best.gen")), champions);
}

TEST_F(RunCommand, ResumeMayChangeOnlyTheBudget) {
    ASSERT_EQ(Process{run_into("run", 50)}.wait().status, 0);
    EXPECT_HOLDS(run_phasmid({"resume", scratch.path("run"), "--set", "world.gravity=1"}).err,
                 "`world.gravity` cannot change");
    EXPECT_EQ(run_phasmid({"resume", scratch.path("run"), "--set", "search.evaluations=90"}).status, 0);
    EXPECT_EQ(summary("run")["evaluations"].number, 90);
    EXPECT_HOLDS(run_phasmid({"resume", scratch.path("run"), "--set", "search.evaluations=10"}).err, "already made 90");
}

}  // namespace
}  // namespace phasmid::test
