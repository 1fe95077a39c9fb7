// A world on many threads, across a border that wraps around, with a control, and with dials that are turned.
#include <algorithm>

#include "engine/run/founding.h"
#include "engine/settings/experiment.h"
#include "tests/support/bare_world.h"

namespace phasmid::test {
namespace {

LivingWorld small_savanna(const std::string& change = "seed=3") {
    return shipped_world("savanna.toml", {"ecosystem.founders=90", "breeding.maturity=1", "breeding.fullness=0.3",
                                          "ecosystem.max_age=20", change});
}

void live_in_ticks(LivingWorld& world, double seconds) {
    for (int i = 0; i < to_steps(seconds) / to_steps(tick_seconds); ++i) finish_tick(world.ecosystem);
}

std::vector<BodyState> bodies_of(const Ecosystem& ecosystem) {
    std::vector<BodyState> states;
    states.reserve(ecosystem.inhabitants.size());
    for (const Inhabitant& one : ecosystem.inhabitants) states.push_back(one.creature->body().state());
    return states;
}

TEST(Crowd, GivesTheSameBitsOnAnyNumberOfThreadsAndStepByStep) {
    LivingWorld stepped = small_savanna("ecosystem.mind=starter");
    live(stepped.ecosystem, 12);
    EXPECT_GT(stepped.ecosystem.generation(), 0);
    const std::string bytes = write_world(stepped);
    for (const int threads : {1, 2, 5}) {
        LivingWorld world = small_savanna("ecosystem.mind=starter");
        world.ecosystem.threads = threads;
        live_in_ticks(world, 12);
        EXPECT_TRUE(write_world(world) == bytes) << threads;
    }
}

TEST(Crowd, MovesAndCollidesAsTheBulletWorldDoes) {
    const auto collide = [](bool has_object) {
        Ecosystem world = bare_world({has_object ? "boxes.places=[[500,0,0]]" : "seed=1"});
        for (int i = 0; i < 12; ++i)
            drop_in(world, genes_of(i % 2 == 0 ? "XX[Sin][|,-1:0.4]" : "X(X,X)"), {0, 1.7 * i}, 0);
        shove(world.inhabitants.front(), Side::left);
        shove(world.inhabitants.front(), Side::left);
        for (int tick = 0; tick < 8; ++tick) finish_tick(world);
        EXPECT_GT(world.inhabitants[1].creature->body().centre_of_mass().y, 1.9);
        return bodies_of(world);
    };
    EXPECT_TRUE(collide(false) == collide(true));
}

TEST_F(BareWorld, CreaturesSeeEatAndCollideAcrossABorderThatWraps) {
    for (const std::string further : {"seed=1", "physics.self_collision=true"}) {
        world = bare_world({"terrain.size=40", "terrain.border=wrap", further});
        const ThingId hit = put(genes_of("X"), {0, -19.7});
        const ThingId thrown = put(genes_of("X"), {0, 18.8});
        const ThingId watcher = put(genes_of("X(X,X,X)", "aggression 0, fear 4"), {4, 18});
        place_food(world, Category::fruit, {0.5, 19.9});
        live(world, 1);
        EXPECT_GT(energy_of(hit), 600);
        EXPECT_EQ(the(watcher).others_near.size(), 2U);
        EXPECT_NEAR(the(watcher).others_near.front().centre.y, 20.3, 0.01);
        shove(the(thrown), Side::left);
        shove(the(thrown), Side::left);
        live(world, 2);
        EXPECT_GT(the(hit).creature->body().centre_of_mass().y, -19.5) << further;
    }
}

TEST_F(BareWorld, AnEyeSeesAcrossABorderThatWraps) {
    const auto reading = [&](const std::string& border) {
        world = bare_world({"terrain.size=40", "terrain.border=" + border, "physics.stick_radius=0.3"});
        const ThingId id = put(genes_of("X[Eye]"), {17, 0});
        drop_in(world, genes_of("XX"), {-17, 0}, 1.57);
        live(world, 1);
        return the(id).creature->brain().outputs()[0];
    };
    EXPECT_EQ(reading("none"), 0);
    EXPECT_NEAR(reading("wrap"), 1 - 5.2 / 12, 0.03);
}

TEST(Control, ChangesNothingAndDriftsWhereSelectionDoesNot) {
    // Of two starts, only the second can feed: the first is a stick that lies still and lives on what it was born with.
    const auto run = [](const std::string& control, int seed) {
        Settings settings = small_savanna(control).settings;
        settings.seed = seed;
        settings.ecosystem.founders = 60;
        settings.ecosystem.founder_shares = {1};
        settings.ecosystem.founder_habitats = {"plain"};
        settings.ecosystem.breeding.mutations = 0;
        const std::array genes{genes_of("X"),
                               genes_of(settings.start.front(), settings.ecosystem.temperaments.front())};
        settings.ecosystem.breeding.fullness = 0.25;
        settings.simulation.energy.start = 40;
        settings.ecosystem.flesh_energy = 40;
        LivingWorld world{settings, found_ecosystem(rules_of(settings), genes)};
        live_in_ticks(world, 30);
        return world;
    };
    const LivingWorld with = run("ecosystem.control=true", 1);
    EXPECT_TRUE(bodies_of(with.ecosystem) == bodies_of(run("ecosystem.control=false", 1).ecosystem));
    const auto share_of_sticks = [&](Genes Inhabitant::* genes) {
        const auto is_stick = [&](const Inhabitant& one) { return (one.*genes)->genotype == "X"; };
        return static_cast<double>(std::ranges::count_if(with.ecosystem.inhabitants, is_stick)) /
               static_cast<double>(with.ecosystem.inhabitants.size());
    };
    EXPECT_LT(share_of_sticks(&Inhabitant::genes), 0.1);
    EXPECT_NEAR(share_of_sticks(&Inhabitant::control), 0.5, 0.3);
    EXPECT_LT(with.ecosystem.state.control_censuses.back().parts, with.ecosystem.state.censuses.back().parts - 0.5);
}

TEST(Dials, TakeEffectAndReplayFromTheSettings) {
    LivingWorld watched = small_savanna("ecosystem.control=true");
    live(watched.ecosystem, 1.1);
    turn_dial(watched.ecosystem, Dial::gravity, 4);
    turn_dial(watched.ecosystem, Dial::food, 0);
    live(watched.ecosystem, 2.3);
    EXPECT_EQ(watched.ecosystem.arena.settings.world.gravity, 4);
    const double grown = watched.ecosystem.state.ledger.grown;
    LivingWorld copy = must(read_world(write_world(watched), "a copy"));  // Away from a checkpoint.
    for (LivingWorld* world : {&watched, &copy}) {
        turn_dial(world->ecosystem, Dial::mutation, 3);
        turn_dial(world->ecosystem, Dial::cold, 2);
        live(world->ecosystem, 6.5);
    }
    EXPECT_EQ(watched.ecosystem.state.ledger.grown, grown);
    const std::string bytes = write_world(watched);
    EXPECT_TRUE(write_world(copy) == bytes);

    Settings stored;
    must(read_experiment(stored, write_experiment(watched.present_settings()), ""));
    ASSERT_EQ(stored.ecosystem.changes.size(), 5U);
    EXPECT_EQ(write_change(stored.ecosystem.changes.front()), "1.25 gravity 4");
    LivingWorld replay = must(found_world(stored));
    live_in_ticks(replay, 10);
    EXPECT_TRUE(write_world(replay) == bytes);

    LivingWorld untouched = small_savanna("ecosystem.control=true");
    live_in_ticks(untouched, 10);
    EXPECT_FALSE(bodies_of(untouched.ecosystem) == bodies_of(watched.ecosystem));
}

TEST_F(BareWorld, ColdMakesLivingDearer) {
    world = bare_world({"energy.idle_cost=1", "upkeep.length=1", "ecosystem.changes=['2 cold 3', '1 cold 0']"});
    const ThingId id = put(genes_of("X"));
    live(world, 3);
    EXPECT_NEAR(energy_of(id), 500 - 2 * (1 + 0 + 3), 1e-9);
}

TEST(Dials, ThatAreMistypedNameTheFault) {
    const auto fault = [](std::string_view text) { return summarize(parse_change(text).error()); };
    EXPECT_HOLDS(fault("food 0.5"), "a time, a dial and its value");
    EXPECT_HOLDS(fault("-1 food 0.5"), "a time, a dial and its value");
    EXPECT_HOLDS(fault("10 gravty 5"), "no such dial");
    EXPECT_HOLDS(fault("10 seasons 2"), "from 0 to 1");
    EXPECT_HOLDS(fault("10 food nan"), "must be a number");
    EXPECT_EQ(write_change(must(parse_change(" 10  food  .5 "))), "10 food 0.5");
}

}  // namespace
}  // namespace phasmid::test
