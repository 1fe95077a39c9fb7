// Runs whose layouts or settings change as they go, and how they end.
#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "base/format.h"
#include "engine/run/evolution.h"
#include "engine/run/inputs.h"
#include "engine/run/prepare.h"
#include "engine/settings/experiment.h"
#include "engine/settings/stages.h"
#include "engine/settings/unread.h"
#include "physics/height_map.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

constexpr std::string_view tiny_hunt = R"(
genotype.start = "XX[Sin,f0:0.1][|,-1:0.4]"
food.count = 1
physics.substeps = 1
trial = {settle = 0, duration = 0.25, repeats = 8}
fitness.maximize = "approach"
search.evaluations = 400
search.round = 20
search.batch = 32
[stages.1]
search.evaluations = 150
trial.repeats = 1
[stages.2]
search.evaluations = 100
trial.repeats = 2
)";

class Rounds : public testing::Test {
protected:
    static Settings settings_of_hunt(std::vector<std::string> changes = {}) {
        Settings settings;
        must(read_experiment(settings, tiny_hunt, ""));
        must(impose_assignments(settings, changes, "--set"));
        return settings;
    }

    RunFolder create(const std::string& name, std::vector<std::string> changes = {}) {
        std::vector<Diagnostic> notes;
        return must(create_run(scratch.path(name), must(prepare_run(settings_of_hunt(std::move(changes)), notes))));
    }

    /// It stops at each of these budgets, and is extended.
    void expect_exact_resuming(const std::string& name, std::vector<std::string> changes,
                               const std::vector<int>& budgets) {
        changes.push_back(fmt::format("search.evaluations={}", budgets.back()));
        RunFolder unbroken = create(name, changes);
        must(evolve(unbroken, {.threads = 1}));
        changes.back() = "search.evaluations=1";
        const std::filesystem::path path = create(name + "-broken", changes).path;
        for (const int budget : budgets) {
            RunFolder run = must(reopen_run(path));
            must(change_budget(run, {.assignments = {fmt::format("search.evaluations={}", budget)}}));
            must(evolve(run, {.threads = 2}));
        }
        EXPECT_TRUE(must(unbroken.record.children_after(0)) == must(must(read_run(path)).record.children_after(0)))
            << name;
        for (const char* file : {"progress.csv", "best.gen"})
            EXPECT_EQ(contents_of(unbroken.path / file), contents_of(path / file)) << name;
    }

    Scratch scratch;
};

TEST_F(Rounds, RivalsShareTheirLayoutsAndEveryScoreReplays) {
    RunFolder run = create("run");
    must(evolve(run, {}));
    const std::vector<ScoredChild> children = must(run.record.children_after(0));
    std::set<Round> rounds;
    for (const ScoredChild& child : children) {
        rounds.insert(child.round);
        const bool is_renewal = child.individual.operators == "remeasured";
        if (child.parents[0] != 0) {
            EXPECT_EQ(children[child.parents[0] - 1].round != child.round, is_renewal) << child.individual.id;
        }
        if (!child.individual.fitness) continue;
        ASSERT_EQ(evaluate(grow(child.individual.genotype), in_round(run.settings, child.round)).fitness.front(),
                  child.individual.fitness);
    }
    EXPECT_GE(rounds.size(), 4U);
    EXPECT_EQ(children.front().round, (Round{1, 0}));
    EXPECT_EQ(children.back().round.stage, 0);
    for (const std::string& source : {run.path.string(), (run.path / "best.gen").string()}) {
        const LoadedInputs loaded = must(load_inputs(std::vector{source}, {}));
        for (const Input& input : loaded.inputs)
            EXPECT_EQ(evaluate(must(input.grow()), *input.settings).fitness.front(),
                      std::stod(input.entry.object.find("fitness")->value));
    }
}

TEST_F(Rounds, TheChampionIsReportedUnderTheRunsOwnSettingsAndTestedOnOthers) {
    RunFolder run = create("run", {"search.evaluations=100"});
    must(evolve(run, {}));
    const Json summary = parse_json(contents_of(run.path / "summary.json"));
    const Model champion = grow(summary["best_genotype"].text);
    EXPECT_EQ(evaluate(champion, run.settings).fitness.front(), summary["best_fitness"].number);
    double sum = 0;
    for (int i = 0; i < 4; ++i)
        sum += *evaluate(champion, in_round(run.settings, {.layout = testing_layouts + i})).fitness.front();
    EXPECT_DOUBLE_EQ(summary["test_fitness"].number, sum / 4);
    EXPECT_NE(summary["test_fitness"].number, summary["best_fitness"].number);
}

TEST_F(Rounds, EverySearchResumesExactlyAcrossRoundsAndStages) {
    for (const std::string algorithm : {"adaptive", "ga", "steady", "nsga2", "map-elites", "cma", "novelty"})
        expect_exact_resuming(algorithm, {"search.algorithm=" + algorithm, "search.population=10", "search.batch=8"},
                              {75, 163, 290});
}

TEST_F(Rounds, TheDefaultSearchTunesAndResumesWithItsTuner) {
    expect_exact_resuming("run", {"genotype.format=segments", "genotype.start=[]", "stages.1.search.evaluations=2000"},
                          {1950, 2090, 2200});
    EXPECT_GT(must(must(read_run(scratch.path("run"))).record.select_children("WHERE operator = 'tune'")).size(), 100U);
}

TEST_F(Rounds, AStageEndsOnceItsScoreIsReached) {
    const auto length_of_first = [&](const std::string& score) {
        RunFolder run = create(score, {"search.layouts=fixed", "stages.1.search.until_fitness=" + score});
        must(evolve(run, {}));
        return must(run.record.select_children("WHERE stage = 1")).size();
    };
    EXPECT_EQ(length_of_first("-100"), 64U);
    EXPECT_EQ(length_of_first("100"), 160U);
}

TEST_F(Rounds, ALaterKeyHoldsInEveryStage) {
    EXPECT_EQ(in_stage(settings_of_hunt(), 2).simulation.trial.repeats, 2);
    const Settings changed =
        settings_of_hunt({"stages.2.trial.repeats=5", "trial.repeats=3", "search.evaluations=999"});
    EXPECT_EQ(in_stage(changed, 1).simulation.trial.repeats, 3);
    EXPECT_EQ(in_stage(changed, 2).simulation.trial.repeats, 5);
    EXPECT_EQ(in_stage(changed, 1).search.evaluations, 150);
    Settings reread;
    must(read_experiment(reread, write_experiment(changed), ""));
    EXPECT_EQ(find_changed_setting(changed, reread), "");
    EXPECT_EQ(find_changed_setting(settings_of_hunt(), settings_of_hunt({"stages.1.trial.repeats=4"})), "stages");
}

TEST_F(Rounds, APythonFunctionHoldsInEveryStage) {
    const Settings settings = settings_of_hunt({"stages.1.fitness.maximize=speed", "fitness.function=mine"});
    EXPECT_EQ(in_stage(settings, 1).fitness_function, "mine");
}

TEST_F(Rounds, TheFormatIsTheStartsUnlessTheUserInsists) {
    std::vector<Diagnostic> notes;
    const std::string start = "genotype.start=/*segments*/segment segment";
    EXPECT_EQ(must(prepare_run(settings_of_hunt({start}), notes)).format, Format::segments);
    EXPECT_HOLDS(refusal(prepare_run(settings_of_hunt({start, "genotype.format=f1"}), notes)), "is not f1");
    EXPECT_EQ(must(prepare_run(settings_of_hunt({"genotype.start=[]"}), notes)).start, std::vector<std::string>{"X"});
}

TEST_F(Rounds, BadStagesAreRefused) {
    Settings settings = settings_of_hunt();
    std::vector<Diagnostic> notes;
    EXPECT_HOLDS(refusal(apply_assignment(settings, "stages.first.trial.duration=1")), "from 1 to 99");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "stages.1.search.algorithm=ga")), "cannot differ");
    EXPECT_HOLDS(refusal(prepare_run(settings_of_hunt({"stages.10.trial.duration=1"}), notes)),
                 "stage 10: it never ends");
    EXPECT_HOLDS(refusal(check_given(settings_of_hunt({"stages.1.water.viscosity=1"}), Job::search, notes)),
                 "no effect");
    EXPECT_HOLDS(refusal(check_given(settings_of_hunt({"search.until_fitness=1"}), Job::search, notes)), "in a stage");
    EXPECT_HOLDS(refusal(prepare_run(settings_of_hunt({"search.algorithm=cma", "genotype.start=XX"}), notes)),
                 "only tunes");
    EXPECT_HOLDS(
        refusal(prepare_run(settings_of_hunt({"search.algorithm=cma", "stages.2.mutation.freeze=brain"}), notes)),
        "in stage 2");
    EXPECT_HOLDS(refusal(prepare_run(settings_of_hunt({"stages.1.genotype.max_parts=30"}), notes)), "may only grow");
}

TEST_F(Rounds, ARunThatEndsWithinAStageSaysSo) {
    RunFolder run = create("run", {"search.evaluations=200", "stages.1.search.until_fitness=1e9"});
    std::string notes;
    must(evolve(run, {.warn = [&](const Diagnostic& note) { notes += note.message; }}));
    EXPECT_HOLDS(notes, "ends within stage 2");
}

TEST_F(Rounds, ARunIsNotFinishedUntilItsChampionIsChosenAndTested) {
    RunFolder run = create("run", {"search.evaluations=100"});
    const auto is_finished = [&] { return parse_json(contents_of(run.path / "summary.json"))["finished"].number == 1; };
    std::stop_source stop;
    EvolveOptions options;
    options.stop = stop.get_token();
    options.report = [&](const Progress& progress) {
        if (progress.generation.evaluations == 100) stop.request_stop();
    };
    must(evolve(run, options));
    EXPECT_FALSE(is_finished());
    must(evolve(run, {}));
    EXPECT_TRUE(is_finished());
}

TEST(Layouts, AreRenewedOnlyWhereSomethingIsRandomAndDrawAMapThatHasNoSeed) {
    EXPECT_FALSE(has_rounds({}));
    EXPECT_FALSE(has_rounds(settings_with({"terrain.map=r 5 5 7"})));
    EXPECT_FALSE(has_rounds(settings_with({"food.count=1", "search.layouts=fixed"})));
    for (const char* random : {"terrain.map=r 5 5", "food.count=1", "birth.heading=any", "boxes.count=1"})
        EXPECT_TRUE(has_rounds(settings_with({random}))) << random;

    const auto height = [](const Settings& settings) {
        return settings.simulation.world.landscape.map->at(1, 1).height;
    };
    const double seventh = height(settings_with({"terrain.map=r 5 5 7"}));
    EXPECT_EQ(height(in_round(settings_with({"terrain.map=r 5 5"}), {.layout = 7})), seventh);
    EXPECT_EQ(height(settings_with({"trial.layout=7", "terrain.map=r 5 5"})), seventh);
    EXPECT_EQ(height(settings_with({"terrain.map=r 5 5 7", "trial.layout=8"})), seventh);
    EXPECT_NE(height(settings_with({"terrain.map=r 5 5"})), seventh);
}

std::vector<std::string> coevolving(int populations, const std::string& algorithm = "adaptive") {
    return {"contest.game=chase",
            "fitness.maximize=margin + approach",
            "trial.repeats=1",
            "coevolution.opponents=3",
            "coevolution.populations=" + std::to_string(populations),
            "search.algorithm=" + algorithm,
            algorithm == "ga" ? "search.population=8" : "search.batch=8",
            "search.evaluations=700"};
}

TEST_F(Rounds, OfACoevolutionMeetEarlierChampionsOfTheOtherSideAndEveryScoreReplays) {
    for (const int populations : {1, 2}) {
        RunFolder run = create(std::to_string(populations), coevolving(populations));
        must(evolve(run, {}));
        const std::vector<ScoredChild> children = must(run.record.children_after(0));
        const HallOfFame hall = must(run.record.hall_of_fame());
        EXPECT_TRUE(children.front().round.opponents().empty());
        EXPECT_GT(children.back().round.opponents().size(), 1U);
        for (const ScoredChild& child : children) {
            const int other = populations == 1 ? 0 : 3 - child.round.population;
            for (const Individual& opponent : child.round.opponents()) {
                ASSERT_EQ(children[opponent.id - 1].round.population, other);
                ASSERT_LT(children[opponent.id - 1].round.layout, child.round.layout);
                ASSERT_EQ(std::ranges::count(hall.of(other), opponent.id, &Individual::id), 1);
            }
            ASSERT_TRUE(child.parents[0] == 0 ||
                        children[child.parents[0] - 1].round.population == child.round.population);
            if (child.individual.id % 7 != 0 || !child.individual.fitness) continue;
            const Evaluation again = evaluate(grow(child.individual.genotype), in_round(run.settings, child.round));
            ASSERT_EQ(again.fitness.front(), child.individual.fitness);
            ASSERT_TRUE(populations == 1 || again.trial.measures["side"] == child.round.population);
        }
    }
}

TEST_F(Rounds, OfACoevolutionGoOnExactlyWhereverTheyWereStopped) {
    const std::vector budgets{3, 64, 65, 90, 171, 200, 333, 340, 341, 500, 620};
    expect_exact_resuming("one", coevolving(1), budgets);
    expect_exact_resuming("two", coevolving(2), budgets);
    expect_exact_resuming("ga", coevolving(2, "ga"), budgets);
}

TEST_F(Rounds, APopulationKeepsItsBestWhileItWaitsForANewTuner) {
    std::vector<std::string> changes = coevolving(2, "cma");
    changes.insert(changes.end(), {"genotype.format=f0", "stages.1.mutation.freeze=body"});
    expect_exact_resuming("run", changes, {160, 170, 180, 420});
}

TEST_F(Rounds, EachOfTwoPopulationsHasItsOwnStartAndPoolAndThoseReplay) {
    std::vector<std::string> changes = coevolving(2);
    changes.insert(changes.end(), {"coevolution.second_start=X(X,X,X)", "mutation.freeze=body"});
    RunFolder run = create("run", changes);
    must(evolve(run, {}));
    for (const auto& [file, parts] : {std::pair{"best.gen", 3U}, {"second.gen", 5U}}) {
        const LoadedInputs loaded = must(load_inputs(std::array{(run.path / file).string()}, {}));
        ASSERT_FALSE(loaded.inputs.empty());
        for (const Input& input : loaded.inputs) {
            const Model model = must(input.grow());
            EXPECT_EQ(model.parts.size(), parts);
            EXPECT_EQ(evaluate(model, *input.settings).fitness.front(),
                      std::stod(input.entry.object.find("fitness")->value));
        }
    }
}

TEST_F(Rounds, WithNoPopulationMeetOnlyTheOpponentsThatAreGiven) {
    std::vector<std::string> changes = coevolving(0);
    changes.insert(changes.end(), {"contest.opponents=XXX", "search.evaluations=200"});
    RunFolder run = create("run", changes);
    must(evolve(run, {}));
    for (const ScoredChild& child : must(run.record.children_after(0))) ASSERT_TRUE(child.round.opponents().empty());
}

}  // namespace
}  // namespace phasmid::test
