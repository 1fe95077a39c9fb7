// Writing never destroys what was there.
#include <algorithm>

#include "engine/store/folder.h"
#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

namespace fs = std::filesystem;
using Writing = InEmptyFolder;

TEST_F(Writing, NeverReplacesAnInputUnderAnySpelling) {
    const std::string pool = output_of({"mutate", "X"});
    scratch.write("p.gen", pool);
    scratch.write("base.toml", "seed = 2");
    scratch.write("e.toml", "extends = 'base.toml'");
    scratch.write("sub/empty", "");
    fs::create_symlink("p.gen", scratch.path("soft"));
    fs::create_hard_link(scratch.path("p.gen"), scratch.path("hard"));
    for (const Words& command : {Words{"mutate"}, Words{"trace"}, Words{"convert", "--to", "f0"}}) {
        for (const char* name : {"p.gen", "sub/../p.gen", "soft", "hard", "base.toml"}) {
            Words words = command;
            words.insert(words.end(), {"p.gen", "--experiment", "e.toml", "-o", name});
            EXPECT_HOLDS(complaint_of(words), "is an input");
        }
    }
    EXPECT_EQ(contents("p.gen"), pool);
    EXPECT_EQ(contents("base.toml"), "seed = 2");
}

TEST_F(Writing, NeverReplacesPartOfARunOrASweepButMayAddToThem) {
    output_of({"run", brief(), "-o", "r"});
    scratch.write("s.toml", "experiment = 'brief.toml'");
    output_of({"sweep", "s.toml", "-o", "s"});
    fs::create_symlink("r/best.gen", scratch.path("link"));
    for (const char* name : {"r/run.sqlite", "r/summary.json", "r/front.gen", "link", "s/results.csv", "s/plan.toml"})
        EXPECT_HOLDS(complaint_of({"report", "r", "-o", name}), "is part of a");
    output_of({"report", "r", "-o", "r/report.html"});
    output_of({"eval", "r"});
}

TEST_F(Writing, RefusesAReadOnlyFileKeepsModesAndLeavesNoDraft) {
    scratch.write("a.gen", "a");
    scratch.write("a.gen.part", "b");
    fs::permissions(scratch.path("a.gen"), fs::perms::owner_read);
    EXPECT_HOLDS(complaint_of({"mutate", "X", "-o", "a.gen"}), "read-only");
    EXPECT_EQ(contents("a.gen"), "a");

    constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(scratch.path("a.gen"), own);
    output_of({"mutate", "X", "-o", "a.gen"});
    EXPECT_HOLDS(contents("a.gen"), "org:");
    EXPECT_EQ(fs::status(scratch.path("a.gen")).permissions(), own);
    EXPECT_EQ(contents("a.gen.part"), "b");
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator{scratch.path()}), 2);
}

TEST_F(Writing, ARefusedResumeChangesNothing) {
    must(create_run(scratch.path("r"), {.fitness_function = "f"}));
    const std::string before = contents("r/experiment.toml") + contents("r/run.sqlite");
    const std::string complaint = complaint_of({"resume", "r", "--set", "search.evaluations=999"});
    EXPECT_HOLDS(complaint, "Python function f");
    EXPECT_FALSE(holds(complaint, "To go on"));
    EXPECT_EQ(contents("r/experiment.toml") + contents("r/run.sqlite"), before);
}

TEST_F(Writing, ARecordThatLostItsEndIsDamaged) {
    output_of({"run", brief(), "-o", "r"});
    const std::string whole = contents("r/run.sqlite");
    for (const std::size_t lost : {std::size_t{1}, std::size_t{2000}, std::size_t{4096}, whole.size()}) {
        scratch.write("r/run.sqlite", whole.substr(0, whole.size() - lost));
        EXPECT_HOLDS(complaint_of({"resume", "r", "--set", "search.evaluations=200"}), "damaged");
        EXPECT_HOLDS(complaint_of({"eval", "r"}), "damaged");
    }
}

}  // namespace
}  // namespace phasmid::test
