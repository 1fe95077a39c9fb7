// A mind's attention, senses and words, and saving it.
#include <gtest/gtest.h>

#include "neuro/mind/names.h"
#include "tests/neuro/mind_pen.h"

namespace phasmid::test {
namespace {

Mind newborn(std::string_view genes = "starter") {
    return {genome_of(genes), {}, Rng{1}};
}

StillScene meadow() {
    return {{thing_at(1, Category::fruit, {2, 0}), thing_at(2, Category::stranger, {0, 9}),
             thing_at(3, Category::stranger, {0, -11}), thing_at(4, Category::water, {-10, 0})},
            {.hunger = 0.8}};
}

TEST(MindAttention, FollowsTheNoun) {
    for (const char* genes : {"starter", "full"}) {
        Mind mind = newborn(genes);
        StillScene scene = meadow();
        scene.show(mind, 12);
        EXPECT_EQ(mind.attention().thing, 1);
        EXPECT_EQ(mind.intent().act, Act::eat);
        must(mind.hear("stranger"));
        scene.show(mind, 2);
        EXPECT_EQ(mind.attention().thing, 2);
        EXPECT_EQ(mind.attended_direction(), Vec2(0, 1));
        must(mind.hear("Approach water!"));
        scene.show(mind, 8);
        EXPECT_EQ(mind.attention().category, Category::water);
        EXPECT_EQ(mind.intent().heading, Vec2(-1, 0));
    }
}

TEST(MindAttention, FollowsTheHandToAThingThatIsNotTheNearest) {
    Mind mind = newborn();
    StillScene scene = meadow();
    scene.show(mind, 12);
    mind.point_at(3, Category::stranger);
    scene.show(mind, 4);
    EXPECT_EQ(mind.attention().thing, 3);
}

TEST(MindAttention, LetsGoOfWhatVanishes) {
    Mind mind = newborn();
    StillScene scene{{thing_at(1, Category::fruit, {2, 0}), thing_at(2, Category::fruit, {0, 9})}, {.hunger = 0.8}};
    scene.show(mind, 8);
    scene.things.erase(scene.things.begin());
    scene.show(mind);
    EXPECT_EQ(mind.attention().thing, 2);
    scene.things.clear();
    scene.show(mind);
    EXPECT_EQ(mind.attention().cell, -1);
    EXPECT_EQ(mind.intent().target, 0);
    EXPECT_EQ(mind.attended_direction(), Vec2(0));
}

TEST(MindAttention, GivesUpOnWhatItCannotReach) {
    Mind mind = newborn();
    StillScene scene{{thing_at(1, Category::fruit, {2, 0}), thing_at(2, Category::fruit, {0, 9})}, {.hunger = 0.8}};
    scene.show(mind, 70);
    EXPECT_EQ(mind.intent().target, 2);
}

int ticks_imagining(Mind& mind, int ticks) {
    StillScene scene = meadow();
    int imagining = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        scene.show(mind);
        if (!mind.attention().is_imagined) continue;
        ++imagining;
        EXPECT_EQ(mind.intent().target, 0);
        EXPECT_EQ(mind.intent().near, 0.5);
        EXPECT_NEAR(glm::length(mind.attended_direction()), 1, 1e-9);
    }
    return imagining;
}

TEST(MindAttention, TheHallucinogenTurnsItToWhatIsNotThere) {
    for (const char* genes : {"starter", "full"}) {
        Mind mind = newborn(genes);
        EXPECT_EQ(ticks_imagining(mind, 100), 0);
        mind.feel(Event::drugged, 9, Category::fungus);
        EXPECT_GT(ticks_imagining(mind, 100), 20);
        ticks_imagining(mind, 150);
        EXPECT_EQ(ticks_imagining(mind, 100), 0);
    }
}

std::string senses_firing(const Mind& mind) {
    std::string names;
    const LobeView senses = mind.lobe(mind::lobe::sense);
    for (std::size_t cell = 0; cell < senses.outputs.size(); ++cell) {
        if (senses.outputs[cell] > 0) names += (names.empty() ? "" : " ") + std::string{mind::sense_names[cell]};
    }
    return names;
}

TEST(MindSenses, TellOfEvents) {
    const Mind born = newborn();
    for (const auto& [event, names] : {std::pair{Event::patted, "patted"},
                                       {Event::slapped, "slapped"},
                                       {Event::struck, "slapped hit"},
                                       {Event::courted, "patted"},
                                       {Event::bumped, "bumped"},
                                       {Event::heard, "creature_spoke kin_spoke"},
                                       {Event::shoved_left, "pushed"}}) {
        Mind mind = born;
        mind.feel(event, 5, Category::kin);
        StillScene{}.show(mind);
        EXPECT_EQ(senses_firing(mind), names);
    }
}

TEST(MindSenses, TellOfTheSurroundingsAndOfTheAttendedThing) {
    const Mind born = newborn();
    const auto sensed = [&](const StillScene& scene) {
        Mind mind = born;
        StillScene{scene}.show(mind, 3);
        return senses_firing(mind);
    };
    const auto of_kin = [&](const auto& change) {
        Percept other = thing_at(1, Category::kin, {6, 0});
        change(other);
        return sensed({{other}});
    };
    EXPECT_EQ(sensed({}), "");
    EXPECT_EQ(sensed({{}, {.edge_near = 0.9}}), "near_edge");
    EXPECT_EQ(sensed({{}, {.is_falling = true}}), "falling");
    EXPECT_EQ(sensed({{thing_at(1, Category::wall, {1, 0})}}), "near_wall it_is_near");
    EXPECT_EQ(sensed({{thing_at(1, Category::wall, {6, 0})}}), "");
    EXPECT_EQ(sensed({{thing_at(1, Category::stranger, {6, 0})}}), "it_is_creature");
    EXPECT_EQ(of_kin([](Percept& p) { p.closing = 1; }), "it_approaches it_is_creature it_is_kin");
    EXPECT_EQ(of_kin([](Percept& p) { p.closing = -1; }), "it_retreats it_is_creature it_is_kin");
    EXPECT_EQ(of_kin([](Percept& p) { p.relation = Relation::parent; }), "it_is_creature it_is_parent it_is_kin");
    EXPECT_EQ(of_kin([](Percept& p) { p.relation = Relation::child; }), "it_is_creature it_is_child it_is_kin");
    EXPECT_EQ(of_kin([](Percept& p) { p.relation = Relation::sibling; }), "it_is_creature it_is_sibling it_is_kin");
    EXPECT_EQ(of_kin([](Percept& p) { p.is_other_sex = true; }), "it_is_creature it_is_other_sex it_is_kin");
}

TEST(MindHand, ShovesAndFiresCells) {
    Mind mind = newborn();
    StillScene scene = meadow();
    scene.show(mind, 8);
    mind.feel(Event::shoved_right, 0, Category::hand);
    scene.show(mind);
    EXPECT_EQ(mind.action(), mind::action::right);
    EXPECT_LT(mind.intent().heading.y, 0);
    mind.fire(mind::lobe::decision, mind::action::signal);
    mind.fire(99, 0);
    mind.fire(0, -1);
    scene.show(mind);
    EXPECT_EQ(mind.intent().act, Act::signal);
}

TEST(MindHand, TeachesWords) {
    Mind mind = newborn();
    EXPECT_HOLDS(refusal(mind.hear("eat frut")), "it does not know the word `frut`");
    EXPECT_HOLDS(refusal(mind.hear("eat rest")), "`rest` is a second verb");
    EXPECT_HOLDS(refusal(mind.hear(" ")), "nothing was said");
    EXPECT_HOLDS(refusal(mind.teach("wet", "watr")), "did you mean `water`?");
    EXPECT_HOLDS(refusal(mind.teach("two words", "water")), "one word at a time");
    EXPECT_HOLDS(refusal(mind.teach(std::string(40, 'a'), "water")), "at most 32");
    EXPECT_EQ(mind.save(), newborn().save());

    must(mind.teach("damp", "water"));
    must(mind.teach("Wet", "water"));
    EXPECT_TRUE(std::ranges::equal(mind.vocabulary(), std::array{OwnWord{"wet", "water"}}));
    must(mind.hear("wet"));
    meadow().show(mind, 2);
    EXPECT_EQ(mind.attention().thing, 4);
}

TEST(MindLobes, MayBeMissing) {
    for (const char* genes : {"empty", "starter without lobe concept", "starter without lobe attention"}) {
        Mind mind = newborn(genes);
        Pen{{.ticks = 100}, Rng{1}}.live(mind);
        EXPECT_EQ(mind.lobe_count(), 9);
    }
    const Mind full = newborn("full");
    EXPECT_EQ(full.lobe(9).name, "regulator");
    EXPECT_TRUE(full.lobe(10).states.empty());
}

TEST(MindSaving, GoesOnBitForBitFromAnyTick) {
    for (const char* text : {"starter", "full"}) {
        const auto genes = genome_of(text);
        Mind unbroken{genes, {Sex::male}, Rng{3}};
        must(unbroken.teach("yum", "eat"));
        Mind broken = unbroken;
        Pen first{{.poison = Category::berry}, Rng{4}};
        Pen second = first;
        for (int tick = 0; tick < 900; ++tick) {
            for (Mind* mind : {&unbroken, &broken}) {
                if (tick % 97 == 0) must(mind->hear("yum berry"));
                if (tick == 300) mind->feel(Event::drugged, 0, Category::fungus);
                if (tick == 500) mind->point_at(3, Category::berry);
            }
            broken = must(Mind::from_saved(genes, {Sex::male}, broken.save()));
            first.step(unbroken);
            second.step(broken);
            ASSERT_EQ(broken.intent().heading, unbroken.intent().heading) << tick;
        }
        EXPECT_EQ(broken.save(), unbroken.save());
    }
}

TEST(MindSaving, RefusesDamage) {
    const std::string young = newborn().save();
    const auto restore = [genome = genome_of("starter")](const std::string& bytes) {
        return Mind::from_saved(genome, {}, bytes);
    };
    for (std::size_t at = 0; at < young.size(); at += at < 40 ? 1 : 37) {
        std::string damaged = young;
        damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
        EXPECT_FALSE(restore(damaged)) << at;
        EXPECT_FALSE(restore(young.substr(0, at))) << at;
    }
    EXPECT_HOLDS(refusal(restore("org:")), "not a saved mind");
    EXPECT_HOLDS(refusal(restore(young + "x")), "checksum");
    EXPECT_HOLDS(refusal(restore("MIND\x09" + young.substr(5))), "format 9");
    EXPECT_HOLDS(refusal(restore(newborn("starter receptor 1 gain=3").save())), "another genome");
    EXPECT_HOLDS(refusal(Mind::from_saved(genome_of("starter"), {Sex::male}, young)), "other options");
    EXPECT_EQ(must(restore(young)).save(), young);
}

}  // namespace
}  // namespace phasmid::test
