// What earlier versions stored, in tests/stored, must open whole in this one. Those files are never remade.
#include <algorithm>
#include <filesystem>

#include <gtest/gtest.h>

#include "engine/run/record/folder.h"
#include "engine/run/world/world_file.h"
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
    const std::vector<Birth> births = must(must(read_run(scratch.path("run"))).record.births_after(0));
    ASSERT_EQ(births.size(), 70U);
    const Birth& best =
        *std::ranges::max_element(births, {}, [](const Birth& birth) { return birth.individual.fitness; });
    EXPECT_EQ(best.individual.fitness, before["best_fitness"].number);
    EXPECT_EQ(best.individual.genotype, before["best_genotype"].text);

    ASSERT_EQ(run_phasmid({"resume", scratch.path("run"), "--set", "search.evaluations=200"}).status, 0);
    EXPECT_EQ(summary_of("run")["evaluations"].number, 200);
    EXPECT_GE(summary_of("run")["best_fitness"].number, before["best_fitness"].number);
}

TEST_F(Format1, AWorldOpensWholeAndLivesOn) {
    const Json before = summary_of("ecosystem");
    LivingWorld world = must(load_world(scratch.path("ecosystem/latest.world")));
    const Census census = take_census(world.ecosystem);
    EXPECT_EQ(census.time, 60);
    EXPECT_EQ(census.alive, before["alive"].number);
    EXPECT_EQ(census.generation, before["generations"].number);
    EXPECT_DOUBLE_EQ(energy_in(world.ecosystem), before["energy_held"].number);
    EXPECT_EQ(world.ecosystem.annals.censuses.size(), 7U);
    EXPECT_GT(world.ecosystem.inhabitants.front().creature.psyche().mind()->life_stage(), 0);

    ASSERT_EQ(run_phasmid({"resume", scratch.path("ecosystem"), "--set", "ecosystem.duration=70"}).status, 0);
    EXPECT_GT(summary_of("ecosystem")["alive"].number, 0);
    EXPECT_LT(summary_of("ecosystem")["energy_error"].number, 1e-12);
}

TEST_F(Format1, PoolsSweepsAndReportsOpen) {
    for (const char* pool : {"run/best.gen", "ecosystem/best.gen"})
        EXPECT_EQ(run_phasmid({"check", scratch.path(pool)}).status, 0) << pool;
    EXPECT_EQ(run_phasmid({"sweep", scratch.path("sweep")}).status, 0);
    for (const char* folder : {"run", "ecosystem", "sweep"})
        EXPECT_EQ(run_phasmid({"report", scratch.path(folder), "-o", scratch.path("page.html")}).status, 0) << folder;
}

}  // namespace
}  // namespace phasmid::test
