// Balls, boxes and ramps, against the ground, each other and creatures.
#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/math.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/experiment.h"
#include "engine/sim/objects.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

class Objects : public BothSolvers {
protected:
    static World space() { return {{.gravity = 0, .birth_height = 5, .drag = 0}, {.solver = GetParam()}}; }

    static void run(World& world, double seconds) {
        for (int step = 0; step < to_steps(seconds); ++step) world.step();
    }

    static Vec3 place_of(const Trial& trial, int object = 0) { return trial.arena().objects[object].body->position(0); }

    /// The whole life of a creature that has no muscles.
    static Trial lie_among(std::string_view genotype, std::initializer_list<std::string> changes) {
        Settings settings;
        settings.simulation.physics.solver = GetParam();
        for (const std::string& change : changes) must(apply_assignment(settings, change));
        Trial trial{grow(genotype), settings.simulation, 1, Detail::working_neurons};
        while (!trial.is_over()) trial.step();
        return trial;
    }

    /// An evolved walker, with objects of one shape at this distance along its way, and turned to face it.
    static Trial walk_towards(const std::string& shape, double distance, std::initializer_list<std::string> changes) {
        const GenePool pool = must(read_source(source_path("tests/physics/clockwork.gen")));
        const PoolEntry& entry = *std::ranges::find(pool.entries, "Loper", &PoolEntry::name);
        const Model model = must(parse_entry(entry));
        Settings settings = must(settings_of(entry));
        settings.simulation.physics.solver = GetParam();

        Trial rehearsal{model, settings.simulation, 1, Detail::working_neurons};
        Vec3 way{0};
        while (glm::length(way) < distance && !rehearsal.is_over()) {
            rehearsal.step();
            way = rehearsal.creature().body().centre_of_mass() * Vec3{1, 1, 0};
        }
        must(apply_assignment(settings, fmt::format("{}.places=[{}, {}, 0]", shape, way.x, way.y)));
        if (shape != "balls")
            must(apply_assignment(settings,
                                  fmt::format("{}.heading={}", shape, std::atan2(way.y, way.x) * 180 / math::pi)));
        for (const std::string& change : changes) must(apply_assignment(settings, change));
        Trial trial{model, settings.simulation, 1, Detail::working_neurons};
        trial.settle();
        return trial;
    }
};

TEST_P(Objects, AWalkerPushesABall) {
    Trial trial = walk_towards("balls", 8, {"balls.size=2"});
    const Vec3 start = place_of(trial);
    advance(trial, 0.3);
    EXPECT_LT(glm::distance(place_of(trial), start), 1e-3);
    advance(trial, 10);
    EXPECT_GT(glm::distance(place_of(trial), start), 5);
    EXPECT_NEAR(trial.result().measures["pushed"], glm::distance(place_of(trial), start), 0.01);
    EXPECT_GT(trial.result().measures["flung"], glm::length(trial.arena().objects[0].body->velocity()));
}

TEST_P(Objects, NothingBouncesOnALightSlab) {
    for (const char* mass : {"boxes.mass=0.01", "boxes.mass=0.1", "boxes.mass=2"}) {
        const Measures measures =
            lie_among("XXXX(XXX,XXX,XXX)", {"boxes.places=[0, 0, 0]", "boxes.size=[12, 12, 0.3]", mass})
                .result()
                .measures;
        EXPECT_EQ(measures.leap, 0) << mass;
        EXPECT_LT(measures.distance, 0.2) << mass;
    }
}

TEST_P(Objects, ABoxBearsAFarHeavierOne) {
    const char* masses = GetParam() == Solver::block ? "boxes.mass=[1, 1000]" : "boxes.mass=[1, 100]";
    const Trial trial = lie_among("X", {"boxes.places=[[5, 0, 0], [5, 0, 1]]", masses});
    EXPECT_LT(glm::distance(place_of(trial, 1), Vec3{5, 0, 1.45}), 0.06);
}

TEST_P(Objects, AStickThatLiesAcrossABoxIsNotFlying) {
    const Measures measures =
        lie_among("X", {"boxes.places=[0, 0, 0]", "boxes.size=[0.8, 5, 2]", "boxes.mass=0"}).result().measures;
    EXPECT_GT(measures.vertpos, 1.9);
    EXPECT_EQ(measures.airborne, 0);
    EXPECT_EQ(measures.leap, 0);
}

TEST_P(Objects, WhatMovesByItselfEarnsNothing) {
    const Trial trial = lie_among("X", {"balls.places=[8, 0, 300]"});
    EXPECT_LT(place_of(trial).z, 10);
    EXPECT_EQ(trial.result().measures["flung"], 0);
    EXPECT_EQ(trial.result().measures["pushed"], 0);
}

TEST_P(Objects, OneTooFastToCollideEndsTheTrial) {
    EXPECT_EQ(lie_among("X", {"balls.places=[8, 0, 5000]", "world.drag=0"}).result().outcome, Outcome::unstable);
}

TEST_P(Objects, AWalkerIsStoppedByAWall) {
    Trial trial = walk_towards("boxes", 8, {"boxes.size=[0.2, 400, 20]", "boxes.mass=0"});
    const Body& wall = *trial.arena().objects[0].body;
    const Body& body = trial.creature().body();
    double farthest = -unbounded;
    while (!trial.is_over()) {
        trial.step();
        for (int part = 0; part < body.part_count(); ++part)
            farthest = std::max(farthest, glm::dot(body.position(part) - wall.position(0), wall.frame(0)[0]));
    }
    EXPECT_EQ(trial.result().outcome, Outcome::ok);
    EXPECT_NEAR(farthest, -0.1 - PhysicsSettings{}.stick_radius, 0.02);
}

TEST_P(Objects, AWalkerClimbsARamp) {
    // A foot that meets the edge at a bad moment can turn it away, so it is the median of three tries.
    std::vector<double> heights;
    for (const double distance : {14, 15, 16}) {
        Trial trial = walk_towards("ramps", distance, {"ramps.size=[20, 100, 2]"});
        double& highest = heights.emplace_back();
        while (!trial.is_over()) {
            trial.step();
            highest = std::max(highest, trial.result().measures.ascent);
        }
    }
    std::ranges::sort(heights);
    EXPECT_NEAR(heights[1], 2, 0.1);
}

TEST_P(Objects, AWhiskerFeelsABox) {
    const auto reading = [](double gap) {
        Trial trial = born("X[T]", {fmt::format("boxes.places=[{}, 0, 0]", 1 + gap), "boxes.mass=0"});
        trial.step();
        return trial.creature().brain().outputs()[0];
    };
    EXPECT_EQ(reading(1.1), -1);
    EXPECT_NEAR(reading(0.7), -0.7, 0.01);
    EXPECT_NEAR(reading(0.2), -0.2, 0.01);
    EXPECT_NEAR(reading(PhysicsSettings{}.stick_radius), 0, 0.005);
}

TEST_P(Objects, ALongOneIsAsExactAsAShortOne) {
    Rng rng{1};
    for (const Shape shape : {Shape::box, Shape::ramp}) {
        for (const double length : {4.0, 100.0, 1000.0}) {
            World world = space();
            const Object object{.shape = shape, .size = {length, 0.4, length / 4}, .heading = 0.7};
            const Body& body = world.add_object(object);
            const Quad top = faces_of(object)[1];
            const Vec3 up = body.frame(0) * glm::normalize(glm::cross(top[1] - top[0], top[2] - top[0]));
            for (int i = 0; i < 2000; ++i) {
                const Vec3 on_top =
                    body.position(0) +
                    body.frame(0) * glm::mix(top[0] + top[3], top[1] + top[2], rng.uniform(0.1, 0.9)) / 2.0;
                const double gap = rng.uniform(-0.02, 0.015);
                ASSERT_NEAR(world.clearance(on_top + up * (PhysicsSettings{}.stick_radius + gap)), gap, 0.001)
                    << length;
                ASSERT_NEAR(world.cast_ray(on_top + 0.5 * up, -up, 1), 0.5, 0.01) << length;
            }
        }
    }
}

TEST_P(Objects, FiveStackedBoxesStandForAMinute) {
    for (const char* headings : {"boxes.heading=0", "boxes.heading=[0, 45, 10, 70, 30]"}) {
        Trial trial =
            born("X", {"boxes.places=[[5, 0, 0], [5.1, 0, 1], [5, 0.1, 2], [4.9, 0, 3], [5, 0, 4]]", headings});
        const Vec3 top = place_of(trial, 4);
        advance(trial, 60);
        EXPECT_LT(glm::distance(place_of(trial, 4), top), 0.02) << headings;
    }
}

TEST_P(Objects, CollisionsKeepMomentumAndMakeNoEnergy) {
    for (const Shape thrown : {Shape::ball, Shape::box, Shape::ramp}) {
        for (const std::optional<Shape> struck : {std::optional<Shape>{}, {Shape::ball}, {Shape::box}, {Shape::ramp}}) {
            World world = space();
            Body& first = world.add_object({.shape = thrown, .mass = 3, .place = {-4, 0.2, 4.7}, .heading = 0.3});
            const Body& second = struck ? world.add_object({.shape = *struck, .mass = 5, .place = {0, 0, 4.6}})
                                        : world.add_body(grow("X(X[|],X[@])"), {.turn = frame_from_angles({0, 0, 1})});
            first.shove({20, 0, 0});
            const double energy = world.energy();
            run(world, 1);
            EXPECT_GT(second.velocity().x, 1);
            EXPECT_LT(glm::distance(3.0 * first.velocity() + second.mass() * second.velocity(), Vec3{60, 0, 0}), 1e-3);
            EXPECT_LT(world.energy(), energy);
        }
    }
}

TEST_P(Objects, AFastBallDoesNotPassThroughAThinWall) {
    World world = space();
    world.add_object({.shape = Shape::box, .size = {0.05, 5, 10}});
    Body& ball = world.add_object({.size = Vec3{0.1}, .mass = 1, .place = {-5, 0, 5}});
    ball.shove({80, 0, 0});
    run(world, 1);
    EXPECT_NEAR(ball.position(0).x, -0.075, 0.01);
}

TEST_P(Objects, ABallRollsDownARampAsASolidSphereDoes) {
    World world{{.drag = 0}, {.solver = GetParam()}};
    world.add_object({.shape = Shape::ramp, .size = {40, 4, 10}});
    const Body& ball = world.add_object({.mass = 1, .place = {16, 0, 9.016}});
    run(world, 2);
    EXPECT_NEAR(glm::length(ball.velocity()), 2 * (5.0 / 7) * 9.81 / std::sqrt(17.0), 0.05);
}

TEST_P(Objects, ABoxSlidesAsFarAsItsFrictionSays) {
    for (const double friction : {0.25, 0.5}) {
        World world{{.drag = 0}, {.solver = GetParam()}};
        Body& box = world.add_object({.shape = Shape::box, .mass = 4, .friction = friction});
        box.shove({4, 0, 0});
        run(world, 4);
        EXPECT_NEAR(box.position(0).x, 4 * 4 / (2 * 9.81 * 0.8 * friction), 0.05);
    }
}

TEST_P(Objects, TheyComeToRestOnAnyGroundAndInsideAFence) {
    for (const char* style : {"terrain.style=heightfield", "terrain.style=blocks"}) {
        Trial trial = born("X", {"terrain.map=r*0.4 12 12", style, "terrain.border=fence", "balls.count=4",
                                 "boxes.count=4", "ramps.count=2", "ramps.mass=5", "world.drag=0.5"});
        for (PlacedObject& placed : trial.arena().objects) placed.body->shove({8, 3, 4});
        advance(trial, 30);
        for (const auto& [object, body] : trial.arena().objects) {
            const Vec3 at = body->position(0);
            EXPECT_LT(glm::length(body->velocity()), 0.05) << style;
            EXPECT_LT(std::max(std::abs(at.x), std::abs(at.y)), 10);
            EXPECT_GT(at.z, trial.arena().world.terrain().height(at.x, at.y));
        }
    }
}

TEST_P(Objects, DensityDecidesWhetherOneFloats) {
    Trial trial = born("X", {"world.water_level=5", "boxes.places=[[3, 0, 2], [6, 0, 2]]", "boxes.density=[0.5, 2]"});
    advance(trial, 30);
    EXPECT_NEAR(place_of(trial, 0).z, 5, 0.2);
    EXPECT_NEAR(place_of(trial, 1).z, 0.45, 0.01);
}

TEST_P(Objects, ACreatureIsBornOnTopOfOneAndStandsAsOnABlock) {
    const Trial trial = settled("X(X,X)", {"boxes.places=[0, 0, 0]", "boxes.size=[6, 6, 2]", "boxes.mass=0"});
    EXPECT_NEAR(trial.creature().body().position(0).z, 2, 0.005);
    EXPECT_TRUE(trial.creature().body().touches_ground());
}

TEST_P(Objects, ThoseThatACreatureNeverMeetsChangeNoBitOfIt) {
    const auto state_among = [](std::initializer_list<std::string> objects) {
        Trial trial = born(quadruped, objects);
        advance(trial, 5);
        return trial.creature().body().state();
    };
    EXPECT_EQ(state_among({"boxes.places=[[30, 0, 0], [30, 0, 3]]", "balls.places=[0, 30, 2]"}), state_among({}));
    EXPECT_NE(state_among({"balls.places=[0.5, 0, 2]"}), state_among({}));
}

TEST_P(Objects, ARayMeetsTheNearestOfGroundObjectsAndCreatures) {
    World world{{}, {.solver = GetParam()}};
    const Body& ball = world.add_object({.size = Vec3{2}, .place = {5, 0, 0}});
    Body& stick = world.add_body(grow("X"));
    stick.shove({0, 6, 0});
    run(world, 3);
    const Vec3 down{0, 0, -1};
    const Vec3 above_stick = stick.centre_of_mass() + Vec3{0, 0, 10};
    EXPECT_EQ(world.pick({5, 0, 10}, down, 100)->body, &ball);
    EXPECT_NEAR(world.cast_ray({5, 0, 10}, down, 100), 8.05, 0.01);
    EXPECT_EQ(world.pick(above_stick, down, 100)->body, &stick);
    EXPECT_NEAR(world.cast_ray(above_stick, down, 100), 10, 0.01);
    EXPECT_FALSE(world.pick({0, 0, 10}, down, 100)->body);
    EXPECT_FALSE(world.pick({0, 0, 10}, -down, 100));
}

WITH_BOTH_SOLVERS(Objects);

TEST(ObjectPlaces, WhatWouldBePushedOutIsRefused) {
    const auto fault = [](std::initializer_list<std::string> changes) {
        Settings settings;
        for (const std::string& change : changes) must(apply_assignment(settings, change));
        const Status status = check_objects(settings.simulation);
        return status ? "" : status.error().message;
    };
    EXPECT_HOLDS(fault({"balls.places=[50, 0, 0]", "terrain.border=fence", "terrain.size=20"}), "inside the fence");
    EXPECT_HOLDS(fault({"boxes.count=1", "boxes.size=[30, 1, 1]", "terrain.border=fence", "terrain.size=20"}), "fence");
    EXPECT_HOLDS(fault({"boxes.places=[[0, 0, 0], [3, 0, -1]]"}), "number 2 of the boxes is loose, and starts in");
    EXPECT_HOLDS(fault({"boxes.count=1", "boxes.size=[1000, 1000, 1]", "terrain.map=r*0.4 20 20 7"}), "cells");
    EXPECT_EQ(fault({"boxes.places=[9.5, 0, 0]", "terrain.border=fence", "terrain.size=20"}), "");
    EXPECT_EQ(fault({"boxes.places=[3, 0, -1]", "boxes.mass=0"}), "");
}

TEST(ObjectPlaces, ThoseThatFindNoRoomLieOnTop) {
    const std::vector<Object> objects = lay_out_objects({.balls = {.count = 30, .spread = 1, .clearing = 0}}, Rng{1});
    for (std::size_t i = 0; i < objects.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) EXPECT_GE(glm::distance(objects[i].place, objects[j].place), 1 - 1e-9);
    }
}

TEST(ObjectLayout, RandomOnesKeepApartInsideTheFenceAndOutOfTheClearing) {
    const SimulationSettings settings =
        settings_with({"balls.count=30", "balls.size=[1, 0.5]", "balls.spread=50", "terrain.border=fence"}).simulation;
    const std::vector<Object> balls = lay_out_objects(settings, Rng{1});
    ASSERT_EQ(balls.size(), 30U);
    EXPECT_NE(lay_out_objects(settings, Rng{2}), balls);
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const double radius = balls[i].size.x / 2;
        EXPECT_EQ(radius, i % 2 == 0 ? 0.5 : 0.25);
        EXPECT_GE(glm::length(balls[i].place), 3 + radius);
        EXPECT_LE(std::max(std::abs(balls[i].place.x), std::abs(balls[i].place.y)), 10 - radius);
        for (std::size_t j = 0; j < i; ++j)
            EXPECT_GE(glm::distance(balls[i].place, balls[j].place), radius + balls[j].size.x / 2);
    }
}

TEST(ObjectLayout, ImpossibleOnesAreRefused) {
    Settings settings;
    EXPECT_HOLDS(refusal(apply_assignment(settings, "boxes.size=[1, 0, 1]")), "from 0.05 to 1000");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "boxes.size=[]")), "at least one value");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "balls.mass=[]")), "at least one value");
    EXPECT_HOLDS(refusal(apply_assignment(settings, "balls.mass=0.001")), "at least 0.01 kg");
}

}  // namespace
}  // namespace phasmid::test
