#include "engine/report/report.h"

#include <map>

#include <gtest/gtest.h>

#include "base/markup.h"
#include "engine/report/history.h"
#include "engine/report/scale.h"
#include "engine/report/statistics.h"
#include "engine/run/evolution.h"
#include "engine/store/archive.h"
#include "tests/support/expect.h"
#include "tests/support/process.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

class Reports : public testing::Test {
protected:
    using Cells = std::vector<std::string>;

    void sweep(const std::string& text, const std::string& shard = "1/1") {
        const Finished finished =
            run_phasmid({"sweep", write_sweep(scratch, text), "--out", scratch.path("out"), "--shard", shard});
        ASSERT_EQ(finished.status, 0) << finished.err;
    }

    void report_on(Cells folders, const ReportOptions& options = {}) {
        for (std::string& folder : folders) folder = scratch.path(folder);
        report = must(make_report(folders, options));
        files.clear();
        for (const ReportFile& file : report.files) files[file.name] = file.contents;
    }

    [[nodiscard]] Cells column(const std::string& file, std::string_view heading) const {
        return csv_column(files.at(file), heading);
    }

    Scratch scratch;
    Report report;
    std::map<std::string, std::string> files;
};

TEST_F(Reports, ComparesOnlyWithinATaskAndAgreesWithTheSweepsTable) {
    sweep("seeds = 3\n[arms.small]\nsearch.population = 3\n[arms.large]\n[grid]\nworld.gravity = [2, 9]");
    report_on({"out"});
    EXPECT_EQ(column("summary.csv", "task"), (Cells{"gravity=2", "gravity=2", "gravity=9", "gravity=9"}));

    std::map<std::string, std::vector<double>> scores;
    const std::string results = contents_of(scratch.path("out/results.csv"));
    for (const std::size_t row : {3, 4, 5, 9, 10, 11})
        scores[csv_column(results, "arm").at(row)].push_back(*parse_real(csv_column(results, "best_fitness").at(row)));
    ASSERT_EQ(column("task-2-tests.csv", "first").size(), 1);
    const std::vector<double>& first = scores.at(column("task-2-tests.csv", "first").at(0));
    const std::vector<double>& second = scores.at(column("task-2-tests.csv", "second").at(0));
    EXPECT_EQ(parse_real(column("task-2-tests.csv", "p_holm").at(0)), mann_whitney(first, second).p);
    EXPECT_EQ(parse_real(column("task-2-tests.csv", "u").at(0)), mann_whitney(first, second).u);
    EXPECT_EQ(parse_real(column("task-2-fitness.csv", "median").back()), quartiles_of(second).median);
    EXPECT_EQ(column("task-2-fitness.csv", "evaluations").back(), "30");
    EXPECT_HOLDS(report.html, data_url("text/csv;charset=utf-8", files.at("task-2-tests.csv")));
    EXPECT_HOLDS(report.html, "population = 3");
    EXPECT_TRUE(report.warnings.empty());
}

TEST_F(Reports, NamesTheSeedsThatDoNotCount) {
    sweep("seeds = 6\nsettings.search.evaluations = 20", "2/6");
    sweep("seeds = 6", "1/2");
    scratch.write("out/runs/base/seed-5/run.sqlite", "This is no database.");
    report_on({"out"});
    EXPECT_HOLDS(report.html, "base: seeds 4, 6 missing; seed 2 unfinished; seed 5 unusable");
    EXPECT_EQ(column("scores.csv", "seed"), (Cells{"1", "3"}));
    EXPECT_EQ(report.warnings.at(0).message, "only 2 of 6 runs finished");

    run_phasmid({"resume", scratch.path("out/runs/base/seed-3"), "--set", "search.evaluations=40"});
    report_on({"out"});
    EXPECT_HOLDS(report.html, "seed 3 unusable (it was extended to 40 evaluations)");
}

TEST_F(Reports, GroupsLooseRunsAndCountsACopyOnce) {
    sweep("seeds = 2");
    std::filesystem::copy(scratch.path("out/runs/base/seed-1"), scratch.path("copy"));
    report_on({"out/runs/base/seed-1", "out/runs/base/seed-2/", "copy"});
    EXPECT_EQ(column("summary.csv", "finished"), Cells{"2"});
    EXPECT_HOLDS(report.html, "copy is left out");
    EXPECT_HOLDS(refusal(make_report(Cells{scratch.path()}, {})), "neither a run nor a sweep");
}

TEST_F(Reports, AUsersNamesStayText) {
    sweep(
        "seeds = 2\nsettings.fitness.maximize = '-(speed<99) - speed'\n[arms.'<script>']\n[arms.'=1+1']\n"
        "genotype.start = '''//0\n# </pre><script>\np:\np:1\nj:0,1\n'''\ngenotype.format = 'f0'");
    std::filesystem::rename(scratch.path("out"), scratch.path("\"><script>"));
    std::filesystem::copy(
        scratch.path("\"><script>/" + csv_column(contents_of(scratch.path("\"><script>/results.csv")), "folder").at(0)),
        scratch.path("=1+1"));
    report_on({"\"><script>", "=1+1"});
    EXPECT_FALSE(holds(report.html, "<script"));
    EXPECT_HOLDS(files.at("scores.svg"), ">&lt;script&gt;<");
    EXPECT_HOLDS(files.at("scores.csv"), "\n'=1+1,1,-1");
    for (const auto& [name, contents] : files) {
        for (const auto* danger : {"\n=1", ",=1", "\"=1"}) EXPECT_FALSE(holds(contents, danger)) << name;
        EXPECT_FALSE(name.ends_with(".svg") && holds(contents, "<script")) << name;
    }
}

TEST_F(Reports, ShowsFrontsAndMaps) {
    sweep(
        "[arms.front]\nsearch.algorithm = 'nsga2'\nfitness.maximize = ['speed', '-work']\n"
        "[arms.map]\nsearch.algorithm = 'map-elites'");
    report_on({"out"});
    for (const std::string arm : {"front", "map"}) {
        RunFolder run = must(read_run(scratch.path("out/runs/" + arm + "/seed-1")));
        Cells ids;
        for (const Archive::Entry& entry : must(read_archive(run)).entries) {
            ids.push_back(std::to_string(entry.child.individual.id));
            EXPECT_HOLDS(files.at(arm + "-1.svg"), "creature " + ids.back());
        }
        EXPECT_FALSE(ids.empty());
        EXPECT_EQ(column(arm + "-1.csv", "id"), ids);
    }
}

TEST_F(Reports, TalliesOperatorsAndFollowsTheChampionBackToItsStart) {
    sweep("settings.search.evaluations = 200\nsettings.search.crossover = 0.5");
    RunFolder run = must(read_run(scratch.path("out/runs/base/seed-1")));
    const std::vector<ScoredChild> all = must(run.record.children_after(0));
    OperatorTally crossings;
    std::optional<double> record;
    for (const ScoredChild& child : all) {
        const std::optional<double> fitness = child.individual.fitness;
        const auto beats = [&](std::int64_t id) { return fitness > all.at(id - 1).individual.fitness; };
        if (child.parents[0] != 0 && child.individual.operators.starts_with("crossover"))
            crossings += {1, beats(child.parents[0]) && beats(child.parents[1]) ? 1 : 0, fitness > record ? 1 : 0};
        record = std::max(record, fitness);
    }
    const History history = must(read_history(run));
    EXPECT_GT(crossings.improved, 0);
    EXPECT_EQ(history.operators.at("crossover").children, crossings.children);
    EXPECT_EQ(history.operators.at("crossover").improved, crossings.improved);
    EXPECT_EQ(history.operators.at("crossover").champions, crossings.champions);
    EXPECT_EQ(history.best.back().value, record);
    double parts = 0;
    for (const ScoredChild& child : std::span{all}.last(census_size)) parts += child.trial.measures.parts;
    EXPECT_EQ(history.parts.back().value, parts / census_size);

    std::int64_t parent = 0;
    for (const Ancestor& ancestor : must(read_ancestry(run.record, history.champion->individual.id))) {
        EXPECT_EQ(all.at(ancestor.id - 1).parents[0], parent);
        parent = ancestor.id;
    }
    EXPECT_EQ(parent, history.champion->individual.id);
}

TEST_F(Reports, PicturesAreHandedInAndMayFail) {
    sweep("");
    report_on({"out"}, {.portraitist = [](const Model&, const Settings&) { return Result<std::string>{"PNG!"}; }});
    EXPECT_HOLDS(report.html, "<img src=\"data:image/png;base64,UE5HIQ==\"");
    report_on({"out"},
              {.portraitist = [](const Model&, const Settings&) -> Result<std::string> { return fail("no EGL"); }});
    EXPECT_FALSE(holds(report.html, "<img"));
    EXPECT_HOLDS(report.html, "Its ancestry");
    ASSERT_EQ(report.warnings.size(), 1);
    EXPECT_HOLDS(report.warnings[0].message, "no EGL");
}

TEST_F(Reports, TheCommandWritesThePageAndItsFiguresEvenWithNoFitness) {
    sweep(
        "seeds = 2\n[arms.a]\n[arms.b]\nsearch.population = 5\n[grid]\nfitness.maximize = ['speed', 'sqrt(-1 - "
        "speed)']");
    const Finished finished = run_phasmid(
        {"report", scratch.path("out"), "-o", scratch.path("page.html"), "--figures", scratch.path("figures")});
    ASSERT_EQ(finished.status, 0) << finished.err;
    report_on({"out"});
    for (const auto& [name, contents] : files) {
        EXPECT_EQ(contents_of(scratch.path("figures/" + name)), contents);
        for (const auto* nonsense : {"nan", "inf"}) EXPECT_FALSE(holds(contents, nonsense)) << name;
    }
    EXPECT_EQ(column("task-2-tests.csv", "p"), Cells{"1"});
    EXPECT_HOLDS(contents_of(scratch.path("page.html")), trim(files.at("task-1-fitness.svg")));
}

TEST(ReportPieces, DistancesScalesAndNumbers) {
    EXPECT_EQ(genotype_distance("X", "X"), 0);
    EXPECT_EQ(genotype_distance("abcde", "bcdef"), 1 - 1.0 / 3);
    EXPECT_EQ((Scale{-3, 47}.rounded(5).ticks(5)), (std::vector<double>{-10, 0, 10, 20, 30, 40, 50}));
    EXPECT_LT((Scale{2, 2}.rounded(5).low), 2);
    EXPECT_EQ(Scale{}.rounded(5).high, 1);
    EXPECT_EQ(readable(-1234567.8), "-1,234,568");
    EXPECT_EQ(readable(0.012345, 2), "0.012");
}

TEST_F(Reports, TheChampionIsOfAFinishedRunThoughAnEasierStageScoredMore) {
    const std::string staged =
        scratch.write("staged.toml",
                      "trial = {duration = 0.1, settle = 0}\nsearch.evaluations = 3000\nfitness.maximize = 'length'\n"
                      "[stages.1]\nsearch.evaluations = 2000\nfitness.maximize = '1000 + length'");
    ASSERT_EQ(run_phasmid({"run", staged, "-o", scratch.path("done")}).status, 0);
    std::stop_source stop;
    Settings settings = must(read_run(scratch.path("done"))).settings;
    settings.seed = 2;
    RunFolder begun = must(create_run(scratch.path("begun"), settings));
    must(evolve(begun, {.stop = stop.get_token(), .report = [&](const Progress&) { stop.request_stop(); }}));
    report_on({"done", "begun"});
    EXPECT_HOLDS(report.html, "seed 1, with a fitness of");
}

}  // namespace
}  // namespace phasmid::test
