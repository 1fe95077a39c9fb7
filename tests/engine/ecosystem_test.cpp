// Eating, dying, fighting and carrying, mostly with bodies that lie still.
#include <algorithm>
#include <set>

#include "engine/ecosystem/hand.h"
#include "tests/support/bare_world.h"

namespace phasmid::test {
namespace {

TEST_F(BareWorld, ABareCreatureEatsWhatItTouchesAtTheRateOfItsIngestion) {
    const ThingId plain = put(genes_of("X"));
    const ThingId greedy = put(genes_of("IX"), {10, 0});
    for (const double x : {0.5, 10.5}) place_food(world, Category::fruit, {x, 0});
    const ThingId far = place_food(world, Category::fruit, {5, 0});
    live(world, tick_seconds);
    EXPECT_NEAR(energy_of(plain), 500 + 0.25 * 600 * tick_seconds, 1e-9);
    EXPECT_GT(energy_of(greedy), energy_of(plain) + 30);
    live(world, 3);
    EXPECT_EQ(energy_of(plain), 700);
    EXPECT_EQ(census().plant_meals, 2);
    EXPECT_EQ(world.state.items.size(), 1U);
    EXPECT_NE(world.item(far), nullptr);
}

TEST_F(BareWorld, NobodyEatsMoreThanItHolds) {
    world = bare_world({"food.energy=900", "food.eating_rate=1e6"});
    const ThingId id = put(genes_of("X"));
    const ThingId ball = place_food(world, Category::fruit, {});
    live(world, 1);
    EXPECT_EQ(energy_of(id), 1000);
    EXPECT_EQ(world.item(ball)->ball.energy, 400);
}

TEST_F(BareWorld, PoisonHurtsAndCanKill) {
    world = bare_world({"food.eating_rate=1e6", "food.poison_damage=2"});
    const ThingId id = put(genes_of("X"));
    place_food(world, Category::berry, {});
    live(world, 1);
    EXPECT_EQ(energy_of(id), 100);
    place_food(world, Category::berry, {});
    live(world, 1);
    EXPECT_EQ(world.state.censuses.back().poisoned, 1);
}

TEST_F(BareWorld, LivingAndMovingCostAndSunlightPays) {
    world = bare_world({"energy.idle_cost=4", "energy.work_cost=0.1", "energy.assimilation=8"});
    const ThingId plain = put(genes_of("XX"));
    const ThingId green = put(genes_of("AAXAAX"), {10, 0});
    const ThingId busy = put(genes_of("XX[Sin,f0:0.1][|,-1:0.5]"), {20, 0});
    live(world, 5);
    EXPECT_NEAR(energy_of(plain), 1000 - 5 * 2 * (4 - 8 * 0.25 / 2), 0.01);
    EXPECT_GT(energy_of(green), energy_of(plain) + 10);
    EXPECT_LT(energy_of(busy), energy_of(plain) - 1);
    EXPECT_NEAR(world.state.ledger.living, 3 * 2 * 4 * 5, 1e-9);
}

TEST_F(BareWorld, SunlightFillsNobodyBeyondWhatItHolds) {
    world = bare_world({"energy.assimilation=10000"});
    const ThingId id = put(genes_of("X"));
    live(world, 3);
    EXPECT_NEAR(energy_of(id), 1000, 1e-9);
}

TEST_F(BareWorld, TwoBallsAtOnceAreTwoMeals) {
    put(genes_of("X"));
    for (const double x : {-0.5, 0.5}) place_food(world, Category::fruit, {x, 0});
    live(world, 5);
    EXPECT_EQ(census().plant_meals, 2);
}

TEST_F(BareWorld, TheLedgerNoticesEnergyFromNowhere) {
    const ThingId id = put(genes_of("X"));
    the(id).creature->vitals().energy += 52;
    EXPECT_DOUBLE_EQ(census().energy_error, 0.1);
    the(id).creature->vitals().energy -= 52;
}

TEST_F(BareWorld, TheDeadLeaveCorpsesWhichFeedAndWither) {
    world = bare_world({"ecosystem.max_age=2", "ecosystem.food_lifetime=5"});
    put(genes_of("XX"));
    live(world, 2);
    ASSERT_EQ(world.obituaries.size(), 1U);
    EXPECT_EQ(world.obituaries[0].cause, Death::aged);
    EXPECT_EQ(world.state.items.at(0).ball.energy, 2 * (500 + 20));
    EXPECT_EQ(world.state.items[0].bones.size(), 4U);
    EXPECT_EQ(world.state.species[0].extinction, 2);

    const ThingId scavenger = put(genes_of("X"));
    live(world, 1);
    EXPECT_GT(energy_of(scavenger), 700);
    live(world, 8);
    EXPECT_TRUE(world.state.items.empty());
    EXPECT_GT(world.state.ledger.rot, 500);
}

TEST_F(BareWorld, FoodGrowsInItsSharesUpToItsLimit) {
    world = bare_world(
        {"food.count=4000", "food.shares=[3, 1, 0, 0]", "ecosystem.food_growth=2000", "ecosystem.food_lifetime=4"});
    live(world, 10);
    EXPECT_EQ(census().food, 4000);
    EXPECT_GT(world.state.items.front().ball.id, 4000);
    EXPECT_NEAR(std::ranges::count(world.state.items, Category::berry, [](const Item& item) { return item.ball.kind; }),
                1000, 90);
}

TEST_F(BareWorld, CreaturesSmellEachOther) {
    const ThingId nose = put(genes_of("X[S]"));
    live(world, 1);
    EXPECT_EQ(the(nose).creature->brain().outputs()[0], 0);
    put(genes_of("X"), {5.5, 0});
    live(world, 1);
    EXPECT_NEAR(the(nose).creature->brain().outputs()[0], 500.0 / 25 / 100, 0.01);
}

TEST_F(BareWorld, CreaturesCollide) {
    world = bare_world({"world.friction=0"});
    const ThingId mover = put(genes_of("X"));
    const ThingId target = drop_in(world, genes_of("X"), {2, 0}, 1.5708);
    live(world, 1);
    the(mover).creature->body().shove({2, 0, 0});
    live(world, 2);
    EXPECT_GT(the(target).creature->body().centre_of_mass().x, 2.5);
}

TEST_F(BareWorld, ABullyStrikesAndStaminaSoftensTheBlow) {
    const auto harm_to = [&](std::string_view genotype) {
        world = bare_world();
        put(genes_of("XXXX", "aggression 4"));
        const ThingId victim = put(genes_of(genotype), {0, 0.5});
        live(world, tick_seconds);
        EXPECT_EQ(census().attacks, 1);
        return 500 - energy_of(victim);
    };
    const double plain = harm_to("X");
    EXPECT_NEAR(plain, 10 * 8 * 0.75, 1e-9);
    EXPECT_LT(harm_to("SSX"), 0.6 * plain);
}

TEST_F(BareWorld, AHungryCarnivoreKillsAndThenEats) {
    world = bare_world(
        {"energy.start=100", "ecosystem.strike_damage=100", "ecosystem.flesh_energy=300", "food.radius=1.5"});
    const ThingId hunter = put(genes_of("XXXX", "carnivory 1, aggression 0, desire 4"));
    put(genes_of("X"), {0, 0.5});
    live(world, 3);
    EXPECT_EQ(census().killed, 1);
    EXPECT_DOUBLE_EQ(census().corpse_meals, 2);
    EXPECT_EQ(the(hunter).creature->vitals().eaten, 300 + 100);  // The flesh, and all that a single blow has left.
}

TEST_F(BareWorld, ATemperamentBitesOnlyWhatItHasChosen) {
    const ThingId wary = put(genes_of("X", "dread berry 1"));
    const ThingId keen = put(genes_of("X", "default"), {30, 0});
    for (const double x : {0.5, 30.5}) place_food(world, Category::berry, {x, 0});
    live(world, 2);
    EXPECT_EQ(energy_of(wary), 500);
    EXPECT_LT(energy_of(keen), 450);
}

TEST_F(BareWorld, AMindPicksUpCarriesAndDrops) {
    world = bare_world({"energy.start=1000"});
    const ThingId id = put(genes_of("X", "", "starter"));
    const ThingId ball = place_food(world, Category::fruit, {0.5, 0.3});
    ASSERT_TRUE(tell_until(id, "grip fruit", [&] { return the(id).life.carried == ball; }));
    the(id).creature->body().shove({0, 4, 0});
    live(world, 0.5);
    const double carried_to = world.item(ball)->ball.centre.y;
    EXPECT_GT(carried_to, 1);
    ASSERT_TRUE(tell_until(id, "release", [&] { return the(id).life.carried == 0; }));
    EXPECT_EQ(world.item(ball)->carrier, 0);
    EXPECT_GE(world.item(ball)->ball.centre.y, carried_to);
}

TEST_F(BareWorld, AThiefTakesWhatAStrangerCarries) {
    world = bare_world({"energy.start=1000"});
    const ThingId owner = put(genes_of("X", "", "starter"));
    const ThingId ball = place_food(world, Category::fruit, {0.5, 0.3});
    ASSERT_TRUE(tell_until(owner, "grip fruit", [&] { return the(owner).life.carried == ball; }));
    const ThingId thief = put(genes_of("XXXX", "aggression 0, desire 4"), {0, 0.5});
    live(world, tick_seconds);
    EXPECT_EQ(the(thief).life.carried, ball);
    EXPECT_EQ(the(owner).life.carried, 0);
}

TEST_F(BareWorld, AMindCanBiteTheLiving) {
    const ThingId biter = put(genes_of("X", "", "starter"));
    const ThingId victim = put(genes_of("XXXX"), {0, 0.5});
    ASSERT_TRUE(tell_until(biter, "eat stranger", [&] { return the(biter).creature->vitals().eaten > 0; }));
    EXPECT_LE(energy_of(victim), 2000 - the(biter).creature->vitals().eaten);
}

TEST_F(BareWorld, AWorldGoesOnAfterAllAreDead) {
    world = bare_world({"energy.idle_cost=300", "food.count=5", "food.clearing=5"});
    put(genes_of("X", "default", "empty"));
    live(world, 30);
    EXPECT_TRUE(world.inhabitants.empty());
    EXPECT_EQ(world.state.censuses.at(1).starved, 1);
    EXPECT_EQ(generations_reached(world), 0);
}

TEST(Founders, StartAtMixedAgesAndSoDoNotDieTogether) {
    const auto most_deaths_in_a_tick = [](const std::string& share) {
        Ecosystem world = shipped_world("ecosystem.toml", {"ecosystem.founders=20", "ecosystem.max_age=8",
                                                           "ecosystem.founder_age=" + share, "breeding.mode=none"})
                              .ecosystem;
        std::size_t most = 0;
        while (!world.inhabitants.empty()) {
            finish_tick(world);
            most = std::max(most, world.obituaries.size());
        }
        return most;
    };
    EXPECT_LE(most_deaths_in_a_tick("0.75"), 4U);
    EXPECT_GE(most_deaths_in_a_tick("0"), 18U);
}

TEST(Smells, S0HasOnlyCreaturesAndS1OnlyFood) {
    const auto smells = [](bool has_food, bool has_neighbour) {
        Ecosystem world = bare_world({"food.energy=500"});
        const ThingId nose = drop_in(world, genes_of("X[S][S0][S1]"), {0, 0}, 0);
        if (has_food) place_food(world, Category::fruit, {0, 6});
        if (has_neighbour) drop_in(world, genes_of("X"), {0, -6}, 0);
        finish_tick(world);
        const auto outputs = world.inhabitant(nose)->creature->brain().outputs();
        return std::array{outputs[0] > 0, outputs[1] > 0, outputs[2] > 0};
    };
    EXPECT_EQ(smells(true, false), (std::array{true, false, true}));
    EXPECT_EQ(smells(false, true), (std::array{true, true, false}));
}

TEST(Founders, BeyondTheFirstHundredsCopyAMindButNotItsRandomness) {
    const Ecosystem world = shipped_world("ecosystem.toml", {"ecosystem.founders=300"}).ecosystem;
    std::set<std::string> minds;
    for (const Inhabitant& founder : world.inhabitants) minds.insert(founder.creature->psyche().mind()->save());
    EXPECT_EQ(minds.size(), 300U);
}

}  // namespace
}  // namespace phasmid::test
