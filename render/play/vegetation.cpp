#include "render/play/vegetation.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "render/scene/greenery.h"

namespace phasmid {
namespace {

constexpr double ground_per_shrub = 7;  // In m².
constexpr double most_shrubs = 3000;

}  // namespace

Vec3 above_ground(const Ecosystem& ecosystem, Vec2 place, double height) {
    return {place, ecosystem.arena.world.terrain().height(place.x, place.y) - ground_drop + height};
}

void add_plant(Scene& scene, const Ecosystem& ecosystem, const Item& plant) {
    const Vec2 place{plant.ball.centre};
    const double size = std::sqrt(std::min(2.0, ecosystem.rules.simulation.food.in_meals(plant.ball.energy)));
    const double height = ecosystem.habitats.at(place) == Habitat::water ? ecosystem.habitats.depth_at(place) + 0.2 : 0;
    add_food_plant(scene,
                   {plant.ball.kind, above_ground(ecosystem, place), size, height, static_cast<double>(plant.ball.id)});
}

void add_thickets(Scene& scene, const Ecosystem& ecosystem) {
    const std::span<const Vec2> centres = ecosystem.habitats.thickets();
    const double radius = ecosystem.rules.ecosystem.thickets.radius;
    const double shrubs =
        std::min(math::pi * radius * radius / ground_per_shrub, most_shrubs / static_cast<double>(centres.size()));
    Rng rng{0};
    for (const Vec2& centre : centres) {
        for (int i = 0; i < shrubs; ++i) {
            const double angle = math::golden_angle * i + rng.uniform(-0.15, 0.15);
            const Vec2 wish = centre + radius * std::sqrt((i + 0.5) / shrubs) * Vec2{std::cos(angle), std::sin(angle)};
            const Vec2 place{ecosystem.seen_from(Vec3{0}, {wish, 0})};
            const double height = rng.uniform(1.3, 2.3);
            const Colour crown = glm::mix(rgb(0x2C6B3A), rgb(0x5E9138), static_cast<float>(rng.uniform()));
            if (ecosystem.habitats.at(place) != Habitat::thicket) continue;
            const Vec3 foot = above_ground(ecosystem, place);
            const Vec3 top = foot + Vec3{0, 0, height};
            const Vec3 bough = 0.14 * height * Vec3{std::sin(angle), std::cos(angle), 0};
            const Vec3 lift{0, 0, 0.15 * height};
            scene.capsules.push_back(cone(foot, 0.1, top, 0.045, rgb(0x7A5A3C)));
            scene.capsules.push_back(cone(top - 1.4 * bough, 0.2 * height, top + 1.4 * bough, 0.15 * height, crown));
            scene.capsules.push_back({top + lift, top + lift, 0.2 * height, glm::mix(crown, rgb(0x9CC050), 0.25F)});
        }
    }
}

}  // namespace phasmid
