// The shipped founder under a drill, a temperament and a mind: the experiments that need a real body.
#include <algorithm>
#include <iostream>

#include <gtest/gtest.h>

#include "base/math.h"
#include "engine/ecosystem/hand.h"
#include "engine/score/evaluation.h"
#include "engine/sim/perception.h"
#include "neuro/temperament/temperament.h"
#include "tests/support/models.h"
#include "tests/support/worlds.h"

namespace phasmid::test {
namespace {

Vec2 whereabouts(const Ecosystem& world, ThingId id) {
    return Vec2{world.inhabitant(id)->creature->body().centre_of_mass()};
}

TEST(Founder, FollowsADrillThatItHasNotMetAndABlindWalkerDoesNot) {
    const Settings drill = settings_with({"seed=77", "drill.heading_time=6", "trial.duration=20", "trial.repeats=10"});
    const Measures founder = evaluate(grow(founder_genotype()), drill).trial.measures;
    const Measures blind = evaluate(grow(quadruped), drill).trial.measures;
    EXPECT_GT(founder["followed"], 12);
    EXPECT_LT(founder["fidget"], 1.2);
    EXPECT_LT(std::abs(blind["followed"]), 1);
    EXPECT_GT(blind["fidget"], founder["fidget"]);
}

TEST(Founder, FindsFoodInATrialOnlyWithALayerToSteerIt) {
    const Settings arena = settings_with(
        {"food.count=10", "food.clearing=4", "energy.capacity=30000", "trial.duration=60", "trial.repeats=2"});
    const auto eaten = [&](const std::string& temperament, const std::string& mind) {
        return evaluate(genes_of(founder_genotype(), temperament, mind)->model, arena).trial.measures["eaten"];
    };
    EXPECT_EQ(eaten("", ""), 0);
    EXPECT_GT(eaten("default", ""), 600);
    EXPECT_GT(eaten("", "starter"), 600);
}

TEST(Founder, GoesWhereItIsOrderedAndStopsThere) {
    Ecosystem world = bare_world();
    const ThingId id = drop_in(world, genes_of(founder_genotype(), "boredom 0"), {}, 0);
    world.inhabitant(id)->creature->psyche().temperament()->command(Command{.place = {-12, 5}});
    live(world, 30);
    const Vec2 arrived = whereabouts(world, id);
    EXPECT_LT(glm::distance(arrived, Vec2{-12, 5}), 5);
    live(world, 5);
    EXPECT_LT(glm::distance(arrived, whereabouts(world, id)), 0.1);
}

/// Of 20 runs from random facings, those in which it ends nearer to a motionless stranger of twice its strength.
int count_advances(const std::string& temperament, bool has_company) {
    constexpr double time_to_walk_there = 6;
    const Genes walker = genes_of(founder_genotype(), temperament);
    // A star of twice as many sticks, and so of twice the mass.
    std::string star = "(X";
    for (std::size_t i = 1; i < 2 * walker->model.joints.size(); ++i) star += ",X";
    int advances = 0;
    for (int run = 0; run < 20; ++run) {
        Ecosystem world = bare_world({"seed=" + std::to_string(run), "energy.start=1000"});
        Rng rng(run);
        const auto put = [&](const Genes& genes, Vec2 place) {
            return drop_in(world, genes, place, rng.uniform(0, 2 * math::pi));
        };
        const ThingId id = put(walker, {});
        const ThingId stranger = put(genes_of(star + ")"), {6, 0});
        EXPECT_EQ(strength_of(*world.inhabitant(stranger)->creature), 2 * strength_of(*world.inhabitant(id)->creature));
        for (const double side : {-1, 1}) {
            if (has_company) put(walker, {0, side});
        }
        const auto gap = [&] { return glm::distance(whereabouts(world, id), whereabouts(world, stranger)); };
        const double before = gap();
        live(world, time_to_walk_there);
        advances += gap() < before ? 1 : 0;
    }
    return advances;
}

TEST(Founder, HasCourageInCompany) {
    const int alone = count_advances("pack 0.5", false);
    const int together = count_advances("pack 0.5", true);
    const int control = count_advances("pack 0, trust 0", true);
    std::cout << "ended nearer, of 20: alone " << alone << ", in company " << together << ", control " << control
              << "\n";
    EXPECT_LE(alone, 2);
    EXPECT_GE(together, 16);
    EXPECT_LE(control, 4);
}

TEST(Founder, LearnsToLeavePoisonAloneAndItsControlDoesNot) {
    const auto last_third = [](const std::string& learns) {
        LivingWorld world = shipped_world("poison.toml", {"brain.mind_learns=" + learns});
        live(world.ecosystem, world.settings.ecosystem.duration);
        const Census last = world.ecosystem.state.censuses.at(3);
        std::cout << "learns " << learns << ": " << last.plant_meals << " good and " << last.poison_meals
                  << " poisonous\n";
        EXPECT_EQ(last.alive, 20);
        return last;
    };
    const Census learner = last_third("true");
    const Census control = last_third("false");
    EXPECT_LT(learner.poison_meals / (learner.poison_meals + learner.plant_meals), 0.25);
    EXPECT_NEAR(control.poison_meals / (control.poison_meals + control.plant_meals), 0.5, 0.1);
    EXPECT_GE(learner.plant_meals, 0.7 * control.plant_meals);
}

TEST(Founder, KeepsTheShippedEcosystemGoing) {
    LivingWorld world = shipped_world("ecosystem.toml");
    live(world.ecosystem, 200);
    const Census census = take_census(world.ecosystem);
    EXPECT_GT(census.alive, 20);
    EXPECT_GT(census.generation, 1.5);
    EXPECT_LT(census.energy_error, 1e-12);
}

}  // namespace
}  // namespace phasmid::test
