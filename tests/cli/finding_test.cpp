// What a user names is what is taken, or they are told.
#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

using Finding = InEmptyFolder;

TEST_F(Finding, OnlyABareNameMeansAShippedFileAndThatIsSaid) {
    scratch.write("heir.toml", "extends = 'swim.toml'");
    scratch.write("s.toml", "experiment = 'swim.toml'\nsettings.search.evaluations = 1");
    for (const Words& command :
         {Words{"convert", "swim.toml", "--to", "toml"}, Words{"convert", "heir.toml", "--to", "toml"},
          Words{"sweep", "s.toml"}, Words{"check", "nodes.gen"},
          Words{"run", brief(), "--set", "genotype.start=founder.gen"}}) {
        const Finished finished = phasmid(command);
        EXPECT_EQ(finished.status, 0) << finished.err;
        EXPECT_HOLDS(finished.err, "Phasmid's own");
    }

    scratch.write("heir.toml", "extends = 'typo/swim.toml'");
    scratch.write("s.toml", "experiment = 'typo/swim.toml'");
    scratch.write("start.toml", "genotype.start = 'typo/founder.gen'");
    for (const Words& command : {Words{"run", "./swim.toml"}, Words{"run", "heir.toml"}, Words{"sweep", "s.toml"},
                                 Words{"check", "typo/nodes.gen"}, Words{"run", "start.toml"}})
        EXPECT_HOLDS(complaint_of(command), "there is no such file");
}

TEST_F(Finding, AUsersFileComesFirstUnlessTheShippedOneIsAskedFor) {
    scratch.write("swim.toml", "seed = 7");
    scratch.write("founder.gen", "XX");
    EXPECT_FALSE(holds(output_of({"convert", "swim.toml", "--to", "toml"}), "water_level"));
    EXPECT_HOLDS(output_of({"convert", "shipped:swim.toml", "--to", "toml"}), "water_level");
    output_of({"run", "ecosystem.toml", "--set", "ecosystem.duration=0", "-o", "r"});
    EXPECT_HOLDS(contents("r/founders.gen"), "Will") << "a shipped file never leads to a user's";
}

TEST_F(Finding, AGenotypeIsReadWholeAndIsNeverAFile) {
    scratch.write("X", "XXXX");
    EXPECT_HOLDS(output_of({"check", "X"}), "2 parts");
    EXPECT_HOLDS(output_of({"check", "./X"}), "5 parts");
    EXPECT_HOLDS(complaint_of({"check", "[X,XX]"}), "[X,XX]");
}

TEST_F(Finding, APickThatCouldMeanTwoEntriesIsRefused) {
    scratch.write("n.csv", "name,genotype\n1,X\n2,XX\ntwin,XXX\ntwin,XXXX\n");
    EXPECT_HOLDS(output_of({"check", "n.csv", "--pick", "0"}), "2 parts");
    EXPECT_HOLDS(complaint_of({"check", "n.csv", "--pick", "1"}), "name:1 or index:1");
    EXPECT_HOLDS(output_of({"check", "n.csv", "--pick", "name:1"}), "2 parts");
    EXPECT_HOLDS(output_of({"check", "n.csv", "--pick", "index:1"}), "3 parts");
    EXPECT_HOLDS(complaint_of({"check", "n.csv", "--pick", "twin"}), "index:2 or index:3");
}

TEST_F(Finding, AHeadingMayHaveLineBreaksInQuotes) {
    for (const char* table :
         {"genotype,\"top\nspeed\"\nXX,1\n", "\"top\nspeed\",genotype\n1,XX\n", "genotype,\"top\nspeed\"\rXX,1\r"}) {
        scratch.write("h.csv", table);
        EXPECT_EQ(parse_json(output_of({"check", "h.csv", "--json"}))["parts"].number, 3);
    }
}

TEST_F(Finding, ErrorsShowAWayOn) {
    EXPECT_HOLDS(complaint_of({"run", "walk"}), "did you mean `walk.toml`?");
    EXPECT_HOLDS(phasmid({"evl", "X"}).err, "did you mean `eval`?");
    EXPECT_EQ(output_of({"help"}), output_of({"--help"}));
    EXPECT_EQ(output_of({"help", "eval"}), output_of({"eval", "--help"}));
}

TEST_F(Finding, ARunCanStartFromAnothersFolder) {
    output_of({"run", brief(), "-o", "r"});
    output_of({"run", "brief.toml", "--set", "genotype.start=r", "--set", "search.evaluations=1", "-o", "next"});
    EXPECT_EQ(summary_of("next")["best_genotype"].text, summary_of("r")["best_genotype"].text);
}

}  // namespace
}  // namespace phasmid::test
