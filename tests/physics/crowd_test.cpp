// Many bodies in one world: saving them, adding and removing them, and keeping them from harming each other.
#include <cmath>

#include <malloc.h>

#include "physics/block/sweep.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

/// Its muscles are on joints 1 and 2.
constexpr std::string_view inchworm = "XCX[|,p:1]CX[|,p:1][@](X,,X)";

/// A world of inchworms that beat in time with its clock.
struct Paddock {
    WorldSettings settings;
    PhysicsSettings physics;
    Model model = grow(inchworm);
    World world{settings, physics};
    std::vector<Body*> bodies;
    int steps = 0;
    double earlier_work = 0;

    void add(double x, double y, double turn = 0) {
        bodies.push_back(&world.add_body(model, {x, y, frame_from_angles({1.5708, 0, turn})}));
    }

    void run(int count, double swing = 0.25) {
        for (const int end = steps + count; steps < end; ++steps) {
            for (Body* body : bodies) {
                body->set_signal(1, Axis::bend, swing * std::sin(0.1 * steps));
                body->set_signal(2, Axis::bend, swing * std::cos(0.1 * steps));
                body->set_signal(2, Axis::rotate, 0.1 * swing);
            }
            world.step();
        }
    }

    [[nodiscard]] std::vector<BodyState> states() const {
        std::vector<BodyState> all;
        all.reserve(bodies.size());
        for (const Body* body : bodies) all.push_back(body->state());
        return all;
    }

    void rebuild(const std::vector<BodyState>& saved) {
        earlier_work = work();
        world = World{settings, physics};
        bodies.clear();
        for (const BodyState& state : saved) bodies.push_back(world.add_body(model, state));
    }

    [[nodiscard]] double work() const { return earlier_work + (bodies.empty() ? 0 : bodies[0]->effort().work); }
};

class Crowds : public BothSolvers {
protected:
    static Paddock pen(double size = 0) {
        return {{.landscape = {.size = size, .border = size > 0 ? Border::fence : Border::none}, .is_shared = true},
                {.solver = GetParam()}};
    }
};

TEST_P(Crowds, ARestoredBodyIsWhereItWasAndMovesAsItDid) {
    Paddock first = pen();
    first.add(30, -20, 1);
    first.run(100);
    Paddock second = pen();
    second.rebuild(first.states());
    const Body& was = *first.bodies[0];
    const Body& is = *second.bodies[0];
    for (int part = 0; part < was.part_count(); ++part) {
        EXPECT_LT(glm::distance(is.position(part), was.position(part)), 1e-4);
        EXPECT_LT(glm::distance(is.frame(part)[1], was.frame(part)[1]), 1e-5);
    }
    EXPECT_EQ(is.velocity(), was.velocity());
    EXPECT_EQ(is.state().joints, was.state().joints);
    EXPECT_EQ(is.mass(), 10);
    EXPECT_NEAR(second.world.energy(), first.world.energy(), 1e-3);
}

TEST_P(Crowds, ARebuildIsNoStumbleAndNoBurstOfEffort) {
    Paddock unbroken = pen();
    unbroken.add(0, 0);
    double most_off = 0;
    double work = 0;
    double rebuilt_work = 0;
    double energy_gain = 0;
    constexpr int rebuilds = 60;
    for (int i = 0; i < rebuilds; ++i) {
        unbroken.run(37);
        Paddock rebuilt = pen();
        rebuilt.rebuild(unbroken.states());
        rebuilt.steps = unbroken.steps;
        work -= unbroken.work();
        unbroken.run(3);
        rebuilt.run(3);
        work += unbroken.work();
        rebuilt_work += rebuilt.work();
        energy_gain += rebuilt.world.energy() - unbroken.world.energy();
        for (int part = 0; part < rebuilt.bodies[0]->part_count(); ++part)
            most_off = std::max(most_off,
                                glm::distance(rebuilt.bodies[0]->position(part), unbroken.bodies[0]->position(part)));
    }
    EXPECT_LT(most_off, 0.01);
    EXPECT_NEAR(rebuilt_work / work, 1, 0.02);
    EXPECT_LT(energy_gain, 0.02 * work);
}

TEST_P(Crowds, EqualStatesGiveEqualBitsWhateverTheWorldsHistory) {
    Paddock first = pen(8);
    for (int i = 0; i < 6; ++i) first.add(i - 3, i % 2, i);
    first.run(60);
    const std::vector<BodyState> saved = first.states();
    Paddock second = pen(8);
    second.rebuild(saved);
    second.steps = first.steps;
    for (const Body* body : first.bodies) first.world.remove(*body);
    first.bodies.clear();
    for (const BodyState& state : saved) first.bodies.push_back(first.world.add_body(first.model, state));
    first.run(120);
    second.run(120);
    EXPECT_EQ(first.states(), second.states());
    EXPECT_NE(first.states(), saved);
}

TEST_P(Crowds, BodiesFarAwayChangeNoBit) {
    Paddock few = pen();
    Paddock many = pen();
    for (int i = 0; i < 3; ++i) few.add(0.7 * i, 0, i);
    for (int i = 0; i < 3; ++i) many.add(0.7 * i, 0, i);
    for (int i = 0; i < 150; ++i) many.add(50 + 3 * (i % 15), 0.3 * i, i);
    few.run(40);
    many.run(40);
    for (int i = 0; i < 3; ++i) EXPECT_EQ(many.bodies[i]->state(), few.bodies[i]->state());
}

TEST_P(Crowds, AStateThatDoesNotFitIsRefused) {
    Paddock crowd = pen();
    crowd.add(0, 0);
    const auto refuses = [&](const auto& damage) {
        BodyState state = crowd.bodies[0]->state();
        damage(state);
        return crowd.world.add_body(crowd.model, state) == nullptr;
    };
    EXPECT_FALSE(refuses([](BodyState&) {}));
    EXPECT_TRUE(refuses([](BodyState& state) { state.links.pop_back(); }));
    EXPECT_TRUE(refuses([](BodyState& state) { state.joints.emplace_back(); }));
    EXPECT_TRUE(refuses([](BodyState& state) { state.links[1].spin.y = NAN; }));
    EXPECT_TRUE(refuses([](BodyState& state) { state.links[0].centre.x = 1e300; }));
    EXPECT_TRUE(refuses([](BodyState& state) { state.links[0].frame = Frame{0}; }));
    EXPECT_TRUE(refuses([](BodyState& state) { state.links[0].frame = Frame{-1}; }));
    EXPECT_TRUE(refuses([](BodyState& state) { state.joints[1].command[1] = INFINITY; }));
}

TEST_P(Crowds, AShovedBodyHitsAnotherAndMomentumIsKept) {
    World space{{.gravity = 0, .birth_height = 5, .drag = 0, .is_shared = true}, {.solver = GetParam()}};
    Body& bullet = space.add_body(grow("X"), {.x = -3, .turn = frame_from_angles({0, 1.5708, 0})});
    BodyState crossing = bullet.state();
    crossing.links[0].centre.x = 0;
    crossing.links[0].frame = frame_from_angles({0, 0, 1.5708});
    const Body& target = *space.add_body(grow("X"), crossing);
    bullet.shove({30, 0, 0});
    for (int step = 0; step < 20; ++step) space.step();
    EXPECT_NEAR(target.velocity().x, 15, 0.5);
    EXPECT_NEAR(bullet.velocity().x + target.velocity().x, 30, 1e-3);
}

TEST_P(Crowds, BirthsAndDeathsLeaveNothingBehind) {
    Paddock crowd = pen(8);
    const auto memory_after = [&](int births) {
        for (int i = 0; i < births; ++i) {
            crowd.add(i % 5 - 2, i % 3 - 1, i);
            if (crowd.bodies.size() > 4) {
                crowd.world.remove(*crowd.bodies.front());
                crowd.bodies.erase(crowd.bodies.begin());
            }
            crowd.run(2);
        }
        return mallinfo2().uordblks;
    };
    const std::size_t early = memory_after(1000);
    EXPECT_LT(memory_after(3000), early + 48'000);  // 16 bytes for each birth.
}

TEST_P(Crowds, ANewbornInsideAnotherBodyIsEasedOut) {
    Rng rng{1};
    double fastest = 0;
    for (int i = 0; i < 100; ++i) {
        WorldSettings settings = pen().settings;
        settings.birth_height = 0;
        Paddock crowd{settings, pen().physics};
        crowd.model = grow(i % 2 == 0 ? "XX[|]X[|][@](X,X,X)" : "XRRX[|]X[|](X,X,X)");
        crowd.bodies.push_back(&crowd.world.add_body(crowd.model));
        const double x = rng.uniform(-0.5, 0.5);
        crowd.bodies.push_back(&crowd.world.add_body(
            crowd.model,
            i < 2 ? Birthplace{} : Birthplace{.x = x, .turn = frame_from_angles({0, 0, rng.uniform(0, 6.3)})}));
        for (int step = 0; step < 15; ++step) {
            crowd.run(1, 0);
            for (const Body* one : crowd.bodies) {
                const Body& body = *one;
                const Vec3 velocity = body.velocity();
                fastest = std::max(fastest, glm::length(Vec3{velocity.x, velocity.y, std::max(velocity.z, 0.0)}));
            }
        }
    }
    EXPECT_LT(fastest, 1.5);
}

TEST_P(Crowds, ABodyThatBlowsUpLeavesTheOthersAlone) {
    for (const double speed : {1e3, 1e30, double{NAN}}) {
        Paddock calm = pen(8);
        Paddock spoilt = pen(8);
        calm.add(0, 0);
        spoilt.add(0, 0);
        spoilt.add(0.2, 0, 1);
        spoilt.bodies[1]->shove({0, 0, speed});
        calm.run(30);
        spoilt.run(30);
        EXPECT_EQ(spoilt.states()[0], calm.states()[0]) << speed;
    }
}

WITH_BOTH_SOLVERS(Crowds);

TEST(Broadphase, FindsExactlyTheBoxesThatOverlap) {
    using namespace block;
    Rng rng{1};
    Sweep sweep;
    for (const Vec3& spread : {Vec3{20, 5, 1}, Vec3{1, 20, 5}, Vec3{5, 1, 20}}) {
        for (const int count : {20, 300}) {
            std::vector<Box> boxes(count);
            for (Box& box : std::span{boxes}.subspan(1)) {
                box.include(from_vec(spread * Vec3{rng.uniform(), rng.uniform(), rng.uniform()}));
                box = box.grown(static_cast<float>(rng.uniform(0, 2)));
            }
            std::vector<IndexPair> expected;
            for (int i = 0; i < count * count; ++i) {
                if (i / count < i % count && boxes[i / count].overlaps(boxes[i % count]))
                    expected.emplace_back(i / count, i % count);
            }
            const std::span<IndexPair> found = sweep.find_overlaps(boxes);
            std::ranges::sort(found);
            EXPECT_FALSE(expected.empty());
            EXPECT_TRUE(std::ranges::equal(found, expected));
        }
    }
}

}  // namespace
}  // namespace phasmid::test
