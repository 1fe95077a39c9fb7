// What gives creatures reasons to differ: plants, habitats, seasons, guts and prices.
#include <algorithm>

#include "engine/ecosystem/stages.h"
#include "neuro/temperament/temperament.h"
#include "tests/support/bare_world.h"

namespace phasmid::test {
namespace {

/// The half with the greater x lies under 2 m of water.
const std::string lake = "terrain.map=M 2 1 0 -2.1";

int count_plants(const Ecosystem& world, const std::function<bool(const Item&)>& holds) {
    return static_cast<int>(std::ranges::count_if(world.state.items, holds));
}

TEST_F(BareWorld, APlantIsGrazedDownAndGrowsBack) {
    world = bare_world({"plants.growth=0.1", "plants.seeding=0", "plants.lifetime=1e6", "food.count=1", "food.spread=0",
                        "food.energy=20000", "food.sizes=[0.01,1,1,1]", "food.eating_rate=1e6", "ecosystem.max_age=1"});
    const ThingId plant = world.state.items.at(0).ball.id;
    const ThingId id = put(genes_of("X"));
    live(world, 0.5);
    EXPECT_LT(world.item(plant)->ball.energy, 200 * least_worthwhile_gain);
    EXPECT_TRUE(the(id).life.diet.is_grazer());
    EXPECT_EQ(census().grazers, 1);
    live(world, 0.5);
    const double lack = 200 - world.item(plant)->ball.energy;
    live(world, 10);
    EXPECT_NEAR(200 - world.item(plant)->ball.energy, lack * std::pow(1 - 0.1 * tick_seconds, 40), 1e-9);
}

TEST_F(BareWorld, PlantsSpreadWhereThePlaceSuitsThemAndKeepTheirDistance) {
    world = bare_world({lake, "terrain.style=blocks", "terrain.ring=false", "terrain.size=40", "world.water_level=-0.1",
                        "food.spread=19", "food.count=1000", "food.shares=[1,0,1,0]", "plants.growth=1",
                        "plants.seeding=1", "plants.lifetime=10", "plants.plain=[1,0,0,0]", "plants.water=[0,0,1,0]",
                        "ecosystem.food_growth=0"});
    live(world, 60);  // By now the first are long dead.
    const int fruit = count_plants(world, [](const Item& item) { return item.ball.kind == Category::fruit; });
    EXPECT_GT(fruit, 60);
    EXPECT_GT(std::ssize(world.state.items) - fruit, 60);
    for (const Item& plant : world.state.items) {
        const bool is_wet = plant.ball.centre.x > 0;
        EXPECT_EQ(plant.ball.kind, is_wet ? Category::herb : Category::fruit);
        EXPECT_NEAR(plant.ball.centre.z, is_wet ? -1.1 : 0, 1e-9);
        EXPECT_EQ(
            count_plants(
                world, [&](const Item& other) { return glm::length(Vec2{other.ball.centre - plant.ball.centre}) < 2; }),
            1);
    }
}

TEST_F(BareWorld, FoodGrowsLessInWinter) {
    world = bare_world({"food.count=1000", "ecosystem.food_lifetime=1", "ecosystem.food_growth=100",
                        "seasons.depth=0.8", "seasons.year=100"});
    live(world, 50);
    EXPECT_NEAR(census().food, 20, 2);
    live(world, 50);
    EXPECT_NEAR(census().food, 100, 2);
}

TEST_F(BareWorld, AGutIsGoodAtPlantsOrAtFleshAndNotBoth) {
    const auto gains = [&](const std::string& carnivory) {
        world = bare_world({"ecosystem.gut_tradeoff=2", "food.eating_rate=1e6"});
        add_item(world, {{0.5, 0.6, 0}, 200, Category::corpse});
        world.state.ledger.given += 200;
        place_food(world, Category::fruit, {0.5, -0.6});
        const ThingId id = put(genes_of("X", "carnivory " + carnivory));
        live(world, 3);
        EXPECT_LT(census().energy_error, 1e-12);
        return std::pair{the(id).life.diet.plants, the(id).life.diet.carrion};
    };
    const auto expect_gains = [&](const std::string& carnivory, double plants, double flesh) {
        const auto [from_plants, from_flesh] = gains(carnivory);
        EXPECT_NEAR(from_plants, plants, 1e-6) << carnivory;
        EXPECT_NEAR(from_flesh, flesh, 1e-6) << carnivory;
    };
    expect_gains("0", 200, 0);
    expect_gains("0.5", 50, 50);
    expect_gains("1", 0, 200);
}

TEST_F(BareWorld, OnlyALongBodyGetsAllOutOfACoarsePlant) {
    world = bare_world({"plants.growth=1", "plants.coarseness=[0,0,2,0]", "food.eating_rate=1e6"});
    const auto meal = [&](const std::string& genotype, Category kind) {
        const Vec2 place{10.0 * static_cast<double>(world.inhabitants.size()), 0};
        const ThingId id = put(genes_of(genotype), place);
        place_food(world, kind, place);
        live(world, 1);
        return the(id).life.diet.plants;
    };
    EXPECT_NEAR(meal("X", Category::fruit), 200, 1e-9);
    EXPECT_NEAR(meal("X", Category::herb), 50, 1e-9);
    EXPECT_NEAR(meal("XXX", Category::herb), 200, 1e-9);
    EXPECT_NEAR(world.state.ledger.waste, 150, 1e-9);
}

TEST_F(BareWorld, AHunterIsCreditedWithItsOwnKill) {
    world = bare_world({"energy.start=100", "ecosystem.strike_damage=100", "ecosystem.flesh_energy=300"});
    const ThingId prey = put(genes_of("X"), {0, 0.6});
    const SpeciesId eaten = the(prey).life.species;
    const ThingId hunter = put(genes_of("XX", "carnivory 1, aggression 0, desire 4, fear 0"));
    live(world, 5);
    EXPECT_EQ(world.inhabitant(prey), nullptr);
    EXPECT_DOUBLE_EQ(the(hunter).life.diet.prey, 400);
    EXPECT_EQ(the(hunter).life.diet.carrion, 0);
    const Quarry quarry = world.state.species[the(hunter).life.species - 1].quarries.at(0);
    EXPECT_EQ(std::tuple(quarry.species, quarry.energy, quarry.kills), std::tuple(eaten, 400.0, 1));
    EXPECT_EQ(std::tuple(census().hunters, census().own_kills, census().grazers), std::tuple(1.0, 1.0, 0.0));
}

TEST_F(BareWorld, ACannibalSparesItsFamilyAlone) {
    const auto survivors = [&](const std::string& cannibals, bool are_siblings) {
        world = bare_world({"energy.start=100", "ecosystem.strike_damage=1000", "ecosystem.cannibals=" + cannibals});
        for (const double y : {0.0, 0.6})
            the(put(genes_of("X", "carnivory 1, fear 0"), {0, y})).life.parents[0] = are_siblings ? 99 : 0;
        live(world, 2);
        return world.inhabitants.size();
    };
    EXPECT_EQ(survivors("false", false), 2U);
    EXPECT_EQ(survivors("true", true), 2U);
    EXPECT_LT(survivors("true", false), 2U);
}

TEST_F(BareWorld, EveryGeneHasItsPriceHoweverItIsWritten) {
    const auto price = [&](const std::string& setting, const std::string& genotype,
                           const std::string& temperament = "") {
        world = bare_world({"upkeep." + setting + "=1"});
        const ThingId id = put(genes_of(genotype, temperament));
        const double before = energy_of(id);
        live(world, 1);
        return before - energy_of(id);
    };
    EXPECT_NEAR(price("length", "XX"), 2, 1e-9);
    EXPECT_NEAR(price("bite", "X"), 0.5, 1e-9);
    EXPECT_GT(price("bite", "IIX"), 0.6);
    EXPECT_NEAR(price("muscle", "IIXIIX[|,p:1]"), 1, 1e-9);
    EXPECT_LT(price("muscle", "IIXIIX[|]"), 0.25);
    EXPECT_NEAR(price("armour", "X"), 0.25, 1e-9);
    EXPECT_NEAR(price("leaf", "X"), 0.5, 1e-9);
    EXPECT_NEAR(price("receptor", "X[T][S][N]"), 2, 1e-9);
    EXPECT_NEAR(price("neuron", "X[T][S][N]"), 1, 1e-9);
    EXPECT_NEAR(price("sight", "X", "radius 7"), 7, 1e-9);
}

TEST_F(BareWorld, AThicketHidesTheSmallAndHoldsBackTheLarge) {
    const auto thicket_at = [&](const std::string& place) {
        world = bare_world({"thickets.places=[" + place + "]", "thickets.radius=4", "thickets.gap=1.5"});
    };
    const auto fear_of = [&](const std::string& place, const std::string& stranger) {
        thicket_at(place);
        put(genes_of(stranger));
        const ThingId watcher = put(genes_of("X(X,X,X)", "aggression 0"), {0, 8});
        live(world, 1);
        return the(watcher).creature->psyche().temperament()->feelings().fear;
    };
    EXPECT_EQ(fear_of("[0,0,0]", "X"), 0);
    EXPECT_GT(fear_of("[50,0,0]", "X"), 0);
    EXPECT_GT(fear_of("[0,0,0]", "XX"), 0);

    const auto slide_of = [&](const std::string& place, const std::string& genotype) {
        thicket_at(place);
        const ThingId id = put(genes_of(genotype));
        live(world, 1);
        shove(the(id), Side::left);
        live(world, 2);
        return the(id).creature->body().centre_of_mass().y;
    };
    EXPECT_EQ(slide_of("[0,0,0]", "X"), slide_of("[50,0,0]", "X"));
    EXPECT_LT(slide_of("[0,0,0]", "XXX"), 0.4 * slide_of("[50,0,0]", "XXX"));
}

TEST_F(BareWorld, HuntersAndPreyOfOneBodyAreTwoSpecies) {
    const ThingId prey = put(genes_of(founder_genotype(), "default"));
    const ThingId hunter = put(genes_of(founder_genotype(), "aggression 2, carnivory 1"), {10, 0});
    EXPECT_NE(the(prey).life.species, the(hunter).life.species);
}

TEST(Savanna, FoundersComeInTheirSharesAndHabitats) {
    const LivingWorld savanna =
        shipped_world("savanna.toml", {"ecosystem.founders=100", "ecosystem.founder_shares=[4,3,2,1]",
                                       "ecosystem.founder_habitats=['plain','thicket','water','plain']"});
    const Census census = take_census(savanna.ecosystem);
    ASSERT_EQ(census.headcounts.size(), 4U);
    for (int i = 0; i < 4; ++i) EXPECT_EQ(census.headcounts[i].alive, 40 - 10 * i);
    // Each then steps aside from its neighbours, perhaps over the edge.
    EXPECT_NEAR(census.in_thickets, 30, 8);
    EXPECT_NEAR(census.in_water, 20, 5);
}

}  // namespace
}  // namespace phasmid::test
