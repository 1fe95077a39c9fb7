// What earlier versions stored, in tests/stored, must open whole in this one. Those files are never remade.
#include <algorithm>
#include <cmath>
#include <filesystem>

#include <gtest/gtest.h>

#include "engine/settings/entry_settings.h"
#include "engine/store/ecosystem_file.h"
#include "engine/store/folder.h"
#include "genotype/pool/source.h"
#include "neuro/mind/mind.h"
#include "tests/support/expect.h"
#include "tests/support/json.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

class Format1 : public testing::Test {
protected:
    Format1() {
        std::filesystem::copy(source_path("tests/stored/1"), scratch.path(), std::filesystem::copy_options::recursive);
    }

    Json summary_of(const std::string& run) { return parse_json(contents_of(scratch.path(run + "/summary.json"))); }

    Scratch scratch;
};

TEST_F(Format1, ARunOpensWholeAndGoesOn) {
    const Json before = summary_of("run");
    const std::vector<ScoredChild> children = must(must(read_run(scratch.path("run"))).record.children_after(0));
    ASSERT_EQ(children.size(), 70U);
    const ScoredChild& best =
        *std::ranges::max_element(children, {}, [](const ScoredChild& child) { return child.individual.fitness; });
    EXPECT_EQ(best.individual.fitness, before["best_fitness"].number);
    EXPECT_EQ(best.individual.genotype, before["best_genotype"].text);

    ASSERT_EQ(run_phasmid({"resume", scratch.path("run"), "--set", "search.evaluations=200"}).status, 0);
    EXPECT_EQ(summary_of("run")["evaluations"].number, 200);
    EXPECT_GE(summary_of("run")["best_fitness"].number, before["best_fitness"].number);
}

// The first has a map, water, `W`, `S` and both muscle laws. The second is from a .sim file, with f4.
TEST_F(Format1, ARunKeepsTheWorldThatItHad) {
    for (const std::string run : {"guessed", "sim"}) {
        const double stored = summary_of(run)["best_fitness"].number;
        const auto replay = [&](const std::string& source) {
            return parse_json(run_phasmid({"eval", scratch.path(source), "--pick", "0", "--json"}).out)["fitness"]
                .number;
        };
        // Its score is of an earlier revision, which rounded otherwise.
        EXPECT_NEAR(replay(run), stored, 1e-5) << run;
        ASSERT_EQ(run_phasmid({"resume", scratch.path(run), "--set", "search.evaluations=4"}).status, 0);
        EXPECT_GE(summary_of(run)["best_fitness"].number, stored - 1e-5) << run;
        std::filesystem::copy(scratch.path(run + "/best.gen"), scratch.path(run + ".gen"));
        EXPECT_EQ(replay(run + ".gen"), summary_of(run)["best_fitness"].number) << run;
    }
}

TEST_F(Format1, ARecordIsReadAsItIsAndGainsWhatItLacksOnlyWhenItGoesOn) {
    const std::string bytes = contents_of(scratch.path("run/run.sqlite"));
    const auto open = [&] { return must(read_run(scratch.path("run"))); };
    EXPECT_TRUE(std::isnan(must(open().record.champions()).front().trial.measures.starved));
    const std::vector<Generation> generations = must(open().record.generations());
    EXPECT_EQ(run_phasmid({"report", scratch.path("run"), "-o", scratch.path("page.html")}).status, 0);
    EXPECT_EQ(contents_of(scratch.path("run/run.sqlite")), bytes);

    ASSERT_EQ(run_phasmid({"resume", scratch.path("run"), "--set", "search.evaluations=200"}).status, 0);
    const std::vector<ScoredChild> children = must(open().record.children_after(0));
    EXPECT_TRUE(std::isnan(children.front().trial.measures.starved));
    EXPECT_EQ(children.back().trial.measures.starved, 0);
    EXPECT_EQ(must(open().record.generations()).front().mean, generations.front().mean);
    EXPECT_EQ(must(open().record.origin()).version, "0.1.0");
}

TEST_F(Format1, AFinishedRunIsLeftAsItIsUntilItIsExtended) {
    const auto files = [&] {
        return contents_of(scratch.path("run/run.sqlite")) + contents_of(scratch.path("run/summary.json"));
    };
    const std::string before = files();
    const Finished resumed = run_phasmid({"resume", scratch.path("run")});
    EXPECT_EQ(resumed.status, 0);
    EXPECT_HOLDS(resumed.out, summary_of("run")["audit_verdict"].text);
    EXPECT_TRUE(files() == before);
}

TEST_F(Format1, SettingsKeepTheDefaultsOfTheirDay) {
    const Settings run = must(read_run(scratch.path("run"))).settings;
    EXPECT_TRUE(run.simulation.energy.starves);
    const LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    EXPECT_EQ(world.settings.ecosystem.founder_age, 0);
    EXPECT_EQ(world.ecosystem.inhabitants.front().life.first_age, 0);

    // A file that is run into the old sweep's folder gets those too.
    scratch.write("s.toml", "[arms.added]\nsearch.evaluations = 2");
    ASSERT_EQ(run_phasmid({"sweep", scratch.path("s.toml"), "-o", scratch.path("sweep")}).status, 0);
    EXPECT_EQ(must(read_run(scratch.path("sweep/runs/added/seed-1"))).settings.simulation.lives(), 1);
}

TEST_F(Format1, APoolFindsItsSettingsOrSaysThatItCannot) {
    const auto eval = [](const std::string& input) { return run_phasmid({"eval", input, "--json", "--pick", "0"}); };
    EXPECT_EQ(eval(scratch.path("run/best.gen")).out, eval(scratch.path("run")).out);
    EXPECT_HOLDS(eval(scratch.write("lone.gen", contents_of(scratch.path("run/best.gen")))).err, "does not say");
    const std::string example = scratch.write(
        "eel.gen", "# Phasmid gene pool, format 1\norg:\ngenotype:X\nexperiment:swim\nsettings:world.birth_height=7\n");
    EXPECT_NEAR(parse_json(eval(example).out)["vertpos"].number, 7, 0.1);
    // The shipped file of this name has changed since.
    const std::string pool = "# Phasmid gene pool, format 1\norg:\ngenotype:XX[Sin][|,-1:0.4]\nexperiment:walk\n";
    const Json life = parse_json(eval(scratch.write("old.gen", pool)).out);
    EXPECT_GT(life["veer"].number, 0);
    EXPECT_DOUBLE_EQ(life["fitness"].number, life["speed"].number - 0.02);
}

TEST_F(Format1, AWorldOpensWholeAndLivesOn) {
    const Json before = summary_of("ecosystem");
    LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    const Census census = take_census(world.ecosystem);
    EXPECT_EQ(census.time, 60);
    EXPECT_EQ(census.alive, before["alive"].number);
    EXPECT_EQ(census.generation, before["generations"].number);
    EXPECT_DOUBLE_EQ(energy_in(world.ecosystem), before["energy_held"].number);
    EXPECT_EQ(world.ecosystem.state.censuses.size(), 7U);
    EXPECT_GT(world.ecosystem.inhabitants.front().creature->psyche().mind()->life_stage(), 0);

    ASSERT_EQ(run_phasmid({"resume", scratch.path("ecosystem"), "--set", "ecosystem.duration=70"}).status, 0);
    EXPECT_GT(summary_of("ecosystem")["alive"].number, 0);
    EXPECT_LT(summary_of("ecosystem")["energy_error"].number, 1e-12);
}

TEST_F(Format1, WhatACensusDidNotCountStaysUnknown) {
    ASSERT_EQ(run_phasmid({"resume", scratch.path("ecosystem"), "--set", "ecosystem.duration=70"}).status, 0);
    const LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    const std::vector<Census>& censuses = world.ecosystem.state.censuses;
    EXPECT_GT(censuses.front().alive, 0);
    EXPECT_TRUE(std::isnan(censuses.front().grazers));
    EXPECT_GT(censuses.back().grazers, 0);
    EXPECT_HOLDS(contents_of(scratch.path("ecosystem/progress.csv")), ",,,,,,,,,");
    ASSERT_EQ(run_phasmid({"report", scratch.path("ecosystem"), "-o", scratch.path("page.html")}).status, 0);
    EXPECT_EQ(contents_of(scratch.path("page.html")).find(",nan"), std::string::npos);
}

TEST_F(Format1, PoolsSweepsAndReportsOpen) {
    for (const char* pool : {"run/best.gen", "ecosystem/best.gen"})
        EXPECT_EQ(run_phasmid({"check", scratch.path(pool)}).status, 0) << pool;
    EXPECT_EQ(run_phasmid({"sweep", scratch.path("sweep")}).status, 0);
    for (const char* folder : {"run", "ecosystem", "sweep"})
        EXPECT_EQ(run_phasmid({"report", scratch.path(folder), "-o", scratch.path("page.html")}).status, 0) << folder;
}

TEST(Format2, AllOpensWholeAndGoesOn) {
    const Scratch scratch;
    std::filesystem::copy(source_path("tests/stored/2"), scratch.path(), std::filesystem::copy_options::recursive);
    EXPECT_EQ(must(must(read_run(scratch.path("run"))).record.children_after(0)).size(), 70U);
    const std::string pool = scratch.path("lone.gen");
    std::filesystem::copy(scratch.path("run/best.gen"), pool);
    EXPECT_EQ(must(settings_of(must(read_source(pool)).entries.front())).simulation.world.water_level, 20);
    const LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    EXPECT_EQ(world.ecosystem.time(), 20);
    EXPECT_GT(world.ecosystem.inhabitants.front().life.first_age, 0);

    for (const Words& command : {Words{"resume", scratch.path("run"), "--set", "search.evaluations=200"},
                                 Words{"resume", scratch.path("ecosystem"), "--set", "ecosystem.duration=25"},
                                 Words{"sweep", scratch.path("sweep"), "--set", "search.evaluations=30"}}) {
        EXPECT_EQ(run_phasmid(command).status, 0) << command[1];
        EXPECT_EQ(run_phasmid({"report", command[1], "-o", scratch.path("page.html")}).status, 0) << command[1];
    }
}

TEST(Format3, AWorldOpensWithItsObjectsAndLivesOn) {
    const Scratch scratch;
    std::filesystem::copy(source_path("tests/stored/3"), scratch.path(), std::filesystem::copy_options::recursive);
    const LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    EXPECT_EQ(world.ecosystem.time(), 20);
    const std::vector<PlacedObject>& objects = world.ecosystem.arena.objects;
    ASSERT_EQ(objects.size(), 6U);
    EXPECT_TRUE(objects[0].object.is_fixed());
    // This ball began 4 m up.
    EXPECT_EQ(objects[3].object.place.z, 4);
    EXPECT_LT(objects[3].body->position(0).z, 2);
    EXPECT_EQ(run_phasmid({"resume", scratch.path("ecosystem"), "--set", "ecosystem.duration=25"}).status, 0);
}

TEST(Format3, AFinishedRunNamesTheChampionOfItsFinalsAndRegainsALostFile) {
    const Scratch scratch;
    std::filesystem::copy(source_path("tests/stored/3/cma"), scratch.path(), std::filesystem::copy_options::recursive);
    std::filesystem::remove(scratch.path("best.gen"));
    EXPECT_HOLDS(run_phasmid({"resume", scratch.path()}).out, "Champion: creature 92,");
    EXPECT_HOLDS(contents_of(scratch.path("best.gen")), "run_champion:92");
}

TEST(Format3, RunsWithRoundsOpenWholeAndGoOn) {
    const Scratch scratch;
    std::filesystem::copy(source_path("tests/stored/3"), scratch.path(), std::filesystem::copy_options::recursive);
    for (const std::string name : {"run", "cma"}) {
        const std::string folder = scratch.path(name);
        const std::vector<ScoredChild> children = must(must(read_run(folder)).record.children_after(0));
        ASSERT_EQ(children.size(), 100U);
        EXPECT_EQ(children.front().round.stage, 1);
        EXPECT_GT(children.back().round.layout, 0);
        EXPECT_EQ(must(must(read_run(folder)).record.champions()).front().individual.fitness,
                  parse_json(contents_of(folder + "/summary.json"))["best_fitness"].number);
        EXPECT_EQ(run_phasmid({"resume", folder, "--set", "search.evaluations=150"}).status, 0) << name;
        EXPECT_EQ(run_phasmid({"report", folder, "-o", scratch.path("page.html")}).status, 0) << name;
    }
    EXPECT_HOLDS(contents_of(scratch.path("page.html")), "Fitness on new layouts");
}

TEST(Format4, ACoevolutionAndAWorldWithNichesOpenWholeAndGoOn) {
    const Scratch scratch;
    std::filesystem::copy(source_path("tests/stored/4"), scratch.path(), std::filesystem::copy_options::recursive);
    RunFolder run = must(read_run(scratch.path("chase")));
    EXPECT_EQ(must(run.record.children_after(0)).size(), 120U);
    for (const int population : {1, 2}) EXPECT_FALSE(must(run.record.champions(population)).empty());

    const LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    const Json summary = parse_json(contents_of(scratch.path("ecosystem/summary.json")));
    EXPECT_EQ(take_census(world.ecosystem).grazers, summary["grazers"].number);
    EXPECT_DOUBLE_EQ(energy_in(world.ecosystem), summary["energy_held"].number);
    EXPECT_GT(world.ecosystem.state.ledger.waste, 0);
    EXPECT_EQ(world.ecosystem.conditions.gravity, 8);
    EXPECT_EQ(world.ecosystem.state.control_censuses.size(), 3U);
    EXPECT_FALSE(world.ecosystem.state.species.at(2).quarries.empty());
    EXPECT_EQ(world.ecosystem.state.items.front().vigour, 1);

    for (const Words& command : {Words{"resume", scratch.path("chase"), "--set", "search.evaluations=160"},
                                 Words{"resume", scratch.path("ecosystem"), "--set", "ecosystem.duration=25"}}) {
        EXPECT_EQ(run_phasmid(command).status, 0) << command[1];
        EXPECT_EQ(run_phasmid({"report", command[1], "-o", scratch.path("page.html")}).status, 0) << command[1];
    }
}

}  // namespace
}  // namespace phasmid::test
