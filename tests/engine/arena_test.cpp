// Several creatures in one trial, and the tables of senses and of tasks.
#include <filesystem>
#include <set>

#include "tests/support/files.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Company : public BothSolvers {
protected:
    static Trial meeting(std::string_view first, std::string_view second, double apart,
                         std::initializer_list<std::string> assignments) {
        const SimulationSettings settings = world(assignments);
        const std::array models{grow(first), grow(second)};
        std::vector entrants{Entrant{models[0], settings.physics}, Entrant{models[1], settings.physics}};
        entrants[1].offset = {0, apart};
        Trial trial{entrants, settings, 1, Detail::all_neurons};
        while (!trial.is_over()) trial.step();
        return trial;
    }
};

TEST_P(Company, OneThatIsFarAwayChangesNoMeasureAndOneInTheWayDoes) {
    const auto company_at = [](double apart) {
        return meeting(quadruped, "XXXX", apart, {"trial.duration=3", "trial.settle=0", "brain.silence=S"});
    };
    const TrialResult alone = measure(quadruped, {"trial.duration=3", "trial.settle=0", "brain.silence=S"});
    EXPECT_EQ(company_at(50).result(0), alone);
    EXPECT_LT(company_at(50).result(1).measures.displacement, 1e-3);
    EXPECT_NE(company_at(0.3).result(0), alone);
    EXPECT_GT(company_at(0.3).result(1).measures.distance, 0.01);
}

TEST_P(Company, TheySmellEachOtherAndShareTheFood) {
    const Trial trial = meeting(
        "X[S0]", "X", 0.4,
        {"trial.duration=3", "food.places=[0.5, 0.2, 0]", "energy.start=10", "energy.idle_cost=0", "food.energy=20"});
    EXPECT_NEAR(trial.result(0).measures["eaten"], 10, 2.6);
    EXPECT_DOUBLE_EQ(trial.result(0).measures["eaten"] + trial.result(1).measures["eaten"], 20);
    EXPECT_NEAR(trial.creature(0).brain().outputs()[0], trial.creature(1).vitals().energy / 100, 1e-9);
}

TEST_P(Company, OneThatStarvesKeepsItsResultWhileTheOtherLivesOn) {
    const Trial trial = meeting("X", "X", 5, {"trial.duration=2", "energy.start=60", "food.places=[0.5, 5, 0]"});
    EXPECT_EQ(trial.result(0).outcome, Outcome::starved);
    EXPECT_EQ(trial.result(0).measures.lifespan, 60);
    EXPECT_EQ(trial.result(1).outcome, Outcome::ok);
    EXPECT_EQ(trial.result(1).measures.lifespan, 120);
}

WITH_BOTH_SOLVERS(Company);

TEST(Tables, EveryReceptorHasASenseAndEverySenseAReceptor) {
    std::set<std::string> named;
    for (const NodeClass& type : node_classes()) {
        EXPECT_EQ(find_sense(type.sense) != nullptr, type.role == Role::receptor) << type.name;
        if (!type.sense.empty()) named.emplace(type.sense);
    }
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator{source_path("engine/sim/senses")}) {
        if (entry.path().extension() == ".cpp") files.insert(entry.path().stem().string());
    }
    EXPECT_EQ(named, files);
}

TEST(Tables, EachTaskHasItsOwnStreamAndEachMeasureItsOwnPlace) {
    std::set<std::uint64_t> streams{brain_stream,  birth_stream,   jolt_stream,   repeat_stream, psyche_stream,
                                    object_stream, entrant_stream, layout_stream, seat_stream};
    for (const TaskKind& task : task_table()) EXPECT_TRUE(streams.insert(task.stream).second) << task.lack;
    Measures measures;
    double count = 0;
    for (const MeasureInfo& measure : measure_table()) measure.in(measures) = ++count;
    count = 0;
    for (const MeasureInfo& measure : measure_table()) EXPECT_EQ(measures[measure.name], ++count) << measure.name;
}

}  // namespace
}  // namespace phasmid::test
