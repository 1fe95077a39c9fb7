// Contests from the command line.
#include <algorithm>

#include "tests/support/empty_folder.h"
#include "tests/support/sweeps.h"

namespace phasmid::test {
namespace {

class Match : public InEmptyFolder {
protected:
    Match() {
        scratch.write("three.gen",
                      "org:\nname:Log\ngenotype:X\n\norg:\nname:Wriggler\ngenotype:XX[Sin,f0:0.2][|,-1:0.4]\n\norg:"
                      "\nname:Twig\ngenotype:X\n");
        scratch.write("busy.toml",
                      "contest = {game = 'most', measure = 'work'}\ntrial.duration = 0.5\nfitness.maximize = 'margin'");
    }
};

TEST_F(Match, PrintsALineForEachInOrderAndATableByPoints) {
    const std::vector<Json> lines =
        parse_json_lines(output_of({"match", "three.gen", "--experiment", "busy.toml", "--json"}));
    ASSERT_EQ(lines.size(), 3U);
    const auto record = [](const Json& line) {
        return std::tuple{line["name"].text, line["wins"].number, line["draws"].number, line["losses"].number};
    };
    EXPECT_EQ(record(lines[0]), std::tuple("Log", 0, 4, 4));
    EXPECT_EQ(record(lines[1]), std::tuple("Wriggler", 8, 0, 0));
    EXPECT_EQ(lines[2]["losses_against"].items[1].number, 4);
    EXPECT_HOLDS(output_of({"match", "three.gen", "--experiment", "busy.toml"}),
                 "points\nWriggler  8     0      0       100%\nLog ");
}

TEST_F(Match, IsSumoUnlessTheCreaturesHaveAContestOfTheirOwn) {
    const Finished plain = phasmid({"match", "X", "XX", "--set", "trial.duration=0.1"});
    EXPECT_EQ(plain.status, 0);
    EXPECT_HOLDS(plain.err, "sumo.toml");

    for (const std::string run : {"a", "b"})
        output_of({"run", brief(), "busy.toml", "--out", run, "--set", "search.evaluations=300", "--seed",
                   run == "a" ? "1" : "2"});
    const Finished runs = phasmid({"match", "a", "b", "X", "--json"});
    EXPECT_EQ(runs.err, "");
    const std::vector<Json> lines = parse_json_lines(runs.out);
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[1]["name"].text, "b");
    EXPECT_EQ(lines[2]["losses"].number, 8);
    EXPECT_GT(parse_json_lines(output_of({"match", "a", "--json"})).size(), 1U);

    output_of({"report", "a", "-o", "page.html", "--figures", "figures"});
    EXPECT_HOLDS(contents("page.html"), "Who beats whom");
    EXPECT_HOLDS(contents("figures/ages.csv"), "age,id,opponent_age,opponent_id,wins,draws,losses\n1,");
}

TEST_F(Match, ThatCannotBePlayedIsRefused) {
    EXPECT_HOLDS(complaint_of({"match", "X"}), "at least two creatures");
    EXPECT_HOLDS(complaint_of({"match", "X", "XZ"}), "line 1, column 2");
    EXPECT_HOLDS(complaint_of({"match", "X", "//0\nn:d=Sin"}), "has no body");
    EXPECT_HOLDS(complaint_of({"match", "three.gen", "--experiment", "walk.toml"}), "has no contest");
    EXPECT_HOLDS(complaint_of({"match", "three.gen", "--set", "contest.side=first"}), "on both sides");
    EXPECT_HOLDS(complaint_of({"match", "three.gen", "--set", "physics.solver=springs"}), "cannot have a contest");
}

TEST_F(Match, OpponentsComeFromAnyInput) {
    const auto lost = [&](const Words& more) {
        Words words{"eval",      "X",         "--experiment", "busy.toml",         "--json",
                    "--against", "three.gen", "--set",        "trial.combine=mean"};
        words.insert(words.end(), more.begin(), more.end());
        return parse_json(output_of(words))["lost"].number;
    };
    EXPECT_DOUBLE_EQ(lost({}), 1 / 3.0);
    EXPECT_EQ(lost({"--pick-opponent", "Wriggler"}), 1);
    EXPECT_HOLDS(complaint_of({"eval", "X", "--against", "three.gen"}), "with a `contest.game`");
    EXPECT_HOLDS(complaint_of({"eval", "X", "--against", "absent.gen"}), "absent.gen");
}

TEST_F(Match, ARunWhoseTaskCannotWorkNeverStarts) {
    for (const auto& [key, cause] :
         {std::pair{"home.distance=5", "no loose object"},
          {"events.shove_times=9", "no event would happen"},
          {"contest = {game = 'sumo', creatures = 1}", "at least two creatures"},
          {"contest.game = 'sumo'\nbirth.place = 'random'", "cannot be random"},
          {"fitness.function = 'mine'", "mine"},
          {"contest = {game = 'chase', opponents = ['XXXXXXXXXX']}\nterrain = {border = 'fence', size = 9}",
           "opponent 1 does not fit"},
          {"contest.game = 'chase'\ncoevolution = {populations = 2, second_start = 'X'}\nsearch.algorithm = 'cma'",
           "coevolution.second_start"},
          {"contest.game = 'sumo'\nsearch.layouts = 'fixed'", "new opponents in each round"}}) {
        EXPECT_HOLDS(complaint_of({"run", brief(key), "--out", "run"}), cause);
        EXPECT_FALSE(exists("run"));
    }
}

TEST_F(Match, ATraceHasVelocitiesAndContactsAndEndsWithTheBout) {
    const Finished trace = phasmid(
        {"trace", "X", "--velocities", "--contacts", "--set", "contest.game=chase", "--set", "contest.reach=3"});
    EXPECT_TRUE(trace.out.starts_with("step,time,x,y,z,v0x,v0y,v0z,v1x,v1y,v1z,c0,c1\n")) << trace.out;
    EXPECT_TRUE(trace.out.ends_with(",1,1\n")) << trace.out;
    EXPECT_HOLDS(trace.err, "decided in step 1.");
}

TEST_F(Match, TheRulesOfAnExperimentOweNothingToARunThatPlays) {
    output_of({"run", brief("terrain = {border = 'fence', size = 8}"), "busy.toml", "--out", "fenced"});
    for (const Json& line :
         parse_json_lines(output_of({"match", "fenced", "XXXXXXXXX", "--experiment", "busy.toml", "--json"})))
        EXPECT_EQ(line["spoilt"].number, 0);
    scratch.write("moon.toml", "world.gravity = 1.6");
    EXPECT_EQ(phasmid({"match", "fenced", "X", "--experiment", "moon.toml"}).status, 0) << "it keeps the run's contest";
}

TEST_F(Match, AFormulaThatAsksWhichSideItIsOnScoresEachByItself) {
    const Json life = parse_json(output_of({"eval", "X", "--experiment", "busy.toml", "--json", "--set",
                                            "trial.combine=mean", "--set", "fitness.maximize=side == 1 ? 10 : 2"}));
    EXPECT_EQ(life["fitness"].number, 6);
}

TEST_F(Match, TwoPopulationsTakeTurnsThoughNothingInAStageIsRandom) {
    scratch.write("apart.toml",
                  "contest.game = 'chase'\ncoevolution.populations = 2\ntrial = {duration = 0.1, settle = 0}\n"
                  "search = {evaluations = 900, batch = 16, round = 40}\nfitness.maximize = 'margin'\n"
                  "[stages.1]\ncontest.game = 'none'\nsearch.evaluations = 800\nfitness.maximize = 'side * length'");
    output_of({"run", "apart.toml", "--out", "run"});
    const Words stages = csv_column(contents("run/progress.csv"), "stage");
    const Words populations = csv_column(contents("run/progress.csv"), "population");
    EXPECT_GT(std::count(populations.begin(), populations.begin() + std::ranges::count(stages, "1"), "2"), 0);
}

TEST_F(Match, ARoundInWhichNobodyCanPlayIsNamedAndHasNoBest) {
    scratch.write("long.toml",
                  "genotype.start = 'XXXXXXXXXXXX'\ncontest = {game = 'sumo', radius = 3}\n"
                  "trial = {duration = 0.1, settle = 0}\nsearch = {evaluations = 300, batch = 16}\n"
                  "[stages.1]\ncontest.game = 'none'\nsearch.evaluations = 100\nfitness.maximize = 'length'");
    EXPECT_HOLDS(phasmid({"run", "long.toml", "--out", "run"}).err, "outcome is `refused`");
    const std::string progress = contents("run/progress.csv");
    EXPECT_EQ(csv_column(progress, "best").at(std::ranges::count(csv_column(progress, "stage"), "1")), "");
}

}  // namespace
}  // namespace phasmid::test
