// The rules of an ecosystem, one at a time, mostly on bodies that lie still.
#include <algorithm>
#include <cmath>
#include <functional>

#include <gtest/gtest.h>

#include "engine/run/report/species_view.h"
#include "engine/sim/ecosystem/hand.h"
#include "engine/sim/ecosystem/neighbourhood.h"
#include "engine/sim/perception.h"
#include "genotype/mind/text.h"
#include "neuro/mind/mind.h"
#include "neuro/mind/names.h"
#include "neuro/temperament/temperament.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/worlds.h"

namespace phasmid::test {
namespace {

class Pen : public testing::Test {
protected:
    void TearDown() override { EXPECT_LT(take_census(world).energy_error, 1e-12); }

    ThingId put(const Genes& genes, Vec2 place = {}) { return drop_in(world, genes, place, 0); }
    Inhabitant& the(ThingId id) { return *world.inhabitant(id); }
    double energy_of(ThingId id) { return the(id).creature.vitals().energy; }
    Mind& mind_of(ThingId id) { return *the(id).creature.psyche().mind(); }
    [[nodiscard]] Census census() const { return take_census(world); }

    /// Says it until it is done, as a verb is only a suggestion.
    bool tell_until(ThingId id, const std::string& words, const std::function<bool()>& is_done) {
        for (int i = 0; i < 40 && !is_done(); ++i) {
            must(mind_of(id).hear(words));
            live(world, 0.5);
        }
        return is_done();
    }

    Ecosystem world = bare_world();
};

TEST_F(Pen, ABareCreatureEatsWhatItTouchesAtTheRateOfItsIngestion) {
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
    EXPECT_EQ(world.annals.items.size(), 1U);
    EXPECT_NE(world.item(far), nullptr);
}

TEST_F(Pen, NobodyEatsMoreThanItHolds) {
    world = bare_world({"food.energy=900", "food.eating_rate=1e6"});
    const ThingId id = put(genes_of("X"));
    const ThingId ball = place_food(world, Category::fruit, {});
    live(world, 1);
    EXPECT_EQ(energy_of(id), 1000);
    EXPECT_EQ(world.item(ball)->ball.energy, 400);
}

TEST_F(Pen, PoisonHurtsAndCanKill) {
    world = bare_world({"food.eating_rate=1e6", "food.poison_damage=2"});
    const ThingId id = put(genes_of("X"));
    place_food(world, Category::berry, {});
    live(world, 1);
    EXPECT_EQ(energy_of(id), 100);
    place_food(world, Category::berry, {});
    live(world, 1);
    EXPECT_EQ(world.annals.censuses.back().poisoned, 1);
}

TEST_F(Pen, LivingAndMovingCostAndSunlightPays) {
    world = bare_world({"energy.idle_cost=4", "energy.work_cost=0.1", "energy.assimilation=8"});
    const ThingId plain = put(genes_of("XX"));
    const ThingId green = put(genes_of("AAXAAX"), {10, 0});
    const ThingId busy = put(genes_of("XX[Sin,f0:0.1][|,-1:0.5]"), {20, 0});
    live(world, 5);
    EXPECT_NEAR(energy_of(plain), 1000 - 5 * 2 * (4 - 8 * 0.25 / 2), 0.01);
    EXPECT_GT(energy_of(green), energy_of(plain) + 10);
    EXPECT_LT(energy_of(busy), energy_of(plain) - 1);
    EXPECT_NEAR(world.annals.ledger.living, 3 * 2 * 4 * 5, 1e-9);
}

TEST_F(Pen, SunlightFillsNobodyBeyondWhatItHolds) {
    world = bare_world({"energy.assimilation=10000"});
    const ThingId id = put(genes_of("X"));
    live(world, 3);
    EXPECT_NEAR(energy_of(id), 1000, 1e-9);
}

TEST_F(Pen, TwoBallsAtOnceAreTwoMeals) {
    put(genes_of("X"));
    for (const double x : {-0.5, 0.5}) place_food(world, Category::fruit, {x, 0});
    live(world, 5);
    EXPECT_EQ(census().plant_meals, 2);
}

TEST_F(Pen, TheLedgerNoticesEnergyFromNowhere) {
    const ThingId id = put(genes_of("X"));
    the(id).creature.vitals().energy += 52;
    EXPECT_DOUBLE_EQ(census().energy_error, 0.1);
    the(id).creature.vitals().energy -= 52;
}

TEST_F(Pen, TheDeadLeaveCorpsesWhichFeedAndWither) {
    world = bare_world({"ecosystem.max_age=2", "ecosystem.food_lifetime=5"});
    put(genes_of("XX"));
    live(world, 2);
    ASSERT_EQ(world.obituaries.size(), 1U);
    EXPECT_EQ(world.obituaries[0].cause, Death::aged);
    EXPECT_EQ(world.annals.items.at(0).ball.energy, 2 * (500 + 20));
    EXPECT_EQ(world.annals.items[0].bones.size(), 4U);
    EXPECT_EQ(world.annals.species[0].extinction, 2);

    const ThingId scavenger = put(genes_of("X"));
    live(world, 1);
    EXPECT_GT(energy_of(scavenger), 700);
    live(world, 8);
    EXPECT_TRUE(world.annals.items.empty());
    EXPECT_GT(world.annals.ledger.rot, 500);
}

TEST_F(Pen, FoodGrowsInItsSharesUpToItsLimit) {
    world = bare_world(
        {"food.count=4000", "food.shares=[3, 1, 0, 0]", "ecosystem.food_growth=2000", "ecosystem.food_lifetime=4"});
    live(world, 10);
    EXPECT_EQ(census().food, 4000);
    EXPECT_GT(world.annals.items.front().ball.id, 4000);
    EXPECT_NEAR(
        std::ranges::count(world.annals.items, Category::berry, [](const Item& item) { return item.ball.kind; }), 1000,
        90);
}

TEST_F(Pen, CreaturesSmellEachOther) {
    const ThingId nose = put(genes_of("X[S]"));
    live(world, 1);
    EXPECT_EQ(the(nose).creature.brain().outputs()[0], 0);
    put(genes_of("X"), {5.5, 0});
    live(world, 1);
    EXPECT_NEAR(the(nose).creature.brain().outputs()[0], 500.0 / 25 / 100, 0.01);
}

TEST_F(Pen, CreaturesCollide) {
    world = bare_world({"world.friction=0"});
    const ThingId mover = put(genes_of("X"));
    const ThingId target = drop_in(world, genes_of("X"), {2, 0}, 1.5708);
    live(world, 1);
    the(mover).creature.body().shove({2, 0, 0});
    live(world, 2);
    EXPECT_GT(the(target).creature.body().centre_of_mass().x, 2.5);
}

TEST_F(Pen, ABullyStrikesAndStaminaSoftensTheBlow) {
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

TEST_F(Pen, AHungryCarnivoreKillsAndThenEats) {
    world = bare_world(
        {"energy.start=100", "ecosystem.strike_damage=100", "ecosystem.flesh_energy=300", "food.radius=1.5"});
    const ThingId hunter = put(genes_of("XXXX", "carnivory 1, aggression 0, desire 4"));
    put(genes_of("X"), {0, 0.5});
    live(world, 3);
    EXPECT_EQ(census().killed, 1);
    EXPECT_DOUBLE_EQ(census().corpse_meals, 1.5);
    EXPECT_EQ(the(hunter).creature.vitals().eaten, 300);
}

TEST_F(Pen, ATemperamentBitesOnlyWhatItHasChosen) {
    const ThingId wary = put(genes_of("X", "dread berry 1"));
    const ThingId keen = put(genes_of("X", "default"), {30, 0});
    for (const double x : {0.5, 30.5}) place_food(world, Category::berry, {x, 0});
    live(world, 2);
    EXPECT_EQ(energy_of(wary), 500);
    EXPECT_LT(energy_of(keen), 450);
}

TEST_F(Pen, AMindPicksUpCarriesAndDrops) {
    world = bare_world({"energy.start=1000"});
    const ThingId id = put(genes_of("X", "", "starter"));
    const ThingId ball = place_food(world, Category::fruit, {0.5, 0.3});
    ASSERT_TRUE(tell_until(id, "grip fruit", [&] { return the(id).life.carried == ball; }));
    the(id).creature.body().shove({0, 4, 0});
    live(world, 0.5);
    const double carried_to = world.item(ball)->ball.centre.y;
    EXPECT_GT(carried_to, 1);
    ASSERT_TRUE(tell_until(id, "release", [&] { return the(id).life.carried == 0; }));
    EXPECT_EQ(world.item(ball)->carrier, 0);
    EXPECT_GE(world.item(ball)->ball.centre.y, carried_to);
}

TEST_F(Pen, AThiefTakesWhatAStrangerCarries) {
    world = bare_world({"energy.start=1000"});
    const ThingId owner = put(genes_of("X", "", "starter"));
    const ThingId ball = place_food(world, Category::fruit, {0.5, 0.3});
    ASSERT_TRUE(tell_until(owner, "grip fruit", [&] { return the(owner).life.carried == ball; }));
    const ThingId thief = put(genes_of("XXXX", "aggression 0, desire 4"), {0, 0.5});
    live(world, tick_seconds);
    EXPECT_EQ(the(thief).life.carried, ball);
    EXPECT_EQ(the(owner).life.carried, 0);
}

TEST_F(Pen, AMindCanBiteTheLiving) {
    const ThingId biter = put(genes_of("X", "", "starter"));
    const ThingId victim = put(genes_of("XXXX"), {0, 0.5});
    ASSERT_TRUE(tell_until(biter, "eat stranger", [&] { return the(biter).creature.vitals().eaten > 0; }));
    EXPECT_LE(energy_of(victim), 2000 - the(biter).creature.vitals().eaten);
}

TEST(ShippedMinds, NeverChangeAsStoredMindsAreDifferencesFromThem) {
    const auto fingerprint = [](const std::string& name) {
        std::uint64_t sum = 0;
        for (const char c : write_whole_mind(must(parse_mind(name)))) sum = 31 * sum + static_cast<unsigned char>(c);
        return sum;
    };
    EXPECT_EQ(fingerprint("starter"), 5176798028044783525U);
    EXPECT_EQ(fingerprint("full"), 521271006726094919U);
}

TEST_F(Pen, AFungusGivesVisions) {
    const ThingId id = put(genes_of("X", "", "starter"));
    place_food(world, Category::fungus, {0.5, 0});
    bool has_imagined = false;
    for (int tick = 0; tick < 120; ++tick) {
        finish_tick(world);
        has_imagined = has_imagined || mind_of(id).attention().is_imagined;
    }
    EXPECT_TRUE(has_imagined);
}

TEST_F(Pen, FoodThatOneAttendsToCanBeEatenByAnother) {
    const ThingId watcher = put(genes_of("X", "default", "starter"));
    const ThingId ball = place_food(world, Category::fruit, {6, 0});
    live(world, 2);
    ASSERT_EQ(mind_of(watcher).attention().thing, ball);
    put(genes_of("X"), {6, 0});
    live(world, 2);
    EXPECT_EQ(world.item(ball), nullptr);
    EXPECT_NE(mind_of(watcher).attention().thing, ball);
    EXPECT_FALSE(the(watcher).creature.psyche().wants(Act::eat, ball));
}

TEST_F(Pen, TheWorldFeedsAMindsSenses) {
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
    the(id).creature.body().shove({6, 0, 0});
    EXPECT_TRUE(is_felt(mind::sense::bumped));
    EXPECT_TRUE(is_felt(mind::sense::near_wall));
    EXPECT_FALSE(is_felt(mind::sense::falling));
    the(id).creature.body().shove({0, 0, 8});
    EXPECT_TRUE(is_felt(mind::sense::falling));
    pat(the(id));
    EXPECT_TRUE(is_felt(mind::sense::patted));
    slap(the(id));
    EXPECT_TRUE(is_felt(mind::sense::slapped));
}

TEST_F(Pen, AChildKnowsItsParentWhenItIsPointedOut) {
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
    const Ecosystem world =
        bare_world({"terrain.map=m 4 1 7 7 3 7", "terrain.style=blocks", "terrain.size=16", "world.water_level=0"});
    std::vector<Percept> things;
    add_landmarks(things, world.world, {2, 0, -1.9}, world.rules.simulation);
    ASSERT_GE(things.size(), 3U);
    EXPECT_NEAR(glm::distance(things[0].offset, Vec2{2, 0}), 0, 1e-4);
    EXPECT_EQ(things[0].category, Category::wall);
    EXPECT_EQ(things.back().category, Category::water);
    EXPECT_TRUE(std::ranges::is_sorted(things, {}, &Percept::id));

    Ecosystem cliff = bare_world({"terrain.map=m 4 1 7 7 3 7", "terrain.style=blocks", "terrain.size=16"});
    const auto edge_ahead = [&](double x, double heading) {
        const Creature& creature = cliff.inhabitant(drop_in(cliff, genes_of("X"), {x, 0}, heading))->creature;
        return outlook_of(creature, {}, cliff.world, cliff.rules.simulation).edge_near;
    };
    EXPECT_GT(edge_ahead(-1.1, 0), 0.5);
    EXPECT_EQ(edge_ahead(-1.1, 3.14), 0);
}

TEST_F(Pen, AParentPaysForItsChildAsTheEnergyGeneSays) {
    world = bare_world({"breeding.mode=alone", "breeding.maturity=2", "breeding.fullness=0.9", "energy.start=200",
                        "food.energy=800", "food.eating_rate=1e6"});
    const ThingId parent = put(genes_of("EX"));
    place_food(world, Category::fruit, {});
    live(world, 1.75);
    EXPECT_EQ(world.inhabitants.size(), 1U);
    live(world, 0.25);
    ASSERT_EQ(world.inhabitants.size(), 2U);
    const Inhabitant& child = world.inhabitants[1];
    EXPECT_NEAR(child.creature.vitals().energy, 1.81 * 200, 1e-9);
    EXPECT_NEAR(energy_of(parent), 1000 - 1.81 * 200 - 20, 1e-9);
    EXPECT_EQ(child.life.parents, (std::array<ThingId, 2>{parent, 0}));
    EXPECT_EQ(child.life.generation, 1);
    EXPECT_EQ(child.life.species, the(parent).life.species);
}

TEST_F(Pen, MatingNeedsKinOfTheOtherSexInRange) {
    const auto births_with = [&](std::string_view genotype, Sex sex, double distance) {
        world = bare_world({"breeding.mode=mated", "breeding.maturity=0", "energy.start=300", "breeding.fullness=0.9",
                            "food.energy=700", "food.eating_rate=1e6"});
        the(put(genes_of("X"))).life.sex = Sex::female;
        the(put(genes_of(genotype), {distance, 0})).life.sex = sex;
        place_food(world, Category::fruit, {});
        live(world, 1);
        return census().births;
    };
    EXPECT_EQ(births_with("X", Sex::female, 3), 0);
    EXPECT_EQ(births_with("X", Sex::male, 9), 0);
    EXPECT_EQ(births_with("X(X,X)", Sex::male, 3), 0);
    EXPECT_EQ(births_with("X", Sex::male, 3), 1);
    EXPECT_EQ(world.inhabitants.back().life.parents[1], world.inhabitants[1].life.id);
}

TEST(Heredity, MutatesEveryLayerAndMixesTwoParents) {
    EcosystemRules rules;
    rules.ecosystem.breeding = {.mutations = 3, .mind_mutation = 20, .temperament_mutation = 10};
    const Genes parent = genes_of(quadruped, "default", "starter");
    Rng rng{1};
    const Genes child = inherit(*parent, nullptr, rules, rng);
    EXPECT_NE(child->genotype, parent->genotype);
    EXPECT_NE(child->model.mind, parent->model.mind);
    EXPECT_NE(child->model.temperament, parent->model.temperament);
    EXPECT_GT(genetic_distance(*parent, *child), 0);
    EXPECT_EQ(genetic_distance(*child, *must(read_genes(entry_of(*child, ""), {}))), 0);

    rules.ecosystem.breeding = {.mutations = 0, .mind_mutation = 0, .temperament_mutation = 0};
    const Genes mate = genes_of(quadruped, "fear 2, pack 2");
    int mixed = 0;
    for (int i = 0; i < 40; ++i) {
        const TemperamentGenes genes = *inherit(*parent, mate.get(), rules, rng)->model.temperament;
        mixed += genes.fear == 2 && genes.pack == 0 ? 1 : 0;
    }
    EXPECT_GT(mixed, 2);
}

TEST_F(Pen, SpeciesSplitByDistanceAndFormATree) {
    SpeciesList& all = world.annals.species;
    const auto join = [&](std::string_view genotype, SpeciesId parents, double time) {
        return join_species(all, genes_of(genotype), parents, 0.25, time);
    };
    EXPECT_EQ(join("XXXXXXXX", 0, 0), 1);
    EXPECT_EQ(join("XXXXXXLX", 1, 1), 1);
    EXPECT_EQ(join("XXXXLLLX", 1, 2), 2);
    EXPECT_EQ(join("XXXXLLLRX", 1, 3), 2);
    EXPECT_EQ(join("RRRXLLLX", 2, 4), 3);
    for (int i = 0; i < 2; ++i) EXPECT_EQ(join("RRRXLLLX", 3, 5), 3);
    EXPECT_EQ(join("XXXXXXXX", 1, 6), 1);

    const std::vector<SpeciesBranch> tree = species_tree(world, 2);
    ASSERT_EQ(tree.size(), 2U);
    EXPECT_EQ(tree[1].id, 3);
    EXPECT_EQ(tree[1].parent_row, 0);
    EXPECT_EQ(tree[1].fork, 2);
    EXPECT_EQ(tree[1].origin, 4);
}

TEST(Neighbourhood, FindsWhatASearchOfAllFinds) {
    Rng rng{1};
    std::vector<Vec2> points(500);
    for (Vec2& point : points) point = {rng.uniform(-30, 30), rng.uniform(-30, 30)};
    Neighbourhood neighbourhood{points, 7};
    for (const Vec2& place : points) {
        std::vector<int> near;
        for (int i = 0; i < std::ssize(points); ++i) {
            if (glm::distance(points[i], place) < 7) near.push_back(i);
        }
        ASSERT_TRUE(std::ranges::equal(neighbourhood.around(place), near));
    }
}

TEST_F(Pen, TheNetworkReadsBothLayers) {
    const ThingId id = drop_in(world,
                               genes_of("X[Temper,read:steer][Temper,read:side][Temper,read:desire][Temper,read:act,n:"
                                        "1][Mind,read:bearing][Chem,n:3][Will,read:ahead]",
                                        "default", "starter"),
                               {}, 1);
    place_food(world, Category::fruit, {0, 6});
    live(world, 2);
    const std::span<const double> read = the(id).creature.brain().outputs();
    EXPECT_NEAR(read[0], 0.5 - 1 / 3.1416, 0.01);
    EXPECT_NEAR(read[1], std::cos(1), 0.01);
    EXPECT_NEAR(read[2], 0.5 * 0.5, 0.01);
    EXPECT_EQ(read[3], 1);
    EXPECT_NEAR(read[4], read[0], 0.01);
    EXPECT_NEAR(read[5], 0.5, 0.05);
    EXPECT_NEAR(read[6], std::sin(1), 0.01);
}

TEST_F(Pen, AWorldGoesOnAfterAllAreDead) {
    world = bare_world({"energy.idle_cost=300", "food.count=5", "food.clearing=5"});
    put(genes_of("X", "default", "empty"));
    live(world, 30);
    EXPECT_TRUE(world.inhabitants.empty());
    EXPECT_EQ(world.annals.censuses.at(1).starved, 1);
    EXPECT_EQ(generations_reached(world), 0);
}

}  // namespace
}  // namespace phasmid::test
