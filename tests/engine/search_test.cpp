// The search algorithms, on made-up scores and with no physics.
#include "engine/search/search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "engine/search/algorithms.h"
#include "engine/search/map_elites.h"
#include "engine/settings/setting.h"

namespace phasmid::test {
namespace {

using Removal = SearchSettings::Removal;

std::vector<Individual> children_scoring(const std::vector<std::optional<double>>& scores, std::int64_t first_id = 1) {
    std::vector<Individual> children;
    children.reserve(scores.size());
    for (const auto& score : scores) children.push_back({first_id++, "X", score});
    return children;
}

std::unique_ptr<Search> told(const SearchSettings& settings, const std::vector<Individual>& children) {
    auto search = make_search(settings, {"X"});
    search->tell(children, Rng{1});
    return search;
}

std::map<std::int64_t, int> count_parents(const Search& search) {
    std::map<std::int64_t, int> parents;
    for (const Recipe& recipe : search.ask(Rng{1})) ++parents[recipe.parent.id];
    return parents;
}

std::vector<std::int64_t> member_ids(const Search& search) {
    std::vector<std::int64_t> ids;
    for (const Individual& member : search.memory().members) ids.push_back(member.id);
    return ids;
}

/// Each child is like its parent, give or take, up to a ceiling; one in ten gets no fitness.
std::vector<Individual> pretend_to_measure(const std::vector<Recipe>& batch, std::int64_t& last_id, Rng& rng) {
    std::vector<Individual> children;
    for (const Recipe& recipe : batch) {
        Individual& child = children.emplace_back(Individual{++last_id, "X"});
        if (rng.chance(0.1)) continue;
        child.fitness = std::min(recipe.parent.fitness.value_or(0) + rng.normal(), 100.0);
        child.objectives = {*child.fitness, rng.uniform()};
        child.features = {rng.uniform(0, 20), rng.uniform(), rng.uniform()};
        child.splits = {*child.fitness};
    }
    return children;
}

class EverySearch : public testing::TestWithParam<std::string> {
protected:
    SearchSettings settings{.algorithm = GetParam(), .population = 30};
};

INSTANTIATE_TEST_SUITE_P(Algorithms, EverySearch,
                         testing::ValuesIn(algorithm_names([](const Algorithm& a) { return !a.only_tunes; })));

TEST_P(EverySearch, StartsFromEachStartAndMutantsOfThem) {
    const auto batch = make_search(settings, {"X", "XX"})->ask(Rng{1});
    ASSERT_GE(batch.size(), 30U);
    EXPECT_EQ(batch[1].parent.genotype, "XX");
    EXPECT_EQ(batch[1].mutations, 0);
    EXPECT_GT(batch[2].mutations, 0);
}

TEST_P(EverySearch, ClimbsAndGoesOnInTheSameWayFromItsMemory) {
    const auto unbroken = make_search(settings, {"X"});
    Rng rng{1};
    double best = 0;
    for (std::int64_t id = 0; id < 30000;) {
        const std::vector<Recipe> batch = unbroken->ask(rng);
        ASSERT_TRUE(std::ranges::all_of(batch, [](const Recipe& r) { return r.parent.id == 0 || r.parent.fitness; }));
        const auto restored = make_search(settings, {"X"});
        ASSERT_TRUE(restored->restore(unbroken->memory()));
        std::vector<Recipe> again = restored->ask(rng);
        for (Recipe& recipe : again) {
            if (recipe.rivals && *recipe.rivals == *batch.front().rivals) recipe.rivals = batch.front().rivals;
        }
        ASSERT_TRUE(again == batch) << id;

        const std::vector<Individual> children = pretend_to_measure(batch, id, rng);
        for (const Individual& child : children) best = std::max(best, child.fitness.value_or(0));
        unbroken->tell(children, rng);
        restored->tell(children, rng);
        ASSERT_EQ(member_ids(*restored), member_ids(*unbroken)) << id;
        ASSERT_EQ(restored->memory().numbers, unbroken->memory().numbers) << id;
    }
    EXPECT_EQ(best, 100);
}

TEST_P(EverySearch, RefusesADamagedMemory) {
    EXPECT_FALSE(make_search(settings, {"X"})->restore({children_scoring({std::nullopt})}));
}

TEST_P(EverySearch, NamesOnlyKeysThatAreSettings) {
    for (const std::string_view key : algorithm_of(settings).keys)
        EXPECT_TRUE(key == "map" || key == "novelty" || find_setting("search." + std::string{key})) << key;
}

TEST(GeneticAlgorithm, KeepsElitesPrefersTheFitAndNeverPicksTheUnstable) {
    const auto search = told({.algorithm = "ga", .population = 1000, .tournament = 2, .elites = 1, .crossover = 0.5},
                             children_scoring({-5, 9, std::nullopt}));
    search->tell(children_scoring({std::nullopt, -1}, 4), Rng{1});
    const std::vector<Recipe> batch = search->ask(Rng{1});
    EXPECT_EQ(batch.size(), 999U);
    EXPECT_NEAR(std::ranges::count_if(batch, [](const Recipe& recipe) { return recipe.mate.has_value(); }), 500, 50);
    auto parents = count_parents(*search);
    EXPECT_EQ(parents.size(), 2U);
    EXPECT_NEAR(parents[2], 750, 50);
}

TEST(SteadyState, RemovesByItsRule) {
    const auto survivors = [](Removal removal) {
        std::map<std::int64_t, int> counts;
        for (int seed = 0; seed < 900; ++seed) {
            const auto search = make_search({.algorithm = "steady", .population = 2, .removal = removal}, {"X"});
            search->tell(children_scoring({1, 3, 4}), Rng(seed));
            for (const std::int64_t id : member_ids(*search)) ++counts[id];
        }
        return counts;
    };
    EXPECT_EQ(survivors(Removal::worst), (std::map<std::int64_t, int>{{2, 900}, {3, 900}}));
    EXPECT_NEAR(survivors(Removal::random)[3], 600, 50);
    EXPECT_NEAR(survivors(Removal::roulette)[1], 225, 50);
}

TEST(SteadyState, SpinsARouletteAndMakesCopies) {
    const auto search = told({.algorithm = "steady",
                              .batch = 1000,
                              .crossover = 0,
                              .selection = SearchSettings::Selection::roulette,
                              .copies = 0.2},
                             children_scoring({1, 3}));
    EXPECT_NEAR(count_parents(*search)[2], 750, 50);
    EXPECT_NEAR(std::ranges::count(search->ask(Rng{1}), 0, &Recipe::mutations), 200, 40);
}

TEST(Nsga2, KeepsTheFirstFrontAndThenTheEndsOfTheNext) {
    const std::vector<std::vector<double>> points{{0, 0}, {9, 5}, {5, 9}, {8, 1}, {4.1, 3.9}, {4, 4}, {1, 8}, {9, 5}};
    std::vector<Individual> children;
    children.reserve(points.size());
    for (const auto& point : points)
        children.push_back({.id = std::ssize(children) + 1, .fitness = point[0], .objectives = point});
    const std::vector<std::int64_t> kept = member_ids(*told({.algorithm = "nsga2", .population = 4}, children));
    EXPECT_EQ(std::set(kept.begin(), kept.begin() + 2), (std::set<std::int64_t>{2, 3}));
    EXPECT_EQ(std::set(kept.begin() + 2, kept.end()), (std::set<std::int64_t>{4, 7}));
}

TEST(MapElites, KeepsTheBestOfEachCellAndFavoursTheFitterCells) {
    SearchSettings settings{
        .algorithm = "map-elites", .batch = 1000, .tournament = 3, .map = {{"speed"}, {0}, {10}, {2}}};
    std::vector<Individual> children = children_scoring({1, 2, 7, 3});
    for (const auto& [index, feature] : {std::pair{0, 4.9}, {1, -99}, {2, 5}, {3, 1e300}})
        children[index].features = {feature};
    EXPECT_EQ(cell_of(children[3], settings.map), std::vector{1});
    EXPECT_EQ(member_ids(*told(settings, children)), (std::vector<std::int64_t>{3, 2}));
    EXPECT_NEAR(count_parents(*told(settings, children))[3], 875, 40);
    settings.tournament = 1;
    EXPECT_NEAR(count_parents(*told(settings, children))[3], 500, 50);
}

Individual built(std::int64_t id, double fitness, double build) {
    return {.id = id, .genotype = "X", .fitness = fitness, .features = {build}};
}

TEST(Adaptive, SheltersAWeakerCreatureOnlyIfItHasAnotherBuild) {
    const auto search = told({}, {built(1, 5, 3.1), built(2, 4, 3.9), built(3, 1, 4.1)});
    EXPECT_EQ(member_ids(*search), (std::vector<std::int64_t>{1, 3}));
    auto parents = count_parents(*search);
    EXPECT_GT(parents[1], parents[3]);
    EXPECT_GT(parents[3], 0);
}

TEST(Adaptive, StartsAfreshOnlyAfterALongStall) {
    const auto search = told({.batch = 1000}, {built(1, 5, 1)});
    std::vector<Individual> batch(1000);
    int batches = 0;
    for (; count_parents(*search)[0] == 0 && batches < 99; ++batches) {
        batch[0] = batches == 14 ? built(2, 6, 1) : Individual{};
        search->tell(batch, Rng{1});
    }
    EXPECT_EQ(batches, 31);
    // The ladder's best is not lost with it, in the memory either.
    const auto resumed = told({}, {});
    ASSERT_TRUE(resumed->restore(search->memory()));
    EXPECT_EQ(resumed->survivors().at(0).fitness, 6);
}

TEST(Adaptive, GivesUpALaterLadderThatCreepsAlongFarBehind) {
    const auto search = told({.batch = 1000}, {built(1, 100, 1)});
    const auto batches_until_afresh = [&](double first, double growth) {
        std::vector<Individual> batch(1000);
        int batches = 0;
        do {
            batch[0] = built(2, first * std::pow(growth, batches), 1);
            search->tell(batch, Rng{1});
        } while (++batches < 40 && count_parents(*search)[0] == 0);
        return batches;
    };
    EXPECT_EQ(batches_until_afresh(100, 1), 20);
    EXPECT_EQ(batches_until_afresh(50, 1.01), 21);
    EXPECT_EQ(batches_until_afresh(80, 1.01), 40);
}

TEST(Adaptive, KeepsItsMemoryInTheOrderOfStoredRuns) {
    const auto search = told({}, {built(1, 5, 1), built(2, 4, 2), Individual{}});
    EXPECT_EQ(search->memory().numbers, (std::vector<double>{3, 5, 3, 0, 0, 0, 0}));
    const SearchMemory stored{{built(1, 5, 1)}, {900, 4.9, 700, 1, 6, 12}};
    ASSERT_TRUE(search->restore(stored));
    EXPECT_EQ(search->memory().numbers, stored.numbers);
}

TEST(Adaptive, TurnsFromALeaderThatIsStuckAndBackWhenItGains) {
    const auto search = told({}, {built(1, 5, 1)});
    const std::vector<Individual> failures(SearchSettings{}.batch);
    for (int batch = 0; batch < 10; ++batch) search->tell(failures, Rng{1});
    search->tell(std::array{built(2, 2, 2)}, Rng{1});
    EXPECT_EQ(count_parents(*search)[2], SearchSettings{}.batch);
    search->tell(std::array{built(3, 6, 1)}, Rng{1});
    EXPECT_EQ(count_parents(*search)[3], SearchSettings{}.batch);
}

}  // namespace
}  // namespace phasmid::test
