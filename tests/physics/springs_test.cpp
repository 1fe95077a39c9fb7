// The `springs` engine, against its own laws and against what Framsticks recorded.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <gtest/gtest.h>

#include "base/format.h"
#include "engine/score/audit.h"
#include "engine/score/evaluation.h"
#include "engine/settings/framsticks/sim_file.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

Settings under_springs(std::initializer_list<std::string> changes = {}) {
    Settings settings = settings_with(changes);
    settings.simulation.physics.solver = Solver::springs;
    return settings;
}

Trial born_under_springs(std::string_view genotype, std::initializer_list<std::string> changes = {}) {
    Settings settings = under_springs(changes);
    settings.simulation.trial.settle = 0;
    return {grow(genotype), settings.simulation, 1, Detail::all_neurons};
}

void take_steps(Trial& trial, int count) {
    for (int i = 0; i < count; ++i) trial.step();
}

TEST(Springs, APartFallsByItsLawAndRestsInTheGround) {
    Trial trial = born_under_springs("//0\np:");
    const Body& body = trial.creature().body();
    trial.step();
    EXPECT_DOUBLE_EQ(body.position(0).z, 0.1 - 0.99 * 0.005);
    EXPECT_FALSE(body.touches_ground());
    take_steps(trial, 500);
    EXPECT_NEAR(body.position(0).z, -0.01, 1e-12);
    EXPECT_TRUE(body.touches_ground());
}

TEST(Springs, AMuscleGainsSpeedByItsLawAndReachesItsAngle) {
    Trial trial = born_under_springs("XX[*][|,p:1,-1:0.25]", {"world.gravity=0", "world.birth_height=5"});
    const Body& body = trial.creature().body();
    take_steps(trial, 2);
    EXPECT_NEAR(body.command(1, Axis::bend), 0.01 + 0.02, 1e-12);
    take_steps(trial, 1000);
    // It never comes quite to rest, as it yields to its own load.
    EXPECT_NEAR(body.angle(1, Axis::bend), std::numbers::pi / 4, 0.02);
}

TEST(Springs, TheFenceHoldsAndABorderThatWrapsChangesNoMeasure) {
    const auto drag = [](const std::string& border) {
        Trial trial = born_under_springs("X", {"terrain.size=6", "terrain.border=" + border});
        for (int i = 0; i < 300; ++i, trial.step()) trial.creature().body().shove({2, 0, 0});
        return std::pair{trial.creature().body().position(1).x, trial.result().measures.displacement};
    };
    EXPECT_GT(drag("none").second, 6);
    EXPECT_NEAR(drag("fence").first, 3, 0.1);
    EXPECT_LT(drag("wrap").first, 3.6);
    EXPECT_NEAR(drag("wrap").second, drag("none").second, 1e-6);
}

TEST(Springs, AHandLiftsAPart) {
    Trial trial = born_under_springs("XX");
    trial.creature().body().pull(0, Vec3{0, 0, 5});
    take_steps(trial, 300);
    EXPECT_NEAR(trial.creature().body().position(0).z, 5, 0.3);
}

TEST(Buoyancy, AHigherDnFloatsInEveryEngine) {
    for (const std::string solver : {"block", "stock", "springs"}) {
        const Settings sea = settings_with({"physics.solver=" + solver, "world.water_level=20", "world.birth_height=10",
                                            "trial.settle=0", "trial.duration=5"});
        EXPECT_LT(evaluate(grow("WWX"), sea).trial.measures.vertpos, 9.5) << solver;
        EXPECT_GT(evaluate(grow("//0\np:dn=2\np:1,dn=2\nj:0,1"), sea).trial.measures.vertpos, 10.5) << solver;
    }
}

TEST(Maps, StartAtTheGreatestYInsideARing) {
    const Terrain blocks{
        settings_with({"terrain.map=m 1 3 7|5", "terrain.style=blocks", "terrain.size=10"}).simulation.world.landscape};
    EXPECT_EQ(blocks.height(0, 2), 2);
    EXPECT_NEAR(blocks.height(0, 0.5), 1.5, 1e-12);
    EXPECT_EQ(blocks.height(0, 4), 0);
    EXPECT_EQ(blocks.height(2, 2), 0);
    const Terrain field{settings_with({"terrain.map=M 1 2 3 1", "terrain.size=12"}).simulation.world.landscape};
    EXPECT_NEAR(field.height(0, 2), 3, 1e-12);
    EXPECT_NEAR(field.height(0, -4), 0.5, 1e-12);
}

TEST(SpringsAudits, AskTwinsAndNothingOfBullet) {
    const Audit steady = audit(grow("X(X,RRX(X,X))"), under_springs({"fitness.maximize=vertpos", "trial.duration=2"}));
    EXPECT_NEAR(steady.retained_twins.value(), 1, 1e-3);
    EXPECT_FALSE(steady.retained_finer || steady.retained_stock || steady.inspection);

    const Settings kicked = under_springs({"birth.velocity_noise=0.5", "trial.settle=0", "trial.duration=0.5"});
    EXPECT_NEAR(audit(grow("XX"), kicked).retained_twins.value(), 1, 1e-6);

    // It stands only for as long as it is exactly upright.
    const Audit poised =
        audit(grow("//0\np:\np:0,0,2\nj:0,1"), under_springs({"fitness.maximize=vertpos", "trial.settle=0"}));
    EXPECT_HOLDS(poised.verdict, "its life was lucky");
}

class Recorded : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_DATA(); }

    static std::vector<Json> lines_of(const std::string& file) {
        return parse_json_lines(contents_of(data_path("framsticks/" + file)));
    }

    Model model_of(const Json& line) {
        if (line.has("genotype")) return grow(line["genotype"].text);
        const auto [pool, is_new] = pools_.try_emplace(line["file"].text);
        if (is_new) pool->second = must(read_source(data_path("framsticks/" + pool->first).string()));
        return must(parse_entry(pool->second.entries.at(static_cast<std::size_t>(line["index"].number))));
    }

    /// The files of the recordings, and then these, and the members of `keys` that are keys of a .sim file.
    static SimulationSettings world_of(const std::vector<Json>& overlays, const Json& keys) {
        std::vector<SimText> layers;
        std::vector<std::string> names{"eval-allcriteria_new.sim", "deterministic.sim"};
        for (const Json& overlay : overlays) names.push_back(overlay.text);
        layers.reserve(names.size() + 1);
        for (const std::string& name : names)
            layers.push_back({contents_of(data_path("framsticks/sim/" + name)), name});
        layers.push_back({"sim_params:\n", "line"});
        for (const std::string& key : keys.keys) {
            const Json& value = keys[key];
            layers.back().text +=
                fmt::format("{}:~\n{}~\n", key, value.text.empty() ? fmt::format("{}", value.number) : value.text);
        }
        Settings settings;
        std::vector<Diagnostic> notes;
        must(read_sim(settings, layers, notes));
        return settings.simulation;
    }

    /// Of the worst part.
    static double error_of(const Creature& creature, const Json& record, double world_size) {
        double worst = 0;
        for (int part = 0; part < creature.body().part_count(); ++part) {
            const std::vector<Json>& p = record["positions"].items[part].items;
            worst = std::max(
                worst, glm::distance(creature.body().position(part),
                                     Vec3{p[0].number - world_size / 2, p[1].number - world_size / 2, p[2].number}));
        }
        return worst;
    }

private:
    std::map<std::string, GenePool> pools_;
};

TEST_F(Recorded, StepsAgree) {
    const std::vector<Json> lines = lines_of("steps.jsonl");
    std::map<int, int> agreeing;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SimulationSettings world = world_of({}, lines[i]["settings"]);
        world.trial.settle = 0;
        Trial trial{model_of(lines[i]), world, 1, Detail::all_neurons};
        for (const int step : {10, 20}) {
            take_steps(trial, step - trial.steps());
            const double error =
                error_of(trial.creature(), lines[i]["after"][std::to_string(step)], world.world.landscape.size);
            agreeing[step] += error < 1e-6 ? 1 : 0;
            EXPECT_TRUE(step > 10 || error < 1e-6) << "line " << i;
            EXPECT_LT(error, 1e-3) << "line " << i;
        }
    }
    EXPECT_GE(agreeing[20], 0.95 * static_cast<double>(lines.size()));
    RecordProperty("agreeing", fmt::format("{} and {} of {}", agreeing[10], agreeing[20], lines.size()));
}

TEST_F(Recorded, TerrainAgrees) {
    for (const Json& line : lines_of("terrain.jsonl")) {
        const Terrain terrain{world_of({}, line).world.landscape};
        const double half = line["wrldsiz"].number / 2;
        for (const Json& point : line["points"].items) {
            ASSERT_NEAR(terrain.height(point.items[0].number - half, point.items[1].number - half),
                        point.items[2].number, 1e-6)
                << line["wrldmap"].text;
        }
    }
}

TEST_F(Recorded, ShortLivesAgreeAsWellAsTheirTwins) {
    int ours = 0;
    int twins = 0;
    for (const Json& line : lines_of("lives.jsonl")) {
        if (line["lifespan"].number > 1000) continue;
        const Measures measures = run_trial(model_of(line), world_of(line["overlays"].items, {}), 1).measures;
        ASSERT_EQ(measures.lifespan, line["lifespan"].number);
        for (const char* name : {"velocity", "vertpos", "vertvel"}) {
            const auto is_near = [&](double value) { return std::abs(value / line[name].number - 1) < 0.01 ? 1 : 0; };
            ours += is_near(measures[name]);
            twins += is_near(line["twin"][name].number);
        }
    }
    EXPECT_GT(twins, 500);
    EXPECT_GE(ours, twins);
}

TEST_F(Recorded, ModernTowersWithNoMusclesHaveTheirHeights) {
    int count = 0;
    for (const Json& line : lines_of("modern.jsonl")) {
        const std::string& genotype = line["genotype"].text;
        if (line["measure"].text != "vertpos" || genotype.find_first_of("|@") != std::string::npos ||
            genotype.starts_with("//0"))
            continue;
        SimulationSettings world = world_of({}, line["settings"]);
        world.trial.still_time = 100 * step_seconds;
        F1Rules rules;
        rules.set_modern(true);
        EXPECT_NEAR(
            run_trial(must(parse_genotype(genotype, rules)), world, 1).measures.vertpos / line["recorded"].number, 1,
            1e-4)
            << genotype;
        ++count;
    }
    EXPECT_GT(count, 70);
}

}  // namespace
}  // namespace phasmid::test
