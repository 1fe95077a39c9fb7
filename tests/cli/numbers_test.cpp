// Numbers that could mislead.
#include <algorithm>

#include "engine/store/folder.h"
#include "tests/support/empty_folder.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

using Numbers = InEmptyFolder;

TEST_F(Numbers, NobodyStarvesUnlessEnergyIsSetAndThenTheOutcomeSaysSo) {
    const auto live = [&](const std::string& key) {
        return parse_json(output_of({"eval", "X", "--json", "--set", "trial.duration=200", "--set", key}));
    };
    const Json plain = live("seed=1");
    EXPECT_EQ(plain["outcome"].text, "ok");
    EXPECT_EQ(plain["lifespan"].number, 12000);
    EXPECT_NEAR(plain["spent"].number, 12000, 1e-6);

    const Json hungry = live("energy.start=10000");
    EXPECT_EQ(hungry["outcome"].text, "starved");
    EXPECT_EQ(hungry["starved"].number, 1);
    EXPECT_EQ(hungry["lifespan"].number, 10000);
    EXPECT_FALSE(hungry["fitness"].is_null);
}

TEST_F(Numbers, ProgressCountsTheChildrenThatItsMeanLeavesOut) {
    output_of({"run", brief("search.cut_margin = 0.1"), "--set", "search.evaluations=300", "-o", "r"});
    const std::vector<ScoredChild> children = must(must(read_run(scratch.path("r"))).record.children_after(0));
    const auto cut =
        std::ranges::count(children, Outcome::cut, [](const ScoredChild& child) { return child.trial.outcome; });
    int counted = 0;
    for (const std::string& cell : csv_column(contents("r/progress.csv"), "cut")) counted += std::stoi(cell);
    EXPECT_GT(cut, 0);
    EXPECT_EQ(counted, cut);
}

TEST_F(Numbers, AFitnessThatIsTheSameForAllGetsAWarningAndNoVerdict) {
    const Finished finished = phasmid({"run", brief("fitness.maximize = 'eaten'"), "-o", "r"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_LT(finished.err.find("there is no food"), finished.err.find("Evolving"));
    EXPECT_HOLDS(finished.err, "nothing to select");
    EXPECT_FALSE(holds(finished.out, "Audit"));
    EXPECT_FALSE(summary_of("r").has("audit_passed"));
    EXPECT_EQ(phasmid({"report", "r", "-o", "r.html"}).status, 0);
    EXPECT_HOLDS(contents("r.html"), "1 of 1 run finished");
    EXPECT_FALSE(holds(contents("r.html"), "Passes:"));

    const Finished control = phasmid({"run", brief()});
    EXPECT_FALSE(holds(control.err, "warning"));
    EXPECT_HOLDS(control.out, "Audit");
}

TEST_F(Numbers, MoreFoundersThanMayLiveAreRefused) {
    EXPECT_HOLDS(complaint_of({"run", "ecosystem.toml", "--set", "ecosystem.founders=100000"}), "max_population");
    EXPECT_HOLDS(complaint_of({"run", "ecosystem.toml", "--set", "ecosystem.founders=100000", "--set",
                               "ecosystem.max_population=100000"}),
                 "too large to save");
}

}  // namespace
}  // namespace phasmid::test
