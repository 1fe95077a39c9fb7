// Going on with a run whose scores would not repeat.
#include <algorithm>

#include "engine/store/folder.h"
#include "tests/support/empty_folder.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

class Epochs : public InEmptyFolder, public testing::WithParamInterface<std::string> {
protected:
    /// A run that ended in the middle of a generation, and whose record was then changed by `sql`.
    void make_run(const std::string& folder, const std::string& sql, const std::string& algorithm = "adaptive") {
        output_of(
            {"run", brief("search.algorithm = '" + algorithm + "'"), "--set", "search.evaluations=130", "-o", folder});
        if (!sql.empty()) must(must(read_run(scratch.path(folder))).record.database().run(sql));
    }

    std::vector<ScoredChild> children(const std::string& folder) {
        return must(must(read_run(scratch.path(folder))).record.children_after(0));
    }

    Finished extend(const std::string& folder, int evaluations) {
        return phasmid({"resume", folder, "--set", "search.evaluations=" + std::to_string(evaluations)});
    }

    /// As if an earlier simulation had been far kinder.
    static constexpr const char* flatter = "UPDATE individuals SET fitness = fitness + 100";
};

INSTANTIATE_TEST_SUITE_P(Algorithms, Epochs, testing::Values("adaptive", "ga", "steady", "nsga2", "map-elites"));

TEST_P(Epochs, KeepTheHistoryAndNeverCompareOldScoresWithNew) {
    make_run("r", "", GetParam());
    const double true_best = summary_of("r")["best_fitness"].number;
    must(must(read_run(scratch.path("r"))).record.database().run(flatter));
    const std::vector<ScoredChild> before = children("r");

    const Finished resumed = extend("r", 500);
    EXPECT_EQ(resumed.status, 0);
    EXPECT_HOLDS(resumed.err, "a new epoch begins");
    const std::vector<ScoredChild> after = children("r");
    ASSERT_EQ(after.size(), 500U);
    EXPECT_TRUE(std::ranges::equal(before, std::span{after}.first(130)));
    EXPECT_EQ(after[130].individual.operators, "remeasured");
    EXPECT_EQ(after[130].individual.fitness, true_best);
    for (const ScoredChild& child : std::span{after}.subspan(130))
        EXPECT_EQ(child.parents[0] <= 130, child.individual.operators == "remeasured") << child.individual.id;

    const double best = summary_of("r")["best_fitness"].number;
    EXPECT_TRUE(best >= true_best && best < 50);
    EXPECT_EQ(parse_json(output_of({"eval", "r/best.gen", "--pick", "0", "--json"}))["fitness"].number, best);
    EXPECT_HOLDS(contents("r/earlier.gen"), "former_fitness:100.");
    EXPECT_EQ(csv_column(contents("r/progress.csv"), "epoch").front(), "1");
    EXPECT_EQ(csv_column(contents("r/progress.csv"), "epoch").back(), "2");
    output_of({"report", "r", "-o", "r.html", "--figures", "figures"});
    EXPECT_HOLDS(contents("r.html"), "scored otherwise before creature 131");
    for (const char* figure : {"figures/fitness.csv", "figures/ancestry.csv"})
        EXPECT_FALSE(holds(contents(figure), ",100.")) << figure;
}

TEST_P(Epochs, AreTheSameHoweverTheirRemeasuringIsBrokenOff) {
    make_run("whole", flatter, GetParam());
    make_run("broken", flatter, GetParam());
    extend("whole", 400);
    for (const int evaluations : {131, 133, 400}) EXPECT_EQ(extend("broken", evaluations).status, 0);
    EXPECT_TRUE(children("whole") == children("broken"));
    EXPECT_EQ(summary_of("broken")["epochs"].number, 2);
}

TEST_F(Epochs, BeginForAnotherRevisionButNotForAnotherVersionOrAFinishedRun) {
    make_run("same", "UPDATE epochs SET version = '0.0.1'");
    extend("same", 200);
    EXPECT_EQ(summary_of("same")["epochs"].number, 1);

    make_run("other", "UPDATE epochs SET revision = 0");
    output_of({"resume", "other"});
    EXPECT_EQ(summary_of("other")["revision"].number, 0);
    make_run("new", "");
    output_of({"report", "other", "new", "-o", "r.html"});
    EXPECT_HOLDS(contents("r.html"), "other, revision 0");
    EXPECT_FALSE(holds(contents("r.html"), "left out"));
    extend("other", 200);
    EXPECT_EQ(summary_of("other")["epochs"].number, 2);
}

}  // namespace
}  // namespace phasmid::test
