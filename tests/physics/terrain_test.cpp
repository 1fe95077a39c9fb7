#include <cmath>

#include "physics/height_map.h"
#include "tests/support/expect.h"
#include "tests/support/solvers.h"

namespace phasmid::test {
namespace {

Terrain terrain_of(const std::string& map, const std::string& style, const std::string& border = "none") {
    return Terrain{settings_with({"terrain.map=" + map, "terrain.style=" + style, "terrain.border=" + border,
                                  "terrain.size=12", "terrain.ring=false"})
                       .simulation.world.landscape};
}

TEST(Terrains, HaveNoGroundWithinAPointsLeeway) {
    Rng rng{3};
    int roomy = 0;
    for (const std::string style : {"heightfield", "blocks"}) {
        for (const std::string border : {"none", "wrap", "fence"}) {
            const Terrain terrain = terrain_of("r 7 6 5", style, border);
            for (int i = 0; i < 3000; ++i) {
                const Vec3 point{rng.uniform(-7, 7), rng.uniform(-7, 7), rng.uniform(-1, 2)};
                const double leeway = terrain.near(point, 0).leeway;
                if (leeway <= 0) continue;
                roomy += leeway > 0.2 ? 1 : 0;
                const Vec3 there =
                    point + 0.999 * leeway * glm::normalize(Vec3{rng.normal(), rng.normal(), rng.normal()});
                ASSERT_GT(there.z, terrain.height(there.x, there.y)) << style << " " << border;
                ASSERT_TRUE(border != "fence" || std::max(std::abs(there.x), std::abs(there.y)) < 6);
            }
        }
    }
    EXPECT_GT(roomy, 5000);
}

TEST(HeightMaps, DigitsHeightsAndScaling) {
    const HeightMap digits = must(parse_height_map("m 3 2\n567\n 4 5 0"));
    EXPECT_EQ(digits.at(2, 0).height, 2);
    EXPECT_EQ(digits.at(2, 1).height, -5);
    EXPECT_EQ(must(parse_height_map("M*2-1 2 1 0.5 -1e0")).at(1, 0).height, -3);
    EXPECT_EQ(must(parse_height_map("m*1e-1+2 1 1 9")).at(0, 0).height, 2.4);
    EXPECT_EQ(must(parse_height_map("m*-1 1 1 7")).at(0, 0).height, -2);
}

TEST(HeightMaps, RandomOnesDependOnlyOnTheirSeed) {
    const auto corner = [](std::string_view text) { return must(parse_height_map(text)).at(4, 4).height; };
    EXPECT_EQ(corner("r 5 5 7"), corner("r 5 5 7"));
    EXPECT_NE(corner("r 5 5 7"), corner("r 5 5 8"));
    EXPECT_NEAR(corner("r*0.1-2 5 5"), 0.1 * corner("r 5 5") - 2, 1e-12);
}

TEST(HeightMaps, FaultsAreNamed) {
    for (const auto& [text, cause] : {std::pair{"x 1 1 5", "starts with m, M or r"},
                                      {"m 2 2 555", "after 3 of its 4 cells"},
                                      {"m 1 1 55", "more than the 1 cells"},
                                      {"m 1 1 é", "`é` is no digit"},
                                      {"M 1 1 0,5", "decimals need a point"},
                                      {"m2 2 5555", "and then a blank"},
                                      {"r 5000 5", "from 1 to 1000"},
                                      {"M*1e300 1 1 1e300", "beyond ±1000 m"}}) {
        EXPECT_HOLDS(refusal(parse_height_map(text)), cause);
    }
}

TEST(TerrainShape, BlocksAreFlatAndRampsJoinThem) {
    const Terrain blocks = terrain_of("m 4 3 7555 |555 5--8", "blocks");
    EXPECT_EQ(blocks.height(5.9, -5), 3);
    EXPECT_NEAR(blocks.height(-1, -5), 1, 1e-12);
    EXPECT_NEAR(blocks.height(2, -3), 2.5, 1e-12);
    EXPECT_NEAR(blocks.height(-5, 1), 1.5, 1e-12);
    EXPECT_EQ(blocks.height(6.1, -5), 0);
    EXPECT_EQ(terrain_of("m 4 3 7555 |555 5--8", "blocks", "wrap").height(-6.1, -5), 3);
}

TEST(TerrainShape, WithNoRingAHeightFieldSpansTheSquare) {
    const Terrain hills = terrain_of("M 3 2 0 3 0 0 3 0", "heightfield");
    EXPECT_NEAR(hills.height(0, 2), 3, 1e-12);
    EXPECT_NEAR(hills.height(-4, -1), 1, 1e-12);
    EXPECT_NEAR(hills.clearance({-4, -1, 1.01}), 0.01 / std::sqrt(1.25), 1e-9);
}

TEST(TerrainShape, RaysStopWhereSmallStepsFirstGoUnderground) {
    Rng rng{1};
    for (const char* style : {"blocks", "heightfield"}) {
        const Terrain terrain = terrain_of("r 7 5 3", style);
        int hits = 0;
        for (int i = 0; i < 200; ++i) {
            Vec3 origin{rng.uniform(-8, 8), rng.uniform(-8, 8), rng.uniform(0.01, 1)};
            origin.z += terrain.height(origin.x, origin.y);
            const Vec3 way = glm::normalize(Vec3{rng.normal(), rng.normal(), 0.3 * rng.normal()});
            int steps = 0;
            for (Vec3 at = origin; steps < 6000 && at.z > terrain.height(at.x, at.y); ++steps) at += 0.001 * way;
            EXPECT_NEAR(terrain.cast_ray(origin, way, 6), 0.001 * steps, 0.0011);
            hits += steps < 6000 ? 1 : 0;
        }
        EXPECT_GT(hits, 50);
    }
}

class Landscapes : public BothSolvers {
protected:
    /// Drags the first part towards a point, and returns where it ends up.
    static Vec3 drag(Trial& trial, const Vec3& target, double seconds) {
        trial.creature().body().pull(0, target);
        advance(trial, seconds);
        return trial.creature().body().position(0);
    }
};

TEST_P(Landscapes, ABodyIsBornAboveTheGroundAndRestsOnIt) {
    Trial trial{grow("X(X,X)"), world({"terrain.map=m 1 1 8", "terrain.style=blocks"}), 1, Detail::all_neurons};
    EXPECT_NEAR(trial.creature().body().position(0).z, 3.1, 1e-5);
    trial.settle();
    EXPECT_NEAR(trial.creature().body().position(0).z, 3, 1e-3);
    EXPECT_TRUE(trial.creature().body().touches_ground());
}

TEST_P(Landscapes, ASlopeHoldsABodyOnlyWithinItsFriction) {
    const auto slide = [](const std::string& friction) {
        return measure(
                   "//0\np:fr=1\np:0,1,fr=1\nj:0,1",
                   {"terrain.map=M 2 1 0 100", "terrain.ring=false", "terrain.size=200", "world.friction=" + friction,
                    "trial.settle=0", "world.birth_height=0", "world.drag=0", "trial.duration=3"})
            .measures.displacement;
    };
    EXPECT_LT(slide("0.52"), 0.005);
    // Along the ground, g (sin - µ cos) t² / 2, of which cos is horizontal.
    EXPECT_NEAR(slide("0.3"), 9.81 * (0.5 - 0.3) / 1.25 * 9 / 2, 0.05);
}

TEST_P(Landscapes, WallsStopAPartEvenInACorner) {
    Trial trial = born(
        "//0\np:", {"terrain.map=m 3 3 999 959 999", "terrain.ring=false", "terrain.style=blocks", "terrain.size=30"});
    const Vec3 end = drag(trial, {50, 70, -9}, 4);
    EXPECT_LT(glm::distance(end, Vec3{5, 5, 0}), 0.01);
}

TEST_P(Landscapes, AWallThinnerThanOneStepsMoveStillHolds) {
    const std::string map = "terrain.map=m*9 1000 1 " + std::string(700, '5') + "9" + std::string(299, '5');
    Trial trial = born("//0\np:", {map, "terrain.ring=false", "terrain.style=blocks"});
    // To Bullet a part is a ball, which is thicker than this wall, and feels both of its sides.
    EXPECT_NEAR(drag(trial, {9, 0, 1}, 2).x, 4, GetParam() == Solver::block ? 0.005 : 0.025);
}

TEST_P(Landscapes, AFenceIsAWallOfAnyHeight) {
    Trial trial = born("X", {"terrain.border=fence", "world.friction=0"});
    const Vec3 end = drag(trial, {-50, 0, 30}, 8);
    EXPECT_NEAR(end.x, -10, 0.01);
    EXPECT_GT(end.z, 20);
}

TEST_P(Landscapes, ABodyIsBornInsideTheFenceWhereverItsPlaceFalls) {
    const SimulationSettings settings =
        world({"terrain.border=fence", "terrain.size=5", "birth.place=random", "birth.heading=any"});
    for (int seed = 0; seed < 20; ++seed) {
        const Trial trial{grow("XXXX"), settings, static_cast<std::uint64_t>(seed), Detail::all_neurons};
        for (const int part : {0, 4})
            EXPECT_GT(trial.arena().world.terrain().clearance(trial.creature().body().position(part)), -1e-5);
    }
}

TEST_P(Landscapes, WrappingAroundMovesTheBodyAndNotItsMeasures) {
    const auto settings = [](const std::string& border) {
        return world({"terrain.border=" + border, "terrain.size=4", "world.friction=0", "birth.velocity_noise=10",
                      "trial.settle=0"});
    };
    Trial trial{grow("X"), settings("wrap"), 1, Detail::all_neurons};
    trial.settle();
    for (; !trial.is_over(); trial.step()) ASSERT_LE(std::abs(trial.creature().body().centre_of_mass().x), 2.001);
    const Measures open = run_trial(grow("X"), settings("none"), 1).measures;
    EXPECT_GT(open.displacement, 12);
    EXPECT_NEAR(trial.result().measures.displacement, open.displacement, 1e-3);
    EXPECT_NEAR(trial.result().measures.distance, open.distance, 1e-3);
}

TEST_P(Landscapes, AWhiskerFeelsAWall) {
    Trial trial = born("X[T]", {"terrain.map=m 3 1 559", "terrain.ring=false", "terrain.style=blocks",
                                "terrain.size=4.5", "world.gravity=0"});
    trial.step();
    EXPECT_NEAR(trial.creature().brain().outputs()[0], -0.25, 0.01);
}

TEST_P(Landscapes, AWalkerStaysOutOfRoughGround) {
    for (const std::string style : {"blocks", "heightfield"}) {
        Trial trial = born(quadruped, {"terrain.map=r*0.4 20 20", "terrain.style=" + style, "terrain.border=wrap"});
        double lowest = 0;
        for (int step = 0; step < to_steps(30); ++step, trial.step()) {
            for (int part = 0; part < trial.creature().body().part_count(); ++part)
                lowest =
                    std::min(lowest, trial.arena().world.terrain().clearance(trial.creature().body().position(part)));
        }
        EXPECT_GT(lowest, GetParam() == Solver::block ? -0.02 : -PhysicsSettings{}.stick_radius) << style;
        EXPECT_TRUE(trial.is_stable());
    }
}

TEST_P(Landscapes, InWaterABodyCanBeBornAtADepth) {
    const auto lowest_part = [](const std::string& depth, const std::string& height) {
        return born("//0\np:\np:0,0,2\nj:0,1",
                    {"world.water_level=10", "world.birth_depth=" + depth, "world.birth_height=" + height})
            .creature()
            .body()
            .position(0)
            .z;
    };
    EXPECT_NEAR(lowest_part("0", "0.5"), 10.5, 1e-5);
    EXPECT_NEAR(lowest_part("0", "0"), 8, 1e-5);
    EXPECT_NEAR(lowest_part("0.5", "0"), 4, 1e-5);
    EXPECT_NEAR(lowest_part("1", "0"), 0, 1e-5);
}

WITH_BOTH_SOLVERS(Landscapes);

}  // namespace
}  // namespace phasmid::test
