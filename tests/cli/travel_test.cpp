// A creature travels with its world.
#include "base/text.h"
#include "genotype/pool/source.h"
#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

class Travel : public InEmptyFolder {
protected:
    double measure(Words words, const char* name = "fitness") {
        words.insert(words.begin(), {"eval", "--json", "--pick", "0"});
        return parse_json(output_of(words))[name].number;
    }

    void run_at_sea(const std::string& more = {}) {
        output_of({"run", brief("seed = 4\nworld = {water_level = 20, birth_height = 12}\n" + more), "-o", "r"});
    }
};

TEST_F(Travel, ARunsPoolsReplayWhereverTheyAreCopied) {
    run_at_sea(
        "search.algorithm = 'map-elites'\nworlds.moon.world.gravity = 1.6\nfitness.maximize = 'speed + vertpos'");
    const double best = summary_of("r")["best_fitness"].number;
    for (const std::string pool : {"best.gen", "map.gen"}) {
        scratch.write("copy.gen", contents("r/" + pool));
        EXPECT_EQ(measure({"copy.gen"}), best);
    }
    output_of({"convert", "r", "--to", "f0", "-o", "f0.gen"});
    EXPECT_NEAR(measure({"f0.gen"}), best, 1e-3);
    EXPECT_EQ(parse_json(output_of({"audit", "copy.gen", "--pick", "0", "--json"}))["fitness"].number, best);
    EXPECT_LT(measure({summary_of("r")["best_genotype"].text}, "vertpos"), 1) << "the control";
}

TEST_F(Travel, SetGoesOnTopAndAnExperimentTakesThePlace) {
    run_at_sea();
    EXPECT_NEAR(measure({"r/best.gen", "--set", "trial.duration=1"}, "vertpos"), 12, 1);
    EXPECT_EQ(measure({"r/best.gen", "--set", "trial.duration=1"}, "lifespan"), 60);
    EXPECT_LT(measure({"r/best.gen", "--experiment", "walk.toml"}, "vertpos"), 2);
    EXPECT_FALSE(holds(output_of({"convert", "r/best.gen", "--experiment", "walk.toml", "--to", "f0"}), "\nfitness:"));
}

TEST_F(Travel, MutantsInheritAWorldButNotTheSeedOfTheirMaking) {
    run_at_sea();
    output_of({"mutate", "r", "--pick", "0", "--seed", "9", "-o", "m.gen"});
    EXPECT_NEAR(measure({"m.gen"}, "vertpos"), 12, 1);
    EXPECT_HOLDS(contents("m.gen"), "seed = 4");
    EXPECT_FALSE(holds(output_of({"mutate", "X", "--seed", "9"}), "phasmid_settings"));
}

TEST_F(Travel, EachShippedChampionHasItsOwn) {
    const std::vector<PoolEntry> entries = must(read_source(source_path("experiments/champions.gen"))).entries;
    const std::vector<Json> lines = parse_json_lines(output_of({"eval", "champions.gen", "--json"}));
    ASSERT_EQ(lines.size(), entries.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i]["pushed"].number > 0) continue;  // Objects depend on the build of Bullet.
        const Json& fitness = lines[i]["fitness"];
        EXPECT_EQ((fitness.items.empty() ? fitness : fitness.items[0]).number,
                  parse_real(entries[i].object.find("fitness")->value));
    }
}

TEST_F(Travel, LongSettingsAreWrittenOnceAndTheirLossIsNoticed) {
    std::string map = "m 60 60";
    for (int row = 0; row < 60; ++row) map += " " + std::string(60, '9');
    run_at_sea("terrain.map = '" + map + "'");
    const std::string pool = contents("r/best.gen");
    EXPECT_EQ(pool.find(map), pool.rfind(map));
    EXPECT_EQ(output_of({"eval", "r/best.gen", "--json"}), output_of({"eval", "r", "--json"}));
    scratch.write("rest.gen", pool.substr(pool.rfind("org:")));
    EXPECT_HOLDS(complaint_of({"eval", "rest.gen"}), "settings of an earlier one");
}

TEST_F(Travel, FaultySettingsNameTheirLineAndNeverReadAFile) {
    scratch.write("a.gen", "org:\ngenotype:X\nphasmid_settings:~\nseed = 2\nworld.gravty = 1~\n");
    EXPECT_HOLDS(complaint_of({"eval", "a.gen"}), "a.gen:5:");
    scratch.write("mine.toml", "seed = 2");
    scratch.write("b.gen", "org:\ngenotype:X\nphasmid_settings:extends = 'mine.toml'\n");
    EXPECT_HOLDS(complaint_of({"eval", "b.gen"}), "no file of its own");
}

}  // namespace
}  // namespace phasmid::test
