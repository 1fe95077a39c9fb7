#include "render/play/happenings.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "base/math.h"
#include "engine/sim/perception.h"
#include "render/scene/greenery.h"

namespace phasmid {
namespace {

// How long each is shown, in s.
constexpr double flash_time = 0.5;
constexpr double heart_time = 1.8;
constexpr double shell_time = 1.2;

/// Evenly over the upper half of a ball.
Vec3 spray(int index, int count, double turn) {
    const double height = (index + 0.5) / count;
    const double angle = turn + math::golden_angle * index;
    return {std::sqrt(1 - height * height) * Vec2{std::cos(angle), std::sin(angle)}, height};
}

void add_sparks(Scene& scene, const Vec3& centre, double flash, double turn) {
    constexpr int sparks = 9;
    for (int i = 0; i < sparks; ++i) {
        const Vec3 way = spray(i, sparks, turn);
        const Vec3 root = centre + (1.5 - 1.1 * flash) * way;
        scene.capsules.push_back(cone(root, 0.07 * flash, root + 0.6 * flash * way, 0.01, rgb(0xFFE45C)));
        scene.capsules.back().glow = 1;
    }
}

void add_crumbs(Scene& scene, const Item& meal) {
    constexpr int crumbs = 6;
    const Colour colour = meal.ball.kind == Category::corpse ? rgb(0xC2373B) : food_colour(meal.ball.kind);
    for (int i = 0; i < crumbs; ++i) {
        const double flown = glm::fract(1.8 * scene.time + static_cast<double>(i) / crumbs);
        const Vec3 way = spray(i, 2 * crumbs, static_cast<double>(meal.ball.id));
        const Vec3 at = meal.ball.centre + 0.9 * flown * way + Vec3{0, 0, 3 * flown * (1 - flown)};
        scene.capsules.push_back(as_detail({at, at, 0.07, colour, 0.5F}));
    }
}

void add_heart(Scene& scene, const Vec3& centre, double share) {
    const double size = 0.3 * std::min({1.0, 0.1 + 6 * share, 0.1 + 4 * (1 - share)});
    const Vec3 point = centre + Vec3{0, 0, 0.9 + share};
    const Vec3 side{std::cos(3 * share), std::sin(3 * share), 0};
    for (const double way : {-1.0, 1.0}) {
        const Vec3 lobe = point + size * (0.55 * way * side + Vec3{0, 0, 1.3});
        scene.capsules.push_back(cone(lobe, 0.62 * size, point, 0.08 * size, rgb(0xFF4F7B)));
        scene.capsules.back().glow = 0.6F;
    }
}

/// An egg that swells around the newborn, and fades.
void add_shell(Scene& scene, const Vec3& centre, double share) {
    const double size = 0.6 + 0.7 * share;
    scene.capsules.push_back(cone(centre, size, centre + Vec3{0, 0, 0.55 * size}, 0.72 * size,
                                  rgb(0xFFF4DC, static_cast<float>(std::min(1.0, 1.3 * (1 - share))))));
}

}  // namespace

double flash_of(const Life& life, double time) {
    return std::max(0.0, 1 - (time - life.suffered) / flash_time);
}

void add_happenings(Scene& scene, const Ecosystem& ecosystem, const Inhabitant& inhabitant) {
    const Life& life = inhabitant.life;
    const Body& body = inhabitant.creature->body();
    const Vec3 centre = body.centre_of_mass();
    const double now = ecosystem.time();
    if (const double flash = flash_of(life, now); flash > 0) add_sparks(scene, centre, flash, life.suffered);
    // One that tried and could not afford a child has none to show.
    if (now - life.bred < heart_time && life.children > 0) add_heart(scene, centre, (now - life.bred) / heart_time);
    if (now - life.born < shell_time && life.generation > 0) add_shell(scene, centre, (now - life.born) / shell_time);

    const Intent& will = inhabitant.creature->psyche().will();
    const Item* meal = will.act == Act::eat ? ecosystem.item(will.target) : nullptr;
    const double reach = ecosystem.rules.simulation.food.radius + snatch;
    for (int part = 0; meal != nullptr && meal->ball.energy > 0 && part < body.part_count(); ++part) {
        if (glm::distance(body.position(part), meal->ball.centre) < reach) return add_crumbs(scene, *meal);
    }
}

void add_corpse(Scene& scene, const Ecosystem& ecosystem, const Item& corpse) {
    const double lifetime = ecosystem.rules.ecosystem.food_lifetime;
    const double decay = std::clamp(1 - (corpse.withers - ecosystem.time()) / lifetime, 0.0, 1.0);
    const Colour colour = glm::mix(rgb(0x9A7466), rgb(0x4A3D33), static_cast<float>(decay));
    const double ground = ecosystem.arena.world.terrain().height(corpse.ball.centre.x, corpse.ball.centre.y);
    const auto sunk = [&](const Vec3& bone) {
        const Vec3 at = corpse.ball.centre + bone;
        return Vec3{Vec2{at},
                    corpse.carrier != 0 ? at.z : glm::mix(at.z, ground - 1.4 * ground_drop, std::sqrt(decay))};
    };
    for (std::size_t i = 0; i + 1 < corpse.bones.size(); i += 2)
        scene.capsules.push_back(cone(sunk(corpse.bones[i]), 0.11, sunk(corpse.bones[i + 1]), 0.07, colour));
}

ThingId find_action(const Ecosystem& ecosystem, const Vec3& near) {
    constexpr double lately = 1.5;
    constexpr double worth_a_journey = 60;  // In m.
    const auto dullness = [&](const Inhabitant& one) {
        const double now = ecosystem.time();
        const int rank = now - one.life.attacked < lately ? 0 : now - one.life.bred < lately ? 1 : 2;
        const int hidden = one.habitat == Habitat::thicket ? 1 : 0;
        return (rank + hidden) * worth_a_journey + glm::distance(one.creature->body().centre_of_mass(), near);
    };
    const auto best = std::ranges::min_element(ecosystem.inhabitants, {}, dullness);
    return best == ecosystem.inhabitants.end() ? 0 : best->life.id;
}

}  // namespace phasmid
