// What the shipped minds learn, each beside a control that cannot.
#include <gtest/gtest.h>

#include "base/format.h"
#include "neuro/mind/names.h"
#include "tests/neuro/mind_pen.h"

namespace phasmid::test {
namespace {

constexpr int lives_tried = 20;

Category poison_for(int life) {
    return life % 2 == 0 ? Category::berry : Category::fruit;
}

/// Whether it keeps wanting to eat it for `delay` ticks, as a body would need to get there.
bool offer_food(Mind& mind, ThingId id, Category food, Category poison, int delay) {
    StillScene scene{{thing_at(id, food, {3, 0})}, {.hunger = 160.0 / 255}};
    int held = 0;
    for (int tick = 0; tick < delay + 27 && held < delay; ++tick) {
        scene.show(mind);
        held = mind.intent().act == Act::eat ? held + 1 : 0;
    }
    if (held == delay) {
        mind.feel(food == poison ? Event::poisoned : Event::fed, id, food);
        mind.finish(true);
    }
    scene.things.clear();
    scene.show(mind, 10);
    return held == delay;
}

/// The shares of good and of poisonous food that are eaten in the last 20 of 60 offers.
std::pair<double, double> shares_eaten(bool learns, int delay) {
    std::pair<double, double> shares;
    for (int life = 0; life < lives_tried; ++life) {
        Mind mind{genome_of("starter"), {.learns = learns}, Rng(life)};
        Rng order(100 + life);
        for (int pair = 0; pair < 30; ++pair) {
            const int first = order.below(2);
            for (int i = 0; i < 2; ++i) {
                const Category food = i == first ? Category::fruit : Category::berry;
                if (offer_food(mind, 1 + 2 * pair + i, food, poison_for(life), delay) && pair >= 20)
                    (food == poison_for(life) ? shares.second : shares.first) += 0.1 / lives_tried;
            }
        }
    }
    fmt::print("learns {}, delay {}: good {:.2f}, poison {:.2f}\n", learns, delay, shares.first, shares.second);
    return shares;
}

TEST(MindLearning, RefusesPoisonThatIsOffered) {
    for (const int delay : {3, 25}) {
        const auto [good, poison] = shares_eaten(true, delay);
        EXPECT_GE(good, 0.75);
        EXPECT_LE(poison, 0.25);
        const auto [control_good, control_poison] = shares_eaten(false, delay);
        EXPECT_GE(control_good, 0.75);
        EXPECT_NEAR(control_good, control_poison, 0.1);
    }
}

struct LateBites {
    double good = 0;
    double poison_share = 0;
};

LateBites late_bites(const std::string& genes, PenRules rules, bool learns) {
    double good = 0;
    double bad = 0;
    for (int life = 0; life < lives_tried; ++life) {
        Mind mind{genome_of(genes), {.learns = learns}, Rng(life)};
        rules.poison = poison_for(life);
        const PenLife lived = Pen{rules, Rng(100 + life)}.live(mind);
        good += lived.good[2];
        bad += lived.bad[2];
    }
    fmt::print("{}, learns {}: {} good bites, poison's share {:.2f}\n", genes, learns, good, bad / (good + bad));
    return {good, bad / (good + bad)};
}

void expect_poison_avoided(const std::string& genes, const PenRules& rules) {
    const LateBites learner = late_bites(genes, rules, true);
    const LateBites control = late_bites(genes, rules, false);
    EXPECT_LT(learner.poison_share, 0.25);
    EXPECT_NEAR(control.poison_share, 0.5, 0.1);
    EXPECT_GE(learner.good, 0.7 * control.good);
}

TEST(MindLearning, AvoidsPoisonInAPen) {
    expect_poison_avoided("starter", {});
    expect_poison_avoided("full", {});
}

TEST(MindLearning, AvoidsPoisonThatAlsoFeedsInSmallBites) {
    expect_poison_avoided("starter", {.each_food = 16, .meal = 0.25, .bite = 0.3, .poison_feeds = true});
}

TEST(MindLearning, AHungryNewbornEatsEarlyAmongDistractions) {
    for (int life = 0; life < lives_tried; ++life) {
        Mind mind{genome_of("starter"), {}, Rng(life)};
        const PenLife lived = Pen{{}, Rng(100 + life)}.live(mind);
        EXPECT_GE(lived.first_bite, 0);
        EXPECT_LT(lived.first_bite * tick_seconds, 20);
        EXPECT_EQ(lived.starving, 0);
        EXPECT_LE(lived.drawn_off, 2);
        EXPECT_LT(lived.asleep, PenRules{}.ticks / 10);
    }
}

TEST(MindLearning, SearchesWhenHungryWithNoFoodInSight) {
    Mind mind{genome_of("starter"), {}, Rng{1}};
    StillScene scene{{thing_at(1, Category::wall, {5, 0})}, {.hunger = 0.7}};
    int walking = 0;
    for (int tick = 0; tick < 200; ++tick) {
        scene.show(mind);
        walking += mind.action() == mind::action::left || mind.action() == mind::action::right ? 1 : 0;
    }
    EXPECT_GT(walking, 150);
}

/// In how many of 40 ticks it retreats from a stranger, having been frightened.
int ticks_retreating(Mind mind, double age) {
    StillScene scene{{thing_at(1, Category::stranger, {4, 0})}, {.age = age}};
    int retreating = 0;
    for (int tick = 0; tick < 40; ++tick) {
        mind.inject(chemical_named("fear"), 255);
        scene.show(mind);
        retreating += mind.action() == mind::action::retreat ? 1 : 0;
    }
    return retreating;
}

TEST(MindInstincts, OneThatWasDreamtActs) {
    const std::string instinct = "starter instinct when=drive.fear action=retreat chemical=reward";
    EXPECT_GT(ticks_retreating({genome_of(instinct), {}, Rng{1}}, 0), 20);
    EXPECT_LT(ticks_retreating({genome_of("starter"), {}, Rng{1}}, 0), 10);
}

TEST(MindInstincts, ALateOneWaitsForSleep) {
    Mind mind{genome_of("starter instinct when=drive.fear action=retreat chemical=reward stage=1"), {}, Rng{1}};
    StillScene scene{{}, {.age = 0.06}};
    scene.show(mind, 160);
    EXPECT_EQ(mind.life_stage(), 1);
    EXPECT_LT(ticks_retreating(mind, 0.06), 10);

    mind.inject(chemical_named("sleepiness"), 255);
    scene.show(mind, 3);
    ASSERT_TRUE(mind.is_asleep());
    EXPECT_EQ(mind.intent().act, Act::rest);
    Mind slapped = mind;
    slapped.feel(Event::slapped, 0, Category::hand);
    scene.show(slapped);
    EXPECT_FALSE(slapped.is_asleep());

    scene.show(mind, 40);
    ASSERT_FALSE(mind.is_asleep());
    EXPECT_GT(ticks_retreating(mind, 0.06), 20);
}

TEST(MindInstincts, EveryVerbIsObeyed) {
    for (int life = 0; life < 5; ++life) {
        const Mind born{genome_of("starter"), {}, Rng(life)};
        for (int verb = mind::action::eat; verb <= mind::action::right; ++verb) {
            Mind mind = born;
            const bool is_social = verb == mind::action::court || verb == mind::action::strike;
            StillScene scene{{thing_at(1, is_social ? Category::kin : Category::fruit, {5, 0})},
                             {.hunger = 0.3, .is_carrying = verb == mind::action::release}};
            scene.show(mind, 6);
            must(mind.hear(mind::action_names[verb]));
            scene.show(mind, 3);
            EXPECT_EQ(mind.action(), verb) << mind::action_names[verb];
        }
    }
}

}  // namespace
}  // namespace phasmid::test
