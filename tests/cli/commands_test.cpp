#include <cmath>

#include <gtest/gtest.h>

#include "base/text.h"
#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

const std::string mixed_pool =
    "org:\nname:good\ngenotype:X(X,X)X\nmine:kept\n\norg:\nname:bad\ngenotype:XZ\n\norg:\ngenotype:XX[G]\n";

TEST(Cli, EveryCommandHasHelpWithAnExample) {
    for (const std::string command : {"new", "run", "resume", "sweep", "report", "check", "eval", "audit", "trace",
                                      "mutate", "convert", "view", "render", "reference"}) {
        const Finished help = run_phasmid({command, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_HOLDS(help.out, "Example:\n  phasmid " + command);
    }
}

TEST(Cli, BadUsageExitsWithTwoAndBadInputWithOne) {
    using Words = std::vector<std::string>;
    for (const Words& words : {Words{}, Words{"walk"}, Words{"eval"}, Words{"eval", "X", "--threads", "-1"},
                               Words{"convert", "X", "--to", "f7"}}) {
        EXPECT_EQ(run_phasmid(words).status, 2);
    }
    for (const Words& words :
         {Words{"eval", "Z"}, Words{"check", "absent.gen"}, Words{"run", "absent.toml"}, Words{"resume", "absent"},
          Words{"eval", "X", "--set", "gravity=1"}, Words{"check", "X", "--pick", "1"}}) {
        const Finished finished = run_phasmid(words);
        EXPECT_EQ(finished.status, 1);
        EXPECT_HOLDS(finished.err, "error: ");
        EXPECT_EQ(finished.out, "");
    }
}

TEST(Cli, AuditGivesSharesAndAVerdictForEachEntry) {
    const Finished finished =
        run_phasmid({"audit", "XX[Sin][|,-1:0.3]", "Z", "--json", "--set", "fitness.maximize=work", "--set",
                     "trial.duration=3", "--set", "physics.substeps=2"});
    EXPECT_EQ(finished.status, 1);
    const std::vector<Json> lines = parse_json_lines(finished.out);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_NEAR(lines[0]["retained"].number, 1, 0.1);
    EXPECT_NEAR(lines[0]["retained_stock"].number, 1, 0.1);
    EXPECT_EQ(lines[0]["fitness"].number, lines[0]["work"].number);
    EXPECT_HOLDS(lines[0]["verdict"].text, "Passes");
    EXPECT_FALSE(lines[1].has("verdict"));
}

TEST(Cli, AFinishedRunAuditsItsChampion) {
    Scratch scratch;
    const std::string experiment =
        scratch.write("a.toml", "[search]\npopulation = 10\nevaluations = 30\n[physics]\nsubsteps = [2, 3]\n");
    const Finished finished = run_phasmid({"run", experiment, "--out", scratch.path("run")});
    const Json audited = parse_json(run_phasmid({"audit", scratch.path("run"), "--pick", "0", "--json"}).out);
    const Json summary = parse_json(contents_of(scratch.path("run/summary.json")));
    EXPECT_HOLDS(finished.out, "Audit: " + audited["verdict"].text);
    EXPECT_EQ(summary["audit_retained"].number, audited["retained"].number);
    EXPECT_EQ(summary["best_fitness"].number, audited["fitness"].number);
}

TEST(Cli, ModernF1GrowsAnotherBody) {
    const Finished modern = run_phasmid({"check", "LX", "--json", "--set", "genotype.f1_modifiers=modern"});
    EXPECT_EQ(parse_json(modern.out)["positions"].items[1].items[0].number, 1.5);
}

TEST(Cli, CheckGoesOnPastAnInvalidEntry) {
    const Finished finished = run_phasmid({"check", "-", "X", "--json"}, mixed_pool);
    EXPECT_EQ(finished.status, 1);
    const std::vector<Json> lines = parse_json_lines(finished.out);
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines[0].keys, (std::vector<std::string>{"connections", "joints", "name", "neurons", "parts", "positions",
                                                       "valid", "warnings"}));
    EXPECT_EQ(lines[0]["positions"].items[1].items[0].number, 1);
    EXPECT_HOLDS(lines[0]["warnings"].items.at(0).text, "stdin:3:16");
    EXPECT_EQ(lines[1]["valid"].number, 0);
    EXPECT_HOLDS(lines[1]["error"].text, "stdin:8:11: `Z` is not a gene");
    EXPECT_EQ(lines[2]["neurons"].number, 1);
    EXPECT_HOLDS(finished.err, "  XZ\n   ^\n");
}

TEST(Cli, CheckExplainsTheHiddenNeuronAndWhereIndicesLead) {
    const std::string old_style = run_phasmid({"check", "X[|0:2][N,-1:3]"}).out;
    EXPECT_HOLDS(old_style, "3 neurons");
    EXPECT_HOLDS(old_style, "old style");
    EXPECT_HOLDS(old_style, "n0 × 3");
    EXPECT_HOLDS(run_phasmid({"check", "X[|,0:2]"}).out, "1 neuron,");
}

TEST(Cli, PickTakesANameOrAnIndex) {
    EXPECT_EQ(parse_json(run_phasmid({"check", "-", "--json", "--pick", "good"}, mixed_pool).out)["parts"].number, 4);
    EXPECT_EQ(parse_json(run_phasmid({"check", "-", "--json", "--pick", "2"}, mixed_pool).out)["parts"].number, 3);
}

TEST(Cli, EvalLayersItsSettings) {
    Scratch scratch;
    const std::string experiment =
        scratch.write("e.toml", "[trial]\nduration = 3\nsettle = 0\n[fitness]\nmaximize = [\"parts\", \"1/eaten\"]");
    const Json line =
        parse_json(run_phasmid({"eval", "--set", "trial.duration=1", "--experiment", experiment, "XX", "--json"}).out);
    EXPECT_EQ(line["outcome"].text, "ok");
    EXPECT_EQ(line["lifespan"].number, 60);
    EXPECT_EQ(line["physics_steps"].number, 60 * (2 + 5));
    EXPECT_EQ(line["fitness"].items.at(0).number, 3);
    EXPECT_TRUE(line["fitness"].items.at(1).is_null);
}

TEST(Cli, FitnessIsAListExactlyWhenMaximizeIsOne) {
    const auto fitness = [](const std::string& maximize) {
        return parse_json(run_phasmid({"eval", "X", "--json", "--set", "fitness.maximize=" + maximize}).out)["fitness"];
    };
    EXPECT_EQ(fitness("parts").number, 2);
    EXPECT_EQ(fitness("[\"parts\"]").items.at(0).number, 2);
}

TEST(Cli, TraceShowsTheFirstLifeThatEvalScores) {
    const std::string genotype = "X[Rnd]X[Sin][|,-1:1](X,RRX)";
    const std::string csv = run_phasmid({"trace", genotype, "--parts"}).out;
    const auto rows = split(trim(csv), '\n');
    ASSERT_EQ(rows.size(), 1202U);
    EXPECT_TRUE(rows[0].starts_with("step,time,x,y,z,n0,n1,n2,p0x,p0y,p0z,p1x"));
    EXPECT_TRUE(rows.back().starts_with("1200,20,"));
    const auto moved = [&](int column) {
        return *parse_real(split(rows.back(), ',')[column]) - *parse_real(split(rows[1], ',')[column]);
    };
    EXPECT_DOUBLE_EQ(
        std::hypot(moved(2), moved(3)),
        parse_json(run_phasmid({"eval", genotype, "--json", "--set", "physics.substeps=2"}).out)["displacement"]
            .number);
}

TEST(Cli, MutantsAreAPoolThatDependsOnTheSeed) {
    const std::string pool = run_phasmid({"mutate", "XX", "--count", "7"}).out;
    EXPECT_EQ(run_phasmid({"mutate", "XX", "--count", "7"}).out, pool);
    EXPECT_NE(run_phasmid({"mutate", "XX", "--count", "7", "--seed", "2"}).out, pool);
    const Finished checked = run_phasmid({"check", "-", "--json"}, pool);
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(parse_json_lines(checked.out).size(), 7U);
}

TEST(Cli, ConvertLosesNothingOfAPool) {
    EXPECT_TRUE(run_phasmid({"convert", "X", "--to", "f0"}).out.starts_with("//0\np:"));
    EXPECT_TRUE(run_phasmid({"convert", "X[G]", "--to", "dot"}).out.starts_with("digraph"));
    const Scratch scratch;
    EXPECT_EQ(run_phasmid({"convert", "-", "--to", "f0", "-o", scratch.path("out.gen")}, mixed_pool).status, 1);
    const std::string pool = contents_of(scratch.path("out.gen"));
    EXPECT_HOLDS(pool, "name:good\ngenotype:~\n//0\n");
    EXPECT_HOLDS(pool, "mine:kept");
    EXPECT_HOLDS(pool, "genotype:XZ");
}

TEST(Docs, ReferenceTablesAreCurrent) {
    for (const auto& [topic, page] : {std::pair{"settings", "settings"},
                                      {"measures", "experiments"},
                                      {"census", "ecosystem"},
                                      {"nodes", "nodes"}}) {
        const std::string table = run_phasmid({"reference", topic}).out;
        EXPECT_GT(table.size(), 500U);
        EXPECT_TRUE(holds(contents_of(source_path(std::string{"docs/"} + page + ".md")), table))
            << "run scripts/update-docs";
    }
}

}  // namespace
}  // namespace phasmid::test
