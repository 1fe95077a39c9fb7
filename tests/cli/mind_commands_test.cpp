// Minds through `check` and `convert`.
#include <filesystem>

#include <gtest/gtest.h>

#include "tests/support/expect.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

TEST(MindCommands, CheckCountsTheGenesOfACreaturesGenome) {
    const std::string file = source_path("fuzz/seeds/creatures/game-1.gen").string();
    const Finished table = run_phasmid({"check", file});
    EXPECT_EQ(table.status, 0);
    EXPECT_HOLDS(table.out, ", a mind\n");
    EXPECT_HOLDS(table.out, "not used");
    const Finished json = run_phasmid({"check", file, "--json"});
    EXPECT_HOLDS(json.out, R"("mind_genes":8,"lobe_genes":1,)");
    EXPECT_HOLDS(json.out, R"("pigment_genes":1)");
}

TEST(MindCommands, CheckMentionsBothLayersAndPlacesTheirErrors) {
    const std::string entry = "org:\ngenotype:X\nmind:starter\ntemperament:";
    EXPECT_HOLDS(run_phasmid({"check", "-"}, entry + "fear 2\n").out, ", a mind, a temperament\n");
    EXPECT_HOLDS(run_phasmid({"check", "-", "--json"}, entry + "default\n").out, R"("temperament":true)");
    EXPECT_HOLDS(run_phasmid({"check", "-"}, entry + "fear 2, pck 1\n").err, "stdin:4:21");
}

TEST(MindCommands, ADamagedGenomeIsNamed) {
    Scratch scratch;
    const std::string bytes{"gene\1\4\0\0\0\7\1\2\3gend", 17};
    const Finished damaged = run_phasmid({"check", scratch.write("norn.gen", bytes)});
    EXPECT_EQ(damaged.status, 1);
    EXPECT_HOLDS(damaged.err, "norn.gen");
    EXPECT_HOLDS(damaged.err, "gene at byte 0 is 3 bytes long, and should be 2");
    EXPECT_HOLDS(run_phasmid({"check", "-"}, bytes).err, "cannot be read as text");
}

TEST(MindCommands, ConvertWritesTextThatReadsBack) {
    Scratch scratch;
    for (const std::string& input : {std::string{"full"}, source_path("fuzz/seeds/creatures/game-2.gen").string()}) {
        const Finished text = run_phasmid({"convert", input, "--to", "mind"});
        EXPECT_HOLDS(text.out, "lobe perception ");
        EXPECT_EQ(run_phasmid({"convert", scratch.write("saved.txt", text.out), "--to", "mind"}).out, text.out);
    }
    const Finished mindless = run_phasmid({"convert", "XX", "--to", "mind"});
    EXPECT_EQ(mindless.status, 1);
    EXPECT_HOLDS(mindless.err, "has no mind");
    EXPECT_HOLDS(run_phasmid({"check", scratch.write("a.mind", "\nstartr")}).err, "a.mind:2:1");
}

}  // namespace
}  // namespace phasmid::test
