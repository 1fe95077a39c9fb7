#include "render/scene/greenery.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "base/math.h"
#include "base/random.h"
#include "physics/terrain.h"

namespace phasmid {
namespace {

Vec3 outwards(double angle) {
    return {std::cos(angle), std::sin(angle), 0};
}

void add_tuft(Scene& scene, const Vec3& root, double height, int blades, double turn, Colour colour) {
    const Vec3 wind{0.08 * std::sin(1.7 * scene.time + 0.6 * root.x), 0, 0};
    for (int i = 0; i < blades; ++i) {
        const Vec3 lean = (0.2 + 0.1 * i) * outwards(turn + math::golden_angle * i);
        const Vec3 tip = root + height * (1 - 0.08 * i) * (lean + wind + Vec3{0, 0, 1});
        scene.capsules.push_back(
            as_detail(cone(root + 0.25 * height * lean, 0.075 * height, tip, 0.012 * height, colour)));
        scene.capsules.back().is_detail = i > 1 || blades <= 3;
        scene.capsules.back().glow = 0.4F;
    }
}

/// It sways. Returns its top.
Vec3 add_weed(Scene& scene, const Vec3& root, double height, double width, double turn) {
    constexpr int pieces = 3;
    Vec3 from = root;
    for (int i = 0; i < pieces; ++i) {
        const Vec3 to =
            from + height / pieces * (Vec3{0, 0, 1} + 0.35 * std::sin(scene.time + turn - 1.6 * i) * outwards(turn));
        scene.capsules.push_back(cone(from, width * (1 - 0.25 * i), to, width * (0.75 - 0.25 * i), rgb(0x2F8F5E)));
        from = to;
    }
    return from;
}

void add_bush(Scene& scene, const FoodPlant& bush) {
    const double size = std::max(bush.size, 0.2);
    const Vec3 heart = bush.root + Vec3{0, 0, 0.3 * size};
    const Vec3 reach = 0.22 * size * outwards(bush.turn);
    scene.capsules.push_back(cone(heart - reach, 0.42 * size, heart + reach, 0.33 * size, rgb(0x3B7D3A)));
    for (int i = 0; i < 6 * bush.size && i < 7; ++i) {
        const Vec3 way = glm::normalize(outwards(bush.turn + math::golden_angle * i) + Vec3{0, 0, 1.8 - 0.25 * i});
        const Vec3 at = heart + 0.42 * size * way + glm::dot(way, reach) / size * 4 * reach;
        scene.capsules.push_back({.from = at,
                                  .to = at,
                                  .radius = 0.13 * size,
                                  .colour = food_colour(bush.kind),
                                  .glow = 0.25F,
                                  .is_detail = i > 0});
    }
}

void add_mushroom(Scene& scene, const Vec3& root, double size, const Vec3& lean) {
    const Vec3 top = root + size * (Vec3{0, 0, 0.6} + 0.15 * lean);
    scene.capsules.push_back(cone(root, 0.14 * size, top, 0.09 * size, rgb(0xF3EAD6)));
    Capsule cap = cone(top, 0.3 * size, top + Vec3{0, 0, 0.27 * size}, 0.12 * size, food_colour(Category::fungus));
    cap.markings = {rgb(0xFFF6E8), 1.6 * lean, 4 / size};
    scene.capsules.push_back(cap);
}

}  // namespace

void add_food_plant(Scene& scene, const FoodPlant& plant) {
    const auto [kind, root, size, height, turn] = plant;
    if (height > 0) {
        const Vec3 top = add_weed(scene, root, height * std::min(1.0, 0.2 + size), 0.05 + 0.07 * size, turn);
        if (kind != Category::herb && size > 0.1)
            scene.capsules.push_back({top, top, 0.17 * size, food_colour(kind), 0.25F});
    } else if (kind == Category::herb) {
        const auto lushness = static_cast<float>(std::min(1.0, 1.4 * size));
        add_tuft(scene, root, 0.2 + 0.85 * size, 5, turn, glm::mix(rgb(0xB9A55A), rgb(0x2F8F3A), lushness));
    } else if (kind == Category::fungus) {
        add_mushroom(scene, root, std::max(size, 0.1), outwards(turn));
        add_mushroom(scene, root - 0.4 * size * outwards(turn), 0.55 * std::max(size, 0.1), -outwards(turn));
    } else {
        add_bush(scene, plant);
    }
}

void add_ground_cover(Scene& scene, const Vec3& around) {
    constexpr double cell = 2.2;
    constexpr int reach = 7;
    constexpr int side = 2 * reach + 1;
    const Terrain terrain{scene.landscape};
    for (int i = 0; i < side * side; ++i) {
        const glm::ivec2 index = glm::ivec2{glm::floor(Vec2{around} / cell)} + glm::ivec2{i % side, i / side} - reach;
        Rng rng = Rng(index.x).fork(index.y);
        const Vec2 place = cell * (Vec2{index} + Vec2{rng.uniform(), rng.uniform()});
        const double kind = rng.uniform();
        const double turn = rng.uniform(0, 2 * math::pi);
        // They grow out of the ground as the camera comes near.
        const double size =
            rng.uniform(0.6, 1) * std::min(1.0, 4 * (1 - glm::distance(place, Vec2{around}) / (reach * cell)));
        if (size <= 0.05 || kind > 0.7) continue;
        const Vec3 root{place, terrain.height(place.x, place.y) - ground_drop};
        const double depth = scene.water_level.value_or(root.z) - root.z;
        if (kind < 0.07) {
            scene.capsules.push_back(
                as_detail(cone(root, 0.11 * size, root + 0.1 * outwards(turn), 0.07 * size, rgb(0xB5A995))));
        } else if (depth > 0.15) {
            if (kind < 0.3) add_weed(scene, root, size * std::min(depth, 1.5), 0.06 * size, turn);
        } else {
            add_tuft(scene, root, 0.3 * size, 3, turn, rgb(kind < 0.4 ? 0x6C9A3C : 0x9AAE4A));
            const Vec3 bloom = root + Vec3{0, 0, 0.3 * size};
            if (kind > 0.6)
                scene.capsules.push_back(
                    as_detail({bloom, bloom, 0.04 * size, rgb(kind > 0.65 ? 0xFFF7E6 : 0xF58FB4), 0.5F}));
        }
    }
}

}  // namespace phasmid
