// What a creature in an ecosystem sees and feels.
#include "engine/sim/perception.h"

#include <algorithm>
#include <cmath>

#include "engine/ecosystem/neighbourhood.h"
#include "neuro/mind/names.h"
#include "tests/support/bare_world.h"

namespace phasmid::test {
namespace {

TEST_F(BareWorld, AFungusGivesVisions) {
    const ThingId id = put(genes_of("X", "", "starter"));
    place_food(world, Category::fungus, {0.5, 0});
    bool has_imagined = false;
    for (int tick = 0; tick < 120; ++tick) {
        finish_tick(world);
        has_imagined = has_imagined || mind_of(id).attention().is_imagined;
    }
    EXPECT_TRUE(has_imagined);
}

TEST_F(BareWorld, FoodThatOneAttendsToCanBeEatenByAnother) {
    const ThingId watcher = put(genes_of("X", "default", "starter"));
    const ThingId ball = place_food(world, Category::fruit, {6, 0});
    live(world, 2);
    ASSERT_EQ(mind_of(watcher).attention().thing, ball);
    put(genes_of("X"), {6, 0});
    live(world, 2);
    EXPECT_EQ(world.item(ball), nullptr);
    EXPECT_NE(mind_of(watcher).attention().thing, ball);
    EXPECT_FALSE(the(watcher).creature->psyche().wants(Act::eat, ball));
}

TEST_F(BareWorld, TheWorldFeedsAMindsSenses) {
    world = bare_world({"terrain.size=12", "terrain.border=fence", "energy.start=1000"});
    const ThingId id = put(genes_of("X", "", "starter"), {4, 0});
    const auto is_felt = [&](int sense, double seconds = 2) {
        for (int tick = 0; tick < seconds / tick_seconds; ++tick) {
            finish_tick(world);
            if (mind_of(id).lobe(mind::lobe::sense).outputs[sense] > 0) return true;
        }
        return false;
    };
    EXPECT_FALSE(is_felt(mind::sense::bumped));
    the(id).creature->body().shove({6, 0, 0});
    EXPECT_TRUE(is_felt(mind::sense::bumped));
    EXPECT_TRUE(is_felt(mind::sense::near_wall));
    EXPECT_FALSE(is_felt(mind::sense::falling));
    the(id).creature->body().shove({0, 0, 8});
    EXPECT_TRUE(is_felt(mind::sense::falling));
    pat(the(id));
    EXPECT_TRUE(is_felt(mind::sense::patted));
    slap(the(id));
    EXPECT_TRUE(is_felt(mind::sense::slapped));
}

TEST_F(BareWorld, AChildKnowsItsParentWhenItIsPointedOut) {
    world = bare_world({"breeding.mode=alone", "breeding.maturity=1", "energy.start=300", "breeding.fullness=0.7",
                        "food.energy=700", "food.eating_rate=1e6"});
    const ThingId parent = put(genes_of("X", "desire 4", "starter"));
    place_food(world, Category::fruit, {});
    live(world, 3);
    ASSERT_EQ(world.inhabitants.size(), 2U);
    Inhabitant& child = world.inhabitants[1];
    must(point_out(world, child, parent));
    live(world, 0.75);
    EXPECT_EQ(mind_of(child.life.id).attention().thing, parent);
    EXPECT_GT(mind_of(child.life.id).lobe(mind::lobe::sense).outputs[mind::sense::it_is_parent], 0);
    EXPECT_EQ(mind_of(child.life.id).lobe(mind::lobe::sense).outputs[mind::sense::it_is_child], 0);
}

TEST(Landmarks, AreWallsWaterAndEdges) {
    const Ecosystem world = bare_world({"terrain.map=m 4 1 7 7 3 7", "terrain.ring=false", "terrain.style=blocks",
                                        "terrain.size=16", "world.water_level=0"});
    std::vector<Percept> things;
    add_landmarks(things, world.arena.world, {2, 0, -1.9}, world.rules.simulation);
    ASSERT_GE(things.size(), 3U);
    EXPECT_NEAR(glm::distance(things[0].offset, Vec2{2, 0}), 0, 1e-4);
    EXPECT_EQ(things[0].category, Category::wall);
    EXPECT_EQ(things.back().category, Category::water);
    EXPECT_TRUE(std::ranges::is_sorted(things, {}, &Percept::id));

    Ecosystem cliff =
        bare_world({"terrain.map=m 4 1 7 7 3 7", "terrain.ring=false", "terrain.style=blocks", "terrain.size=16"});
    const auto edge_ahead = [&](double x, double heading) {
        const Creature& creature = *cliff.inhabitant(drop_in(cliff, genes_of("X"), {x, 0}, heading))->creature;
        return outlook_of(creature, {}, cliff.arena.world, cliff.rules.simulation).edge_near;
    };
    EXPECT_GT(edge_ahead(-1.1, 0), 0.5);
    EXPECT_EQ(edge_ahead(-1.1, 3.14), 0);
}

TEST(Neighbourhood, FindsWhatASearchOfAllFinds) {
    Rng rng{1};
    std::vector<Vec2> points(500);
    for (Vec2& point : points) point = {rng.uniform(-30, 30), rng.uniform(-30, 30)};
    for (const double period : {0, 60}) {
        const Neighbourhood neighbourhood{points, 7, period};
        std::vector<int> found;
        for (const Vec2& place : points) {
            std::vector<int> near;
            for (int i = 0; i < std::ssize(points); ++i) {
                const Vec2 way = glm::abs(points[i] - place);
                if (glm::length(period > 0 ? glm::min(way, period - way) : way) < 7) near.push_back(i);
            }
            neighbourhood.find_around(place, found);
            ASSERT_EQ(found, near);
        }
    }
}

TEST_F(BareWorld, TheNetworkReadsBothLayers) {
    const ThingId id = drop_in(world,
                               genes_of("X[Temper,read:steer][Temper,read:side][Temper,read:desire][Temper,read:act,n:"
                                        "1][Mind,read:bearing][Chem,n:3][Will,read:ahead]",
                                        "default", "starter"),
                               {}, 1);
    place_food(world, Category::fruit, {0, 6});
    live(world, 2);
    const std::span<const double> read = the(id).creature->brain().outputs();
    EXPECT_NEAR(read[0], 0.5 - 1 / 3.1416, 0.01);
    EXPECT_NEAR(read[1], std::cos(1), 0.01);
    EXPECT_NEAR(read[2], 0.5 * 0.5, 0.01);
    EXPECT_EQ(read[3], 1);
    EXPECT_NEAR(read[4], read[0], 0.01);
    EXPECT_NEAR(read[5], 0.5, 0.05);
    EXPECT_NEAR(read[6], std::sin(1), 0.01);
}

}  // namespace
}  // namespace phasmid::test
