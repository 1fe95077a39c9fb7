#include "genotype/limits.h"

#include <filesystem>

#include <gtest/gtest.h>

#include "base/file.h"
#include "base/format.h"
#include "genotype/pool/source.h"
#include "genotype/variation/brain_surgery.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

std::string times(std::string_view piece, std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) text += piece;
    return text;
}

TEST(Limits, TheLargestModelsLoadAndOneMoreIsRefused) {
    struct Case {
        std::string_view start;
        std::string_view piece;
        std::size_t most;
        std::string_view what;
    };
    for (const auto& [start, piece, most, what] :
         {Case{"", "X", max_model_parts - 1, "20000 parts"},
          {"/*9*/", "R", max_model_parts - 1, "20000 parts"},
          {"X", "[]", max_model_neurons, "20000 neurons"},
          {"//0\n", "n:\n", max_model_neurons, "20000 neurons"},
          {"//0\nn:\n", "c:0,0\n", max_model_connections, "200000 connections"},
          {"X", "L", max_genes - 1, "1000000 genes"},
          {"/*4*/X", ",", max_genes - 1, "1000000 genes"},
          {"X", " ", max_genotype_bytes - 1, "8 MiB"},
          {"X", "(", 1000, "1000 deep"}}) {
        const std::string largest = std::string{start} + times(piece, most);
        EXPECT_TRUE(parse_genotype(largest)) << what;
        EXPECT_HOLDS(refusal(parse_genotype(largest + std::string{piece})), what);
    }
}

TEST(Limits, HoldWithinOneBracketAndBeforeTheBodyIsChecked) {
    EXPECT_HOLDS(refusal(parse_genotype("X[" + times("G:1,", max_model_neurons) + "]")), "neurons");
    EXPECT_HOLDS(refusal(parse_genotype("X[" + times("0:1,", max_model_connections + 1) + "]")), "connections");
    EXPECT_HOLDS(refusal(parse_genotype("//0\n" + times("p:\n", max_model_parts + 1))), "20000 parts");
    EXPECT_HOLDS(refusal(parse_genotype("//0\np:\np:\n" + times("j:0,1\n", max_model_joints + 1))), "60000 joints");
}

TEST(Limits, DeepGenotypesMutateWithoutOverflowingTheStack) {
    Rng rng{1};
    for (const std::string& deep : {times("X(", 1000) + "X" + times(")", 1000), "/*4*/" + times("<X>", 50000) + "X",
                                    "/*4*/" + times("<", 50000) + times("X>", 50001)}) {
        EXPECT_TRUE(parse_genotype(must(mutate(deep, 2, {}, rng)).genotype));
        EXPECT_TRUE(parse_genotype(must(cross(deep, deep, {}, rng)).genotype));
    }
}

TEST(Limits, ALongIdleChainIsPrunedWhole) {
    Brain brain = grow("X[G]" + times("[Abs,-1:1]", max_model_neurons - 1)).brain;
    prune(brain);
    EXPECT_TRUE(brain.neurons.empty());
}

TEST(Limits, WarningsStopAfterAHundred) {
    const Model model = grow("/*9*/R" + times("?", 100000));
    ASSERT_EQ(model.warnings.size(), max_warnings + 1);
    EXPECT_HOLDS(model.warnings.back().message, "the rest are not shown");
    EXPECT_EQ(must(read_gene_pool("org:\n" + times("no colon\n", 1000), "a.gen")).warnings.size(), max_warnings + 1);
}

TEST(Limits, AnEntryMayHaveVeryManyFields) {
    std::string pool = "org:\n";
    std::string heading = "genotype";
    for (int i = 0; i < 100000; ++i) {
        pool += fmt::format("k{}:1\n", i);
        heading += fmt::format(",k{}", i);
    }
    EXPECT_EQ(must(read_gene_pool(pool, "a.gen")).entries.at(0).object.fields.size(), 100000U);
    EXPECT_EQ(must(read_gene_pool(heading + "\nX" + times(",1", 100000), "a.csv")).entries.at(0).object.fields.size(),
              100001U);
}

TEST(Limits, IncludesAreBoundedInDepthAndNumber) {
    Scratch scratch;
    for (int i = 0; i < 17; ++i) {
        scratch.write(fmt::format("deep{}.gen", i), fmt::format("#include \"deep{}.gen\"\n", i + 1));
        scratch.write(fmt::format("wide{}.gen", i), times(fmt::format("#include \"wide{}.gen\"\n", i + 1), 9));
    }
    for (const char* last : {"deep17.gen", "wide17.gen"}) scratch.write(last, "org:\ngenotype:X\n");
    EXPECT_EQ(must(read_source(scratch.path("deep1.gen"))).entries.size(), 1U);
    EXPECT_HOLDS(refusal(read_source(scratch.path("deep0.gen"))), "more than 16 deep");
    EXPECT_HOLDS(refusal(read_source(scratch.path("wide1.gen"))), "more than 1000 files");
    EXPECT_HOLDS(refusal(read_source(scratch.write("folder.gen", "#include \".\"\n"))), "not an ordinary file");
}

TEST(Limits, AHugeFileIsRefusedUnread) {
    Scratch scratch;
    const std::string path = scratch.write("huge.gen", "");
    std::filesystem::resize_file(path, max_file_bytes + 1);  // A hole, which takes no room.
    EXPECT_HOLDS(refusal(read_source(path)), "larger than 1 GiB");
}

}  // namespace
}  // namespace phasmid::test
