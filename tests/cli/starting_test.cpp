// What an installed program needs, far from any checkout: its shipped files, new experiments and completion.
#include <gtest/gtest.h>

#include "tests/support/empty_folder.h"
#include "tests/support/expect.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

using Starting = InEmptyFolder;

TEST_F(Starting, ANewExperimentRunsAndOverwritesNothing) {
    EXPECT_HOLDS(phasmid({"new", "my moon", "--from", "jump"}).err, "phasmid run 'my moon.toml'");
    EXPECT_HOLDS(contents_of(scratch.path("my moon.toml")), "#   phasmid run 'my moon.toml'");
    EXPECT_EQ(phasmid({"run", "my moon.toml", "--set", "search.evaluations=10"}).status, 0);
    EXPECT_HOLDS(phasmid({"new", "my moon.toml"}).err, "exists already");
    EXPECT_HOLDS(phasmid({"new", "a", "--from", "swimm"}).err, "did you mean `swim`");
    EXPECT_HOLDS(phasmid({"new", "mine"}).err, "from the walk experiment");
    EXPECT_HOLDS(phasmid({"new", "ecosystem"}).err, "from the ecosystem experiment");
    EXPECT_EQ(phasmid({"run", "ecosystem.toml", "--set", "ecosystem.duration=0"}).status, 0);
}

TEST_F(Starting, BashCompletesCommandsFlagsChoicesAndKeys) {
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
