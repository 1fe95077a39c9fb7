// What an installed program needs, far from any checkout: its shipped files, new experiments and completion.
#include <gtest/gtest.h>

#include "tests/support/expect.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

class Elsewhere : public testing::Test {
protected:
    Finished phasmid(const Words& arguments) { return Process{phasmid_command(arguments), "", scratch.path()}.wait(); }

    Scratch scratch;
};

TEST_F(Elsewhere, ShippedFilesStandInOnlyForTheirOwnNames) {
    EXPECT_HOLDS(phasmid({"convert", "experiments/swim.toml", "--to", "toml"}).out, "water_level");
    EXPECT_HOLDS(phasmid({"convert", "examples/arena.toml", "--to", "toml"}).out, "founders = 50");
    EXPECT_HOLDS(phasmid({"check", "champions.gen"}).out, "Strider");
    EXPECT_EQ(phasmid({"run", "mine/walk.toml"}).status, 1);
    scratch.write("swim.toml", "seed = 7");
    EXPECT_FALSE(holds(phasmid({"convert", "swim.toml", "--to", "toml"}).out, "water_level"));
}

TEST_F(Elsewhere, ANewExperimentRunsAndOverwritesNothing) {
    EXPECT_HOLDS(phasmid({"new", "my moon", "--from", "jump"}).err, "phasmid run 'my moon.toml'");
    EXPECT_HOLDS(contents_of(scratch.path("my moon.toml")), "#   phasmid run 'my moon.toml'");
    EXPECT_EQ(phasmid({"run", "my moon.toml", "--set", "search.evaluations=10"}).status, 0);
    EXPECT_HOLDS(phasmid({"new", "my moon.toml"}).err, "exists already");
    EXPECT_HOLDS(phasmid({"new", "a", "--from", "swimm"}).err, "did you mean `swim`");
    EXPECT_HOLDS(phasmid({"new", "mine"}).err, "from the walk experiment");
    EXPECT_HOLDS(phasmid({"new", "ecosystem"}).err, "from the ecosystem experiment");
    EXPECT_EQ(phasmid({"run", "ecosystem.toml", "--set", "ecosystem.duration=0"}).status, 0);
}

TEST_F(Elsewhere, AShippedPoolNeverStandsInForAMistypedPathUnsaid) {
    const auto start_from = [&](const std::string& pool) {
        return phasmid({"run", "walk.toml", "--set", "search.evaluations=10", "--set", "genotype.start=" + pool}).err;
    };
    EXPECT_HOLDS(start_from("runs/x/founder.gen"), "there is no runs/x/founder.gen");
    EXPECT_FALSE(holds(start_from("founder.gen"), "there is no"));
}

TEST_F(Elsewhere, BashCompletesCommandsFlagsChoicesAndKeys) {
    const std::string script = scratch.write("completion", phasmid({"completion", "bash"}).out);
    const auto complete = [&](const Words& words) {
        Words command{"bash", "-c",
                      R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _phasmid; echo ${COMPREPLY[*]})",
                      script, "phasmid"};
        command.insert(command.end(), words.begin(), words.end());
        return Process{command}.wait().out;
    };
    EXPECT_EQ(complete({"res"}), "resume\n");
    EXPECT_EQ(complete({"run", "--ti"}), "--time-limit\n");
    EXPECT_EQ(complete({"convert", "X", "--to", "g"}), "gltf\n");
    EXPECT_EQ(complete({"eval", "--set", "world.gr"}), "world.gravity=\n");
    EXPECT_EQ(complete({"reference", "no"}), "nodes\n");
    EXPECT_EQ(complete({"eval", "wal"}), "\n");
}

}  // namespace
}  // namespace phasmid::test
