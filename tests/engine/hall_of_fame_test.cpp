#include "engine/search/hall_of_fame.h"

#include <set>

#include <gtest/gtest.h>

namespace phasmid::test {
namespace {

Individual creature(int id) {
    return {id, std::string(id, 'X')};
}

TEST(HallOfFame, KeepsTheLastChampionOfEachRound) {
    HallOfFame hall;
    EXPECT_EQ(hall.draw(0, 4, Rng{1}), nullptr);
    hall.admit(creature(1), {.layout = 0, .population = 1});
    hall.admit(creature(2), {.layout = 0, .population = 1});
    hall.admit(creature(3), {.layout = 1, .population = 2});
    hall.admit(creature(4), {.layout = 2, .population = 1});
    EXPECT_EQ(*hall.draw(2, 4, Rng{1}), (std::vector{creature(4), creature(2)}));
    EXPECT_EQ(*hall.draw(1, 4, Rng{1}), std::vector{creature(3)});
    const auto is_short = [](const Individual& one) { return one.id < 3; };
    EXPECT_EQ(*hall.draw(2, 4, Rng{1}, is_short), std::vector{creature(2)});
    EXPECT_EQ(hall.draw(1, 4, Rng{1}, is_short), nullptr);
}

TEST(HallOfFame, DrawsTheLatestAndOneOfEachAge) {
    HallOfFame hall;
    for (int id = 1; id <= 31; ++id) hall.admit(creature(id), {.layout = id});
    std::set<std::int64_t> seen;
    for (int seed = 0; seed < 200; ++seed) {
        const std::vector<Individual> drawn = *hall.draw(0, 4, Rng(seed));
        ASSERT_EQ(drawn.size(), 4U);
        EXPECT_EQ(drawn[0].id, 31);
        for (int i = 1; i < 4; ++i) EXPECT_EQ((drawn[i].id - 1) / 10, 3 - i);
        for (const Individual& one : drawn) seen.insert(one.id);
    }
    EXPECT_EQ(seen.size(), 31U);
}

}  // namespace
}  // namespace phasmid::test
