// A setting that the user gives takes effect, or is refused.
#include "tests/support/empty_folder.h"

namespace phasmid::test {
namespace {

class Given : public InEmptyFolder {
protected:
    Finished sweep(const std::string& text) {
        scratch.write("s.toml", "experiment = '" + brief() + "'\n" + text);
        return phasmid({"sweep", "s.toml", "-o", "s" + std::to_string(++sweeps_)});
    }

private:
    int sweeps_ = 0;
};

TEST_F(Given, SetIsRefusedWhereNothingReadsIt) {
    for (const char* key : {"search.population=5", "water.drag_along=1", "map.low=0", "breeding.maturity=1",
                            "mutation.rates.close_loop=2", "terrain.ring=false", "food.radius=1"})
        EXPECT_HOLDS(complaint_of({"run", brief(), "--set", key}), "has no effect here");
    for (const char* key :
         {"fitness.maximize=work", "search.evaluations=5", "trial.duration=1", "worlds.a.world.drag=1"})
        EXPECT_HOLDS(complaint_of({"run", "ecosystem.toml", "--set", key}), "has no effect here");
    EXPECT_FALSE(exists("runs"));
    EXPECT_HOLDS(complaint_of({"eval", "X", "--set", "water.drag_along=1"}),
                 "it is read only in lives and for MJCF, with water");
    complaint_of({"trace", "X", "--set", "trial.repeats=3"});
    complaint_of({"mutate", "X", "--set", "world.gravity=1"});
    complaint_of({"eval", "X", "--set", "physics.stock_iterations=5"});
    output_of({"audit", "X", "--set", "physics.stock_iterations=5"});
    output_of({"eval", "X", "champions.gen", "--set", "water.drag_along=1", "--set", "trial.duration=0.1"});
}

TEST_F(Given, AFileGetsAWarningWithItsLine) {
    const Finished finished = phasmid({"run", brief("search.elites = 2\nsearch.population = 5")});
    EXPECT_EQ(finished.status, 0);
    EXPECT_HOLDS(finished.err, "brief.toml:2: warning: `search.population` has no effect here");
    EXPECT_FALSE(holds(finished.err, "search.elites")) << "it has its default";
    EXPECT_EQ(phasmid({"eval", "X", "--experiment", "brief.toml"}).err, "");
}

TEST_F(Given, ASweepCannotShowAFalseLackOfEffect) {
    for (const char* text : {"grid.search.population = [5, 500]", "arms.a.search.population = 5\narms.b = {}"}) {
        const Finished finished = sweep(text);
        EXPECT_EQ(finished.status, 1);
        EXPECT_HOLDS(finished.err, "s.toml:2: error: `search.population` has no effect here");
    }
    EXPECT_EQ(sweep("").status, 0);
    EXPECT_HOLDS(complaint_of({"sweep", "s.toml", "--set", "seed=3"}), "the sweep's seeds");
    EXPECT_HOLDS(complaint_of({"sweep", "s.toml", "-o", "s3", "--set", "world.gravity=1"}), "phasmid sweep s3");
    const Finished partly = sweep("grid.search = {algorithm = ['adaptive', 'ga'], population = [5, 9]}");
    EXPECT_EQ(partly.status, 0);
    EXPECT_HOLDS(partly.err, "has no effect in `search.algorithm=adaptive, search.population=5`");
    EXPECT_FALSE(holds(partly.err, "has no effect in `search.algorithm=ga"));
}

TEST_F(Given, SetWinsOverAFurtherWorldUnlessItNamesThatWorld) {
    const auto height = [&](Words words) {
        words.insert(words.begin(), {"eval", "X", "--json", "--experiment", "amphibian.toml", "--world", "sea"});
        return parse_json(output_of(words))["vertpos"].number;
    };
    EXPECT_NEAR(height({}), 30, 0.1);
    EXPECT_LT(height({"--set", "world.water_level=-100"}), 10);
    EXPECT_NEAR(height({"--set", "worlds.sea.world.birth_height=20", "--set", "world.birth_height=1"}), 20, 0.1);
}

TEST_F(Given, ALaterKeyWinsButNoneUndoesStarves) {
    const auto lifespan = [&](const std::string& first, const std::string& second) {
        return parse_json(output_of(
            {"eval", "X", "--json", "--set", "energy.start=120", "--set", first, "--set", second}))["lifespan"]
            .number;
    };
    EXPECT_EQ(lifespan("trial.duration=1", "trial.until_death=true"), 120);
    EXPECT_EQ(lifespan("trial.until_death=true", "trial.duration=1"), 60);
    EXPECT_EQ(lifespan("energy.starves=false", "energy.work_cost=1"), 1200);
}

TEST_F(Given, SetWinsOverAWorldsKeyThatWouldTurnItOff) {
    const auto lifespan = [&](const std::string& own, const std::string& key) {
        scratch.write("w.toml", "trial.duration = 2\nworlds.b." + own);
        return parse_json(output_of(
            {"eval", "X", "--json", "--experiment", "w.toml", "--world", "b", "--set", key}))["lifespan"]
            .number;
    };
    EXPECT_EQ(lifespan("energy.start = 1", "energy.starves=false"), 120);
    EXPECT_EQ(lifespan("trial.until_death = true", "trial.duration=1"), 60);
    EXPECT_EQ(lifespan("trial.duration = 1", "trial.until_death=true"), 1200);
}

TEST_F(Given, EarlierDefaultsFillInOnlyWhatNoLayerHasGiven) {
    scratch.write("old.toml", "defaults = 1");
    EXPECT_HOLDS(output_of({"convert", "old.toml", "--to", "toml"}), "substeps = 2\n");
    const std::string layered = output_of({"convert", "walk.toml", "old.toml", "--to", "toml"});
    EXPECT_FALSE(holds(layered, "\nsubsteps =") || holds(layered, "combine ="));
    EXPECT_HOLDS(layered, "starves = true");
}

}  // namespace
}  // namespace phasmid::test
