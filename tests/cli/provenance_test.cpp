// Which physics and which rules of growth an input gets, and the files that other programs leave.
#include <filesystem>

#include "tests/support/empty_folder.h"
#include "tests/support/expect.h"

namespace phasmid::test {
namespace {

class Provenances : public InEmptyFolder {
protected:
    Provenances() {
        scratch.write("bare.gen", "org:\nname:a\nfitness:1\ngenotype:LCXX\n");
        scratch.write("theirs.gen", "org:\ngenotype:LCXX\nvertpos:0\n\norg:\ngenotype:CCXX\n");
        scratch.write("old.gen", "org:\ngenotype:LCXX\nvertpos:0\n\norg:\ngenotype:XX[|G:1]\n");
        scratch.write("plain.sim", "sim_params:\nEnergy0:50\n");
    }

    Json first_of(Words arguments) {
        arguments.insert(arguments.end(), {"--json", "--pick", "0"});
        return parse_json(output_of(arguments));
    }

    /// Going by how a stick lies.
    bool has_springs(Words arguments) {
        arguments.insert(arguments.begin(), "eval");
        return first_of(arguments)["vertpos"].number < -0.009;
    }

    /// Of LCXX.
    bool is_modern(Words arguments) {
        arguments.insert(arguments.begin(), "check");
        return first_of(arguments)["positions"].items.back().items[1].number > 2;
    }

    std::vector<std::string> sizes_in(const std::string& file) {
        std::vector<std::string> sizes;
        for (const Json& line : parse_json_lines(output_of({"check", file, "--json"})))
            sizes.push_back(std::to_string(static_cast<int>(line["parts"].number)));
        return sizes;
    }
};

TEST_F(Provenances, APoolWithFramsticksFieldsGetsItsPhysicsUnlessOtherSettingsCome) {
    EXPECT_FALSE(has_springs({"bare.gen"}));
    EXPECT_TRUE(has_springs({"theirs.gen"}));
    EXPECT_TRUE(has_springs({"theirs.gen", "--set", "trial.duration=1"}));
    EXPECT_TRUE(has_springs({"bare.gen", "--experiment", "framsticks.toml"}));
    for (const char* change : {"physics.solver=block", "physics.substeps=3", "balls.count=1"})
        EXPECT_FALSE(has_springs({"theirs.gen", "--set", change})) << change;
    EXPECT_FALSE(has_springs({"theirs.gen", "--experiment", "walk.toml"}));
    output_of({"mutate", "theirs.gen", "--set", "mutation.freeze=body", "-o", "copy.gen"});
    EXPECT_HOLDS(contents("copy.gen"), "physics.solver = \"springs\"");
    EXPECT_TRUE(is_modern({"copy.gen"}));
}

TEST_F(Provenances, AScriptsOwnColumnsChooseNothingAndLeavingSpringsIsTold) {
    scratch.write("mine.csv", "genotype,distance,angular_velocity\nLCXX,1,1\n");
    EXPECT_FALSE(has_springs({"mine.csv"}));
    EXPECT_HOLDS(phasmid({"eval", "old.gen", "--set", "world.drag=0.06"}).err, "live in Bullet");
}

TEST_F(Provenances, AConvertedFileKeepsItsRulesAndSaysIfTheyAreAGuess) {
    scratch.write("old.sim", "sim_params:\nversion_int:11\n");
    output_of({"convert", "old.sim", "--to", "toml", "-o", "old.toml"});
    EXPECT_FALSE(is_modern({"theirs.gen", "--experiment", "old.toml"}));
    EXPECT_HOLDS(phasmid({"convert", "plain.sim", "--to", "toml"}).err, "for every genotype");
    EXPECT_HOLDS(output_of({"convert", "plain.sim", "--to", "toml"}), R"(nodes = ["|", "@", "N", "G")");
}

TEST_F(Provenances, TheOldMuscleLawsAreLayeredAsTheyWere) {
    scratch.write("strong.toml", "defaults = 1\nphysics.muscle = 'framsticks'");
    const auto after = [&](const std::string& base, const std::string& line) {
        scratch.write("heir.toml", "defaults = 1\nextends = '" + base + "'\n" + line);
        const Finished converted = phasmid({"convert", "heir.toml", "--to", "toml"});
        return converted.out + converted.err;
    };
    EXPECT_HOLDS(after("strong.toml", "muscle.framsticks.speed = 10"), "speed = 10.0");
    EXPECT_HOLDS(after("strong.toml", "muscle.framsticks.speed = 10"), "torque = 1800.0");
    EXPECT_FALSE(holds(after("strong.toml", "physics.muscle = 'gentle'"), "torque"));
    EXPECT_HOLDS(after("framsticks.toml", "muscle.framsticks.speed = 10"), "has `springs` now");
}

TEST_F(Provenances, TheRulesFollowTheEvidence) {
    EXPECT_FALSE(is_modern({"LCXX"}));
    EXPECT_FALSE(is_modern({"bare.gen"}));
    EXPECT_FALSE(is_modern({"bare.gen", "--experiment", "framsticks.toml"}));
    EXPECT_FALSE(is_modern({"old.gen"}));
    EXPECT_FALSE(is_modern({"old.gen", "--experiment", "plain.sim"}));
    EXPECT_TRUE(is_modern({"theirs.gen"}));
    EXPECT_TRUE(is_modern({"theirs.gen", "--experiment", "walk.toml"}));
    EXPECT_TRUE(is_modern({"LCXX", "--experiment", "plain.sim"}));
    scratch.write("new.sim", "sim_params:\nversion_int:21\n");
    EXPECT_TRUE(is_modern({"old.gen", "--experiment", "new.sim"}));
    scratch.write("f4.gen", "org:\ngenotype:LCXX\nvertpos:0\n\norg:\ngenotype:/*4*/<X>N[G:1]\n");
    EXPECT_FALSE(is_modern({"f4.gen"}));
    output_of({"mutate", "bare.gen", "--set", "mutation.freeze=body", "-o", "ours.gen"});
    EXPECT_FALSE(is_modern({"ours.gen", "--experiment", "plain.sim"}));
}

TEST_F(Provenances, AGuessIsToldOnceAndOnlyIfItMatters) {
    const std::string told = phasmid({"check", "theirs.gen"}).err;
    EXPECT_HOLDS(told, "genotype.f1_modifiers=classic");
    EXPECT_EQ(told.find("June 2023"), told.rfind("June 2023"));
    EXPECT_EQ(phasmid({"check", "X(X,X)", "--experiment", "plain.sim"}).err, "");
    EXPECT_EQ(phasmid({"check", "theirs.gen", "--set", "genotype.f1_modifiers=modern"}).err, "");
}

TEST_F(Provenances, ModernF4HasTheModernModifiers) {
    const Json end = first_of({"check", "/*4*/QC<X>C<X>lX", "--experiment", "plain.sim"})["positions"].items.back();
    EXPECT_NEAR(end.items[0].number, 2.1662, 1e-4);
    EXPECT_NEAR(end.items[1].number, 1.0095, 1e-4);
    EXPECT_NEAR(end.items[2].number, 0.2991, 1e-4);
    EXPECT_HOLDS(output_of({"convert", "/*4*/<X>MN:@", "--to", "f0", "--experiment", "plain.sim"}), "p=0.625");
}

TEST_F(Provenances, SpringsRefuseWhatTheyCannotDoByName) {
    const auto complaint = [&](const std::string& change) {
        return complaint_of({"eval", "X", "--experiment", "plain.sim", "--set", change});
    };
    EXPECT_HOLDS(complaint("boxes.count=1"), "cannot have `boxes`");
    EXPECT_HOLDS(complaint("physics.self_collision=true"), "cannot have `physics.self_collision`");
    EXPECT_HOLDS(complaint("physics.substeps=4"), "not under `springs`");
    EXPECT_HOLDS(complaint("physics.muscle=framsticks"), "defaults = 1");
    EXPECT_HOLDS(complaint_of({"run", "ecosystem.toml", "--set", "physics.solver=springs"}),
                 "cannot have an ecosystem");
}

TEST_F(Provenances, ATableMayNameItsGenotypesInOneHeading) {
    scratch.write("hof.csv", "Best genotypes\ntrial,hof_genotype,hof_vertpos\n0,/*9*/RFLU,0.2\n1,X(X,X,X),0.3\n");
    EXPECT_EQ(sizes_in("hof.csv"), (Words{"5", "5"}));
    scratch.write("mac.csv", "trial,hof_genotype\r0,XX\r1,\"//0\np:\n\"\r");
    EXPECT_EQ(sizes_in("mac.csv"), (Words{"3", "1"}));
    scratch.write("mac.csv", "name,genotype\ra,\"//0\np:\np:1\nj:0,1\"\rb,\"//0\np:\n\"\r");
    EXPECT_EQ(sizes_in("mac.csv"), (Words{"2", "1"}));
    scratch.write("open.csv", "name,genotype,note\na,X,\"oops\nb,XX,\n");
    EXPECT_HOLDS(complaint_of({"check", "open.csv"}), "open.csv:2");
    scratch.write("bare.gen", "#include other.gen\norg:\ngenotype:X\n");
    EXPECT_HOLDS(phasmid({"check", "bare.gen"}).err, "nothing is included");
    scratch.write("two.csv", "parent_genotype,child_genotype\nX,XX\n");
    EXPECT_HOLDS(complaint_of({"check", "two.csv"}), "parent_genotype, child_genotype");
    scratch.write("none.csv", "trial,best\n1,XX\n");
    EXPECT_HOLDS(complaint_of({"check", "none.csv"}), "the headings are trial, best");
    scratch.write("noted.txt", "XX # first genotype\nXXX\nXXXX\n");
    EXPECT_HOLDS(complaint_of({"check", "noted.txt"}), "noted.txt:1");
    scratch.write("list.csv", "# some genotypes, by size\nX(X,X)\nXX\n");
    EXPECT_EQ(sizes_in("list.csv"), (Words{"4", "3"}));
}

TEST_F(Provenances, ListsInJsonAndRecordsOfTheCompetitionOpen) {
    scratch.write("list.json", R"json([ "X(X,X)", "//0\np:\np:1\nj:0,1\n" ])json");
    EXPECT_EQ(sizes_in("list.json"), (Words{"4", "2"}));
    EXPECT_FALSE(has_springs({"list.json"}));
    scratch.write("people.json", R"({"population": [{"genotype": "XX", "values": {"vertpos": 0.2}}]})");
    EXPECT_TRUE(has_springs({"people.json"}));
    scratch.write("one.json", R"({"parent": {"name": "dad"}, "genotype": "XX", "name": "kid"})");
    EXPECT_EQ(first_of({"check", "one.json"})["name"].text, "kid");
    scratch.write("bad.json", "[\"X\",\n 3]");
    EXPECT_HOLDS(complaint_of({"check", "bad.json"}), "bad.json:2:2");

    const std::string start = "2026-01-02 10:00\tTeam\t3\t500\t20.5\t1.25\t";
    scratch.write("a.results", start + "4.75\tXX\r\n" + start + "None\tNone\r\n" + start +
                                   "0\t//0\r\np:\r\np:1\r\nj:0,1\r\n\r\n" + start + "1\tXXX");
    EXPECT_EQ(sizes_in("a.results"), (Words{"3", "2", "4"}));
    EXPECT_TRUE(has_springs({"a.results"}));
}

TEST_F(Provenances, AFolderOfBibitesOpensAndNamesTheFileThatDoesNot) {
    std::filesystem::create_directories(scratch.path("world/eggs"));
    const std::string brain = contents_of(source_path("fuzz/seeds/bb8/forager-0.6.bb8"));
    scratch.write("world/b.bb8", brain);
    scratch.write("world/eggs/a.bb8", brain);
    scratch.write("world/broken.bb8", "{");
    const Finished checked = phasmid({"check", "world", "--json"});
    EXPECT_EQ(parse_json_lines(checked.out).size(), 2U);
    EXPECT_HOLDS(checked.err, "broken.bb8");
}

}  // namespace
}  // namespace phasmid::test
