#include "render/play/vegetation.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "render/scene/figure.h"

namespace phasmid {
namespace {

constexpr double ground_per_shrub = 7;  // In m².
constexpr double most_shrubs = 3000;

Vec3 on_ground(const Ecosystem& ecosystem, Vec2 place) {
    return {place, ecosystem.arena.world.terrain().height(place.x, place.y) - ground_drop};
}

}  // namespace

void add_plant(Scene& scene, const Ecosystem& ecosystem, const Item& plant) {
    constexpr int blades = 3;
    const Vec2 place{plant.ball.centre};
    const double size = std::sqrt(std::min(2.0, ecosystem.rules.simulation.food.in_meals(plant.ball.energy)));
    const double height = (0.15 + size) * std::max(0.9, 1.2 * ecosystem.habitats.depth_at(place));
    const Vec3 root = on_ground(ecosystem, place);
    const Colour leaf = glm::mix(rgb(0xB9A55A), rgb(0x3F9A3A), static_cast<float>(std::min(1.0, 1.4 * size)));
    for (int i = 0; i < blades; ++i) {
        const double angle = static_cast<double>(plant.ball.id) + 2 * math::pi * i / blades;
        const Vec3 tip = root + height * Vec3{0.4 * std::cos(angle), 0.4 * std::sin(angle), 1};
        scene.capsules.push_back({root, tip, 0.03 + 0.04 * size, leaf});
    }
    if (plant.ball.kind == Category::herb) return;
    const Vec3 top = root + Vec3{0, 0, 0.8 * height};
    scene.capsules.push_back({top, top, 0.22 * size, food_colour(plant.ball.kind), 0.2F});
}

void add_thickets(Scene& scene, const Ecosystem& ecosystem) {
    const std::span<const Vec2> centres = ecosystem.habitats.thickets();
    const double radius = ecosystem.rules.ecosystem.thickets.radius;
    const double shrubs =
        std::min(math::pi * radius * radius / ground_per_shrub, most_shrubs / static_cast<double>(centres.size()));
    Rng rng{0};
    for (const Vec2& centre : centres) {
        for (int i = 0; i < shrubs; ++i) {
            constexpr double golden_angle = 2.39996;
            const double angle = golden_angle * i + rng.uniform(-0.15, 0.15);
            const Vec2 wish = centre + radius * std::sqrt((i + 0.5) / shrubs) * Vec2{std::cos(angle), std::sin(angle)};
            const Vec2 place{ecosystem.seen_from(Vec3{0}, {wish, 0})};
            const double height = rng.uniform(1.3, 2.3);
            const Colour crown = glm::mix(rgb(0x24562F), rgb(0x4C7A32), static_cast<float>(rng.uniform()));
            if (ecosystem.habitats.at(place) != Habitat::thicket) continue;
            const Vec3 foot = on_ground(ecosystem, place);
            const Vec3 top = foot + Vec3{0, 0, height};
            const Vec3 bough = 0.14 * height * Vec3{std::sin(angle), std::cos(angle), 0};
            scene.capsules.push_back({foot, top, 0.06, rgb(0x6B4F35)});
            scene.capsules.push_back({top - bough, top + bough, 0.24 * height, crown});
        }
    }
}

}  // namespace phasmid
