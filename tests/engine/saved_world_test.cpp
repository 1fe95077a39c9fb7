// Saved worlds go on exactly, and damaged ones are refused.
#include <cmath>
#include <functional>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "engine/ecosystem/hand.h"
#include "engine/settings/experiment.h"
#include "engine/store/ecosystem_codec.h"
#include "neuro/mind/mind.h"
#include "tests/support/expect.h"
#include "tests/support/worlds.h"

namespace phasmid::test {
namespace {

class SavedWorlds : public testing::Test {
protected:
    static LivingWorld busy_world(const std::string& change = "seed=1") {
        return shipped_world(
            "ecosystem.toml",
            {"ecosystem.founders=10", "terrain.size=30", "food.spread=13", "food.count=40", "breeding.maturity=3",
             "breeding.fullness=0.5", "breeding.mutations=3", "breeding.mind_mutation=5", "ecosystem.max_age=25",
             "brain.noise=0.01", "brain.speed=0.7", "energy.aging=60", change});
    }

    static std::string bytes_of(LivingWorld& world) { return write_world(world.settings, save_world(world.ecosystem)); }

    static std::string fault_after(const std::function<void(SavedWorld&)>& damage) {
        LivingWorld world = busy_world();
        SavedWorld saved = save_world(world.ecosystem);
        damage(saved);
        return refusal(read_world(write_world(world.settings, saved), "a.world"));
    }
};

TEST_F(SavedWorlds, ReloadedAtEveryCheckpointEndAsAnUnbrokenWorldDoes) {
    for (const char* change : {"seed=1", "physics.solver=stock", "world.water_level=0.5", "ecosystem.mind=full"}) {
        LivingWorld unbroken = busy_world(change);
        live(unbroken.ecosystem, 40);
        LivingWorld broken = busy_world(change);
        for (int i = 0; i < 8; ++i) {
            broken = must(read_world(bytes_of(broken), ""));
            live(broken.ecosystem, 5);
        }
        EXPECT_GT(unbroken.ecosystem.state.next_id, 80) << change;
        EXPECT_TRUE(bytes_of(broken) == bytes_of(unbroken)) << change;
    }
}

TEST_F(SavedWorlds, WithObjectsGoOnToTheBit) {
    for (const char* solver : {"physics.solver=block", "physics.solver=stock"}) {
        const auto cluttered = [&] {
            return shipped_world("ecosystem.toml", {"ecosystem.founders=8", "terrain.size=24", "food.spread=11",
                                                    "balls.count=8", "boxes.count=6", "ramps.count=2", solver});
        };
        LivingWorld unbroken = cluttered();
        live(unbroken.ecosystem, 15);
        LivingWorld broken = cluttered();
        for (int i = 0; i < 3; ++i) {
            broken = must(read_world(bytes_of(broken), ""));
            live(broken.ecosystem, 5);
        }
        ASSERT_EQ(broken.ecosystem.arena.objects.size(), 16U);
        EXPECT_TRUE(std::ranges::any_of(broken.ecosystem.arena.objects, [](const PlacedObject& placed) {
            return glm::length(Vec2{placed.body->position(0) - placed.object.place}) > 1 && !placed.object.is_fixed();
        }));
        EXPECT_TRUE(bytes_of(broken) == bytes_of(unbroken)) << solver;
    }
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.objects.push_back({{.size = {0, 1, 1}}, {.links = {{}}}}); }),
                 "object 0 has an impossible size");
}

TEST_F(SavedWorlds, PutBackAnObjectThatHasBlownUp) {
    LivingWorld world = busy_world("balls.places=[3, 4, 0]");
    world.ecosystem.arena.objects.at(0).body->shove({1e20, 0, 0});
    const LivingWorld saved = must(read_world(bytes_of(world), ""));
    EXPECT_EQ(saved.ecosystem.arena.objects.at(0).body->velocity(), Vec3{0});
}

TEST_F(SavedWorlds, KeepWhatTheHandDidAtAnyMoment) {
    LivingWorld world = busy_world();
    live(world.ecosystem, 11.1);
    Inhabitant& pet = world.ecosystem.inhabitants.front();
    const ThingId id = pet.life.id;
    move_hand(world.ecosystem, Vec2{1, 2});
    must(pet.creature->psyche().mind()->teach("yum", "fruit"));
    pet.creature->psyche().temperament()->command(Command{.kind = Command::Kind::guard, .place = {3, 4}});
    slap(pet);

    LivingWorld copy = must(read_world(bytes_of(world), ""));
    EXPECT_EQ(copy.ecosystem.time(), 11.25);
    EXPECT_EQ(copy.ecosystem.inhabitant(id)->creature->psyche().mind()->vocabulary()[0].word, "yum");
    live(world.ecosystem, 20);
    live(copy.ecosystem, 20);
    EXPECT_GT(world.ecosystem.generation(), 0.9);
    EXPECT_TRUE(bytes_of(copy) == bytes_of(world));
}

TEST_F(SavedWorlds, ThatAreCutShortOrChangedSaySo) {
    LivingWorld world = busy_world();
    const std::string bytes = bytes_of(world);
    EXPECT_HOLDS(refusal(read_world("", "a.world")), "a.world is not a saved world");
    EXPECT_HOLDS(refusal(read_world("Phasmid world 99 0 0\n", "a.world")), "has format 99");
    EXPECT_HOLDS(refusal(read_world(bytes.substr(0, 18), "a.world")), "its first line is not whole");
    EXPECT_HOLDS(refusal(read_world(bytes.substr(0, 5000), "a.world")), "and was saved with");
    for (std::size_t at = 0; at < bytes.size(); at += at < 60 ? 1 : 997) {
        std::string changed = bytes;
        changed[at] ^= 1;
        ASSERT_FALSE(read_world(changed, "")) << at;
    }
}

TEST_F(SavedWorlds, ThatCannotBeSoNameTheFault) {
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[2].body.links[1].spin.x = std::nan(""); }),
                 "a.world is damaged: `world.inhabitants[2].body.links[1].spin` is not a finite number");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[0].body.links.pop_back(); }), "its body does not fit");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[0].brain.numbers.clear(); }),
                 "its network does not fit");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[0].mind.resize(40); }), "mind");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[0].genes = nullptr; }), "it has no genes");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[0].life.species = 7; }),
                 "a species that does not exist");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants.pop_back(); }), "species 1 has not the members");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.inhabitants[0].life.id = first_thing_id; }),
                 "two things have the id");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.state.items[0].ball.kind = Category::wall; }),
                 "neither food nor a corpse");
    EXPECT_HOLDS(fault_after([](SavedWorld& w) { w.state.steps = 7; }), "not at the end of a tick");
}

TEST_F(SavedWorlds, WithAnyOneFieldSpoiltAreRefusedOrLiveOn) {
    LivingWorld world = busy_world("ecosystem.founders=2");
    world.ecosystem.state.items.resize(1);
    const auto whole = nlohmann::json::from_cbor(
        encode_world(write_experiment(world.settings, Keys::changed), save_world(world.ecosystem)));
    const nlohmann::json leaves = whole.flatten();
    const std::vector<nlohmann::json> spoilers{nullptr, -1, 1e300, 1000000007, "x"};
    int refused = 0;
    int tried = 0;
    for (const auto& [path, value] : leaves.items()) {
        if (holds(path, "/inhabitants/1/") || holds(path, "/censuses/") || holds(path, "/tally/")) continue;
        nlohmann::json tree = whole;
        tree[nlohmann::json::json_pointer{path}] = spoilers[tried++ % spoilers.size()];
        std::string bytes;
        nlohmann::json::to_cbor(tree, bytes);
        Settings settings;
        Result<Ecosystem> loaded = decode_world(bytes, world_format_version, settings).and_then([&](SavedWorld saved) {
            return restore_world(rules_of(settings), std::move(saved));
        });
        refused += loaded ? 0 : 1;
        if (loaded) live(*loaded, 5.25);
    }
    EXPECT_GT(refused, tried / 3);
    EXPECT_LT(refused, tried);
}

}  // namespace
}  // namespace phasmid::test
