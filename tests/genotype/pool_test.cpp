#include <gtest/gtest.h>

#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

constexpr std::string_view sample =
    "# a comment\n"
    "org:\n"
    "name:First: of two\n"
    "# between fields\n"
    "  notes:\n"
    "genotype:~\n"
    "//0\n"
    "\n"
    "p:i=\\~\n"
    "~\n"
    " \n"
    "org:\n"
    "genotype:X(X,Z)";

TEST(GenePool, ReadsFieldsOfBothForms) {
    const GenePool pool = must(read_gene_pool(sample, "a.gen"));
    ASSERT_EQ(pool.entries.size(), 2U);
    EXPECT_EQ(pool.entries[0].name(), "First: of two");
    EXPECT_EQ(pool.entries[0].genotype(), "//0\n\np:i=~\n");
    EXPECT_EQ(pool.entries[0].object.find("notes")->value, "");
    EXPECT_TRUE(pool.warnings.empty());
}

TEST(GenePool, ErrorsGiveThePlaceInTheFile) {
    EXPECT_HOLDS(refusal(parse_entry(must(read_gene_pool(sample, "a.gen")).entries[1])), "a.gen:13:14:");
    EXPECT_HOLDS(refusal(parse_entry(must(read_gene_pool("org:\ngenotype:~\nX\nXZ~", "a.gen")).entries[0])),
                 "a.gen:4:2:");
    EXPECT_HOLDS(refusal(parse_entry(must(read_gene_pool("\norg:\nname:a", "a.gen")).entries[0])),
                 "a.gen:2:1: error: this entry has no");
}

TEST(GenePool, WarnsOfWhatItSkips) {
    const GenePool pool =
        must(read_gene_pool("stats:\na:1\n\nstray\norg:\nno colon\ngenotype:X\ngenotype:~\nXX", "a.gen"));
    ASSERT_EQ(pool.entries.size(), 1U);
    EXPECT_EQ(pool.entries[0].genotype(), "XX");
    EXPECT_EQ(pool.warnings.size(), 5U);
}

TEST(GenePool, NothingGoesMissingInSilence) {
    for (const char* text : {"org:\ngenotype:~LL\nX~\n", "org:\ngenotype:~\nX~X\n",
                             "org:\ninfo:~\nopen\n\norg:\ngenotype:~\n", "XX\nXXX\n"}) {
        EXPECT_EQ(must(read_gene_pool(text, "a.gen")).warnings.size(), 1U) << text;
    }
    const GenePool cramped = must(read_gene_pool("org:\ngenotype:X\norg:\ngenotype:XX\n", "a.gen"));
    EXPECT_EQ(cramped.entries.size(), 2U);
    EXPECT_EQ(cramped.warnings.size(), 1U);
}

TEST(GenePool, AnyValueSurvivesWriting) {
    for (const std::string& value : {std::string{"plain"}, std::string{"~"}, std::string{"a\n\n#b:\norg:\n"},
                                     std::string{" a\\~b "}, std::string(80, 'X'), std::string(80, '\\')}) {
        const std::vector entries{make_entry("a", value), make_entry("b", "X")};
        const GenePool pool = must(read_gene_pool(write_gene_pool(entries), ""));
        ASSERT_EQ(pool.entries.size(), 2U);
        EXPECT_EQ(pool.entries[0].genotype(), value);
    }
}

TEST(GenePool, IsWrittenInFramsticksSyntaxWithItsUnknownFields) {
    const std::string fifty(50, 'X');
    const std::string entries = "org:\nname: a\\~b \ngenotype:" + fifty +
                                "\nuser1:@Serialized:[1,{\"a\":null}]\nnotes:\n\n" +
                                "org:\nmind:~\n# kept\n\na\\b\n~\norg:~\n~\ngenotype:~\n" + fifty + "X~\n\n";
    EXPECT_EQ(write_gene_pool(must(read_gene_pool(entries, "a.gen")).entries),
              "# Phasmid gene pool, format 2\n\n" + entries);
}

TEST(GenePool, NotesTheClassesThatFramsticksLacks) {
    const std::vector entries{make_entry("a", "X[Sin][Odd]"), make_entry("b", "X[TanH][Abs][TanH]"),
                              make_entry("c", "Z")};
    const std::string text = write_gene_pool(entries);
    EXPECT_HOLDS(text,
                 "[Odd]\n\n# Note: this genotype uses node classes that Framsticks lacks: Abs, TanH.\norg:\nname:b\n");
    EXPECT_TRUE(must(read_gene_pool(text, "a.gen")).warnings.empty());
    EXPECT_HOLDS(note_for_framsticks(entries).value().message, "1 of the 3 genotypes uses");
    EXPECT_FALSE(note_for_framsticks(std::span{entries}.first(1)));
}

TEST(GenePool, ANewerFormatIsRefused) {
    EXPECT_HOLDS(refusal(read_gene_pool("# Phasmid gene pool, format 3\norg:\ngenotype:X", "a.gen")), "newer Phasmid");
}

TEST(GenePool, FollowsIncludesButNotInCircles) {
    Scratch scratch;
    scratch.write("sub/b.gen", "#include \"../a.gen\"\norg:\ngenotype:XX\n");
    const GenePool pool = must(read_source(scratch.write("a.gen", "#include \"sub/b.gen\"\norg:\ngenotype:X\n")));
    ASSERT_EQ(pool.entries.size(), 2U);
    EXPECT_EQ(pool.entries[0].genotype(), "XX");
    EXPECT_HOLDS(refusal(read_source(scratch.write("c.gen", "#include \"absent.gen\"\n"))), "absent.gen");
}

std::vector<std::string> genotypes_in(std::string_view text) {
    std::vector<std::string> all;
    for (const PoolEntry& entry : must(read_gene_pool(text, "a.txt")).entries) all.emplace_back(entry.genotype());
    return all;
}

TEST(PlainFile, IsAListOrOneWrappedGenotype) {
    using Texts = std::vector<std::string>;
    EXPECT_EQ(genotypes_in("# best\nX(X,X)\n\n  (X,X[G]) \n/*9*/LU"), (Texts{"X(X,X)", "(X,X[G])", "/*9*/LU"}));
    EXPECT_EQ(genotypes_in("X(X,X)\nX(X\nXX"), (Texts{"X(X,X)", "X(X", "XX"}));
    for (const char* one : {"X(X,\nXX\nX\n,X)", "XX[Sin]\n[|,-1:1]", "X[N,\n0:1]", "/*4*/<X>\nX", "//0\np:i=X\np:i=X"})
        EXPECT_EQ(genotypes_in(one), Texts{one});
    EXPECT_TRUE(must(read_gene_pool("X(X,X)\nXX", "a.txt")).warnings.empty());
    EXPECT_HOLDS(refusal(parse_entry(must(read_gene_pool("X\n\n XZ", "a.txt")).entries.at(1))), "a.txt:3:3");
}

TEST(PlainFile, CanBeATable) {
    const std::vector<std::string> expected{"X(X,X[N,0:1])", "XX"};
    for (const char* table : {"name,genotype,fitness\na,\"X(X,X[N,0:1])\",1\nb,XX,2\n",
                              "Results\n\nName;Genotype;Fitness\na;X(X,X[N,0:1]);1,5\n;;\nb;XX;2",
                              "name,genotype,fitness\na,X(X,X[N,0:1]),1\nb,XX,2",
                              "genotype\tname\nX(X,X[N,0:1])\ta\nXX\tb", "genotype\nX(X,X[N,0:1])\nXX"}) {
        EXPECT_EQ(genotypes_in(table), expected) << table;
        EXPECT_TRUE(must(read_gene_pool(table, "a.csv")).warnings.empty()) << table;
    }
    const GenePool pool = must(read_gene_pool("name,genotype\n\"a \"\"b\"\"\",\"//0\np:\"\nc,XZ\nd,e,X", "a.csv"));
    EXPECT_EQ(pool.entries.at(0).name(), "a \"b\"");
    EXPECT_EQ(pool.entries[0].genotype(), "//0\np:");
    EXPECT_HOLDS(refusal(parse_entry(pool.entries.at(1))), "a.csv:4:4");
    EXPECT_HOLDS(describe(pool.warnings.at(0)), "3 cells");
}

TEST(Source, IsAFileOrAGenotype) {
    Scratch scratch;
    EXPECT_EQ(must(read_source(scratch.write("bare.txt", "\n //0\r\np:\r\n"))).entries[0].genotype(), "//0\np:");
    EXPECT_EQ(must(read_source("X[/:0.5]")).entries[0].genotype(), "X[/:0.5]");
    EXPECT_HOLDS(refusal(read_source("absent.gen")), "cannot read absent.gen");
}

}  // namespace
}  // namespace phasmid::test
