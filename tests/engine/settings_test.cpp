#include <cmath>

#include <gtest/gtest.h>

#include "engine/run/prepare.h"
#include "engine/settings/experiment.h"
#include "engine/settings/fitness.h"
#include "engine/settings/setting.h"
#include "engine/trial/trial.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

std::string complaint(std::string_view toml) {
    Settings settings;
    return refusal(read_experiment(settings, toml, "e.toml"));
}

std::optional<double> score(const std::string& formula, Outcome outcome = Outcome::ok) {
    return must(Fitness::compile({formula}))
        .of({.outcome = outcome, .measures = {.speed = 3, .airborne = 0.25, .parts = 4}})[0];
}

TEST(Settings, EveryDefaultIsAllowedAndEveryRowHasItsOwnField) {
    for (const Setting& setting : setting_table()) {
        Settings settings;
        must(assign(settings, setting, setting.get(settings)));
        if (setting.kind != Setting::Kind::real) continue;
        must(assign(settings, setting, setting.range.high));
        for (const Setting& other : setting_table()) {
            const bool is_implied = setting.section() == "energy" && other.key == "energy.starves";
            ASSERT_TRUE(&other == &setting || is_implied || other.get(settings) == other.get({}))
                << setting.key << " changes " << other.key;
        }
    }
}

TEST(Settings, SurviveBeingWrittenAndRead) {
    Settings settings =
        settings_with({"world.water_level=0.1", "physics.solver=stock", "food.places=[[1, 2.5, 1e-7]]",
                       "seed=9223372036854775807", "muscle.gentle.speed=0.30000000000000004", "mutation.rates.flip=7"});
    settings.start = {"//0\np:i=\"a\\\\b\"\"\"\t\n", "X"};
    Settings again;
    must(read_experiment(again, write_experiment(settings), ""));
    for (const Setting& setting : setting_table()) EXPECT_EQ(setting.get(again), setting.get(settings)) << setting.key;
}

TEST(Settings, ErrorsGiveThePlaceAndAWayOut) {
    EXPECT_EQ(complaint("seed = 1\n[world]\ngravty = 3\n"),
              "e.toml:3:1: error: there is no setting `world.gravty`\n  gravty = 3\n  ^~~~~~\n  hint: did you mean "
              "`world.gravity`?\n");
    EXPECT_HOLDS(complaint("population = 3"), "did you mean `search.population`");
    EXPECT_HOLDS(complaint("[serch]\npopulation = 3"), "did you mean `search.population`");
    EXPECT_HOLDS(complaint("[world]\ngravity = -1"),
                 "e.toml:2:11: error: `world.gravity` must be a number from 0 to 100, not -1.0");
    EXPECT_HOLDS(complaint("[world]\ngravity = nan"), "must be a number");
    EXPECT_HOLDS(complaint("[world]\ngravity = 9,81"), "decimals need a point");
    EXPECT_HOLDS(complaint("[physics]\nsubsteps = 2.5"), "whole number");
    EXPECT_HOLDS(complaint("[physics]\nsolver = \"blok\""), "did you mean `block`");
    EXPECT_HOLDS(complaint("[fitness]\nmaximize = \"sped\""), "did you mean `speed`");
    EXPECT_HOLDS(complaint("[food]\nplaces = [[1, 2]]"), "a list of points");
}

TEST(Settings, AssignmentsNeedNoQuotes) {
    const Settings settings =
        settings_with({"genotype.start=X(X,X)", "fitness.maximize=max(speed, 1)", "mutation.nodes=|, Sin",
                       "search.evaluations=1e5", "world.gravity=.5", "world.water_level=2", "world.water_level=none"});
    EXPECT_EQ(settings.start, std::vector<std::string>{"X(X,X)"});
    EXPECT_EQ(settings.maximize, std::vector<std::string>{"max(speed, 1)"});
    EXPECT_EQ(settings.variation.nodes, (std::vector<std::string>{"|", "Sin"}));
    EXPECT_EQ(settings.search.evaluations, 100000);
    EXPECT_EQ(settings.simulation.world.gravity, 0.5);
    EXPECT_FALSE(settings.simulation.world.water_level);
}

TEST(Start, PoolsAreFoundBesideTheExperimentAndTakenIn) {
    Scratch scratch;
    scratch.write("sub/pool.gen", "org:\ngenotype:XX\n\norg:\ngenotype:XXX\n");
    Settings settings;
    must(load_file(settings, scratch.write("sub/e.toml", "[genotype]\nstart = [\"pool.gen\", \"X[/:0.5]\"]")));
    std::vector<Diagnostic> warnings;
    EXPECT_EQ(must(prepare_run(settings, warnings)).start, (std::vector<std::string>{"XX", "XXX", "X[/:0.5]"}));
    settings.format = Format::f0;
    EXPECT_EQ(format_of(must(prepare_run(settings, warnings)).start[0]), Format::f0);
}

TEST(Start, MustSuitTheRun) {
    std::vector<Diagnostic> warnings;
    const auto refused = [&](std::initializer_list<std::string> changes) {
        return refusal(prepare_run(settings_with(changes), warnings));
    };
    EXPECT_HOLDS(refused({"genotype.start=XZ"}), "genotype.start, line 1, column 2");
    EXPECT_HOLDS(refused({"genotype.start=XXX", "genotype.max_parts=3"}), "raise `genotype.max_parts`");
    EXPECT_HOLDS(refused({R"(genotype.start=["X", "/*0*/p:"])"}), "`genotype.format`");
    EXPECT_HOLDS(refused({R"(fitness.maximize=["speed", "vertpos"])"}), "only `nsga2`");
}

TEST(Fitness, IsAFormulaOverTheMeasures) {
    EXPECT_EQ(score("speed - 0.5 * parts"), 1);
    EXPECT_EQ(score("-speed^2"), -9);
    EXPECT_EQ(score("2^3^2"), 512);
    EXPECT_EQ(score("speed*-1 - -1"), -2);
    EXPECT_EQ(score("speed * (airborne <= 0.25 && parts != 3)"), 3);
    EXPECT_EQ(score("parts == 4 ? min(speed, 2, 5) : 0"), 2);
    EXPECT_EQ(score("max(1, 7, 5)"), 7);
    for (const char* undefined : {"min(1, 0 / 0)", "min(0 / 0, 1)", "max(1, 0 / 0)"})
        EXPECT_EQ(score(undefined), std::nullopt) << undefined;
    EXPECT_EQ(score("sqrt(parts) + abs(-1) + log(1) + exp(0)"), 4);
}

TEST(Fitness, IsAbsentWhereItCannotBeTrusted) {
    EXPECT_FALSE(score("speed", Outcome::unstable));
    EXPECT_FALSE(score("speed / vertpos"));
}

TEST(Fitness, RefusesWhatWouldBeMisread) {
    EXPECT_HOLDS(refusal(Fitness::compile({"0,5*speed"})), "decimals need a point");
    EXPECT_HOLDS(refusal(Fitness::compile({"speed=7"})), "==");
    for (const char* formula : {"", "speed +", "(speed", "rnd()", "\"text\""})
        EXPECT_FALSE(Fitness::compile({formula})) << formula;
}

}  // namespace
}  // namespace phasmid::test
