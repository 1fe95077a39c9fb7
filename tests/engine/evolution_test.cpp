#include "engine/run/evolution.h"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/run/prepare.h"
#include "engine/run/sweep/sweep_file.h"
#include "engine/search/population_search.h"
#include "engine/settings/experiment.h"
#include "engine/settings/shipped.h"
#include "engine/settings/unread.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

class Runs : public testing::Test {
protected:
    RunFolder create(const std::string& name, std::initializer_list<std::string> changes = {}) {
        Settings settings = settings_with({"search.algorithm=ga", "search.population=20", "search.evaluations=250",
                                           "trial.duration=2", "trial.settle=1"});
        for (const std::string& change : changes) must(apply_assignment(settings, change));
        std::vector<Diagnostic> warnings;
        return must(create_run(scratch.path(name), must(prepare_run(settings, warnings))));
    }

    void expect_same_run(RunFolder& a, RunFolder& b) {
        EXPECT_TRUE(must(a.record.children_after(0)) == must(b.record.children_after(0)));
        for (const char* file : {"progress.csv", "best.gen", "experiment.toml"})
            EXPECT_EQ(contents_of(a.path / file), contents_of(b.path / file));
    }

    Scratch scratch;
};

TEST_F(Runs, AreTheSameOnAnyNumberOfThreads) {
    for (const std::string format : {"f1", "f0"}) {
        RunFolder one = create(format + "-one", {"genotype.format=" + format});
        RunFolder three = create(format + "-three", {"genotype.format=" + format});
        must(evolve(one, {.threads = 1}));
        must(evolve(three, {.threads = 3}));
        expect_same_run(one, three);
    }
}

TEST_F(Runs, GoOnExactlyAfterAStopOrAnExtension) {
    RunFolder unbroken = create("unbroken");
    must(evolve(unbroken, {}));
    {
        RunFolder broken = create("broken", {"search.evaluations=107"});
        const std::stop_source stop;
        const auto report = [&](const Progress& progress) {
            if (progress.generation.number == 2 && progress.generation.is_complete) stop.request_stop();
        };
        EXPECT_EQ(must(evolve(broken, {.stop = stop.get_token(), .report = report})).generation.evaluations, 56);
        EXPECT_FALSE(must(evolve(broken, {})).generation.is_complete);
        Settings extended = broken.settings;
        extended.search.evaluations = 250;
        must(set_budget(broken, extended));
    }
    RunFolder resumed = must(reopen_run(scratch.path("broken")));
    must(evolve(resumed, {}));
    expect_same_run(unbroken, resumed);
}

TEST_F(Runs, RecordEveryCreatureSoThatItCanBeReplayed) {
    RunFolder run = create("run", {"seed=5"});
    const Progress end = must(evolve(run, {}));
    const std::vector<ScoredChild> children = must(must(read_run(run.path)).record.children_after(0));
    ASSERT_EQ(children.size(), 250U);
    EXPECT_EQ(children[0].individual.operators, "start");
    for (const ScoredChild& child : children) {
        ASSERT_EQ(run_trial(grow(child.individual.genotype), run.settings.simulation, 5), child.trial);
        EXPECT_LE(child.individual.fitness, end.champion->individual.fitness);
        EXPECT_EQ(child.parents[0] == 0, child.generation == 0);
        EXPECT_TRUE(child.parents[0] == 0 || children[child.parents[0] - 1].generation < child.generation);
        EXPECT_TRUE(!child.individual.operators.starts_with("crossover") || child.parents[1] != 0);
    }
    EXPECT_GT(end.champion->generation, 0);
}

TEST_F(Runs, EndEvenIfNothingGetsAFitness) {
    RunFolder run = create("run", {"fitness.maximize=1/eaten", "search.evaluations=50"});
    const Progress end = must(evolve(run, {}));
    EXPECT_EQ(end.generation.evaluations, 50);
    EXPECT_FALSE(end.champion);
}

TEST_F(Runs, HaveOneWriterAndAreNeverOverwritten) {
    {
        const RunFolder writer = create("run");
        EXPECT_HOLDS(refusal(reopen_run(writer.path)), "another process is writing");
        EXPECT_TRUE(read_run(writer.path));
    }
    EXPECT_TRUE(reopen_run(scratch.path("run")));
    EXPECT_HOLDS(refusal(create_run(scratch.path("run"), {})), "already holds a run");
    scratch.write("other/notes.txt", "mine");
    EXPECT_HOLDS(refusal(create_run(scratch.path("other"), {})), "not empty");
    EXPECT_NE(must(make_numbered_folder(scratch.path(), "a")), must(make_numbered_folder(scratch.path(), "a")));
}

TEST_F(Runs, ResumeEvenIfKilledBeforeTheRecordWasMade) {
    std::filesystem::resize_file(create("run").path / "run.sqlite", 0);
    RunFolder run = must(reopen_run(scratch.path("run")));
    EXPECT_EQ(must(evolve(run, {})).generation.evaluations, 250);
}

TEST_F(Runs, RefuseEditedSettingsDamageAndNewerFormats) {
    const std::filesystem::path path = create("run").path;
    scratch.write("run/experiment.toml", "seed = 2");
    EXPECT_HOLDS(refusal(reopen_run(path)), "`seed` was changed");
    must(must(Database::open(path / "run.sqlite", Database::Mode::must_exist)).run("PRAGMA user_version = 99"));
    EXPECT_HOLDS(refusal(read_run(path)), "newer Phasmid");
    scratch.write("run/run.sqlite", std::string(4096, 'x'));
    EXPECT_HOLDS(refusal(reopen_run(path)), "run.sqlite is damaged");
}

TEST_F(Runs, EvolveF4AndF9InTheirOwnFormats) {
    for (const std::string format : {"4", "9"}) {
        std::vector<Diagnostic> warnings;
        const Settings settings = must(
            prepare_run(settings_with({"genotype.format=f" + format, "fitness.maximize=parts", "trial.duration=0.1",
                                       "trial.settle=0", "search.population=20", "search.evaluations=200"}),
                        warnings));
        RunFolder run = must(create_run(scratch.path(format), settings));
        const Individual champion = must(evolve(run, {})).champion->individual;
        EXPECT_TRUE(champion.genotype.starts_with("/*" + format)) << champion.genotype;
        EXPECT_GT(champion.fitness, 5);
    }
}

TEST_F(Runs, WriteTheirFrontOrTheirMap) {
    RunFolder pareto = create("pareto", {"search.algorithm=nsga2", R"(fitness.maximize=["speed", "-parts"])"});
    must(evolve(pareto, {}));
    const std::vector<PoolEntry> front = must(read_source(scratch.path("pareto/front.gen"))).entries;
    const auto field = [](const PoolEntry& entry, const char* name) {
        return parse_real(entry.object.find(name)->value).value();
    };
    ASSERT_GT(front.size(), 1U);
    for (std::size_t i = 1; i < front.size(); ++i) {
        EXPECT_LT(field(front[i], "objective1"), field(front[i - 1], "objective1"));
        EXPECT_GT(field(front[i], "objective2"), field(front[i - 1], "objective2"));
    }
    RunFolder map = create("map", {"search.algorithm=map-elites"});
    must(evolve(map, {}));
    for (const PoolEntry& elite : must(read_source(scratch.path("map/map.gen"))).entries)
        EXPECT_EQ(field(elite, "feature1"), grow(elite.genotype()).parts.size());
}

std::vector<std::string> shipped_in(const std::string& folder) {
    std::vector<std::string> names;
    for (const ShippedFile& file : shipped_files()) {
        const std::filesystem::path path = file.path;
        if (path.extension() == ".toml" && path.parent_path() == folder) names.emplace_back(file.path);
    }
    return names;
}

class ShippedExperiment : public Runs, public testing::WithParamInterface<std::string> {};

/// The ecosystems have tests of their own.
std::vector<std::string> shipped_searches() {
    std::vector<std::string> names = shipped_in("");
    std::erase_if(names, [](const std::string& name) { return holds(shipped_text(name), "[ecosystem]"); });
    return names;
}

INSTANTIATE_TEST_SUITE_P(All, ShippedExperiment, testing::ValuesIn(shipped_searches()));

TEST_P(ShippedExperiment, SoonDoesBetterThanItsStart) {
    Settings settings;
    must(load_file(settings, source_path("experiments/" + GetParam())));

    const TrialSettings& trial = settings.simulation.trial;
    constexpr double seconds_lived = 12000;
    settings.search.evaluations =
        std::max<std::int64_t>(settings.start.empty() ? 2 * random_founders : 100,
                               std::lround(seconds_lived / (settings.simulation.lives() * trial.duration)));
    std::vector<Diagnostic> warnings;
    RunFolder run = must(create_run(scratch.path("run"), must(prepare_run(settings, warnings))));
    ASSERT_TRUE(must(evolve(run, {})).champion);
    // A later stage may have another formula.
    const std::vector<ScoredChild> children = must(run.record.children_after(0));
    double best = -unbounded;
    for (const ScoredChild& child : children) {
        if (child.round.stage == children.front().round.stage)
            best = std::max(best, child.individual.fitness.value_or(best));
    }
    EXPECT_GT(best, children.front().individual.fitness.value() + 0.05);
    must(check_given(settings, Job::search, warnings));
    EXPECT_TRUE(warnings.empty()) << warnings.front().message;
}

TEST(ShippedSweeps, AreSound) {
    ASSERT_FALSE(shipped_in("sweeps").empty());
    for (const std::string& name : shipped_in("sweeps")) {
        std::vector<Diagnostic> warnings;
        EXPECT_GT(must(load_sweep(source_path("experiments/" + name), {}, warnings)).size(), 1U);
    }
}

}  // namespace
}  // namespace phasmid::test
