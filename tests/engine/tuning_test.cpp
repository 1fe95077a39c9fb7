// `cma` and `novelty` on problems that need no physics.
#include <algorithm>

#include <gtest/gtest.h>

#include "engine/search/algorithms.h"
#include "engine/search/breed.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

/// `judge` fills in what the search is to know of a child. Returns the members at the end.
std::vector<Individual> search_with(const SearchSettings& settings, const std::string& start, int batches,
                                    void (*judge)(Individual&, const Model&)) {
    const std::unique_ptr<Search> search = make_search(settings, {start});
    std::int64_t id = 0;
    for (int batch = 0; batch < batches; ++batch) {
        std::vector<Individual> children;
        for (const Recipe& recipe : search->ask(Rng(batch))) {
            const Offspring child = must(breed(recipe, {}, Rng(++id)));
            judge(children.emplace_back(Individual{id, child.genotype}), child.model);
        }
        search->tell(children, Rng(batch).fork(1));
    }
    return search->survivors();
}

TEST(Cma, FindsTheWeightsThatAreAskedForThoughSomeMatterFarMore) {
    const std::string start = "X[Sin][TanH,-1:0.1][TanH,-1:0.2][TanH,-1:0.3][TanH,-1:0.4][|,-1:0.5]";
    const auto judge = [](Individual& child, const Model& model) {
        double error = 0;
        double importance = 1;
        for (const Connection& c : model.brain.connections)
            error += (importance *= 3) * (c.weight + 1) * (c.weight + 1);
        child.fitness = -error;
    };
    const std::string tuned = search_with({.algorithm = "cma", .batch = 16}, start, 100, judge).front().genotype;
    EXPECT_TRUE(have_same_structure(start, tuned, {}));
    for (const Connection& c : grow(tuned).brain.connections) EXPECT_NEAR(c.weight, -1, 0.02);
}

TEST(Novelty, SpreadsOutWhereAGeneticAlgorithmHuddles) {
    const auto judge = [](Individual& child, const Model& model) {
        child.features = {static_cast<double>(model.parts.size())};
        child.fitness = -child.features[0];
    };
    const auto sizes_by = [&](const std::string& algorithm) {
        const std::vector<Individual> members = search_with(
            {.algorithm = algorithm, .population = 30, .novelty = {.traits = {"parts"}}}, "XXXX", 40, judge);
        const auto [least, most] = std::ranges::minmax(members, {}, &Individual::features);
        return Interval{least.features[0], most.features[0]};
    };
    EXPECT_EQ(sizes_by("novelty").low, 2);
    EXPECT_GE(sizes_by("novelty").high, 15);
    EXPECT_LE(sizes_by("ga").high, 6);
}

}  // namespace
}  // namespace phasmid::test
