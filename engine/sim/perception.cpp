#include "engine/sim/perception.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "neuro/mind/mind.h"

namespace phasmid {
namespace {

/// Every wall faces along an axis, so its nearest point is in one of the first four of these.
constexpr double diagonal = 0.7071067811865476;
constexpr auto compass = std::to_array<Vec2>({{1, 0},
                                              {0, 1},
                                              {-1, 0},
                                              {0, -1},
                                              {diagonal, diagonal},
                                              {-diagonal, diagonal},
                                              {-diagonal, -diagonal},
                                              {diagonal, -diagonal}});
constexpr int wall_directions = 4;
constexpr ThingId first_wall_id = hand_id + 1;
constexpr ThingId water_id = first_wall_id + wall_directions;

constexpr double eye_height = 0.3;      ///< Above the centre of mass. What is lower is a step and no wall.
constexpr double steepest_slope = 0.5;  ///< The z of its normal.
constexpr double least_drop = 1;
constexpr double edge_range = 3;
constexpr double falling_speed = 3;
constexpr double hardest_work = 50;  ///< W for each kg.

double ground_at(const World& world, Vec2 place) {
    return world.terrain().height(place.x, place.y);
}

void add_walls(std::vector<Percept>& things, const Terrain& terrain, const Vec3& eye, double range) {
    for (int i = 0; i < wall_directions; ++i) {
        const Vec3 direction{compass[i], 0};
        const double distance = terrain.cast_ray(eye, direction, range);
        if (distance >= range) continue;
        const Terrain::Surfaces met = terrain.near(eye + (distance - 0.01) * direction, 0.05);
        const auto is_wall = [](const Terrain::Surface& surface) { return surface.normal.z < steepest_slope; };
        if (std::any_of(met.items.begin(), met.items.begin() + met.count, is_wall))
            things.push_back(percept_at(first_wall_id + i, Category::wall, distance * compass[i]));
    }
}

void add_water(std::vector<Percept>& things, const World& world, Vec2 from, double range) {
    for (int metres = 0; metres < range; ++metres) {
        for (const Vec2& direction : compass) {
            const Vec2 offset = direction * static_cast<double>(metres);
            if (world.depth({from + offset, ground_at(world, from + offset)}) == 0) continue;
            things.push_back(percept_at(water_id, Category::water, offset));
            return;
        }
    }
}

double nearness_of_edge(const World& world, Vec2 from, Vec2 facing) {
    if (!world.terrain().has_relief()) return 0;
    constexpr int probes = 6;
    for (int i = 0; i < probes; ++i) {
        const auto ground = [&](int probe) { return ground_at(world, from + facing * (edge_range * probe / probes)); };
        if (ground(i) - ground(i + 1) >= least_drop) return 1 - static_cast<double>(i) / probes;
    }
    return 0;
}

}  // namespace

Percept percept_at(ThingId id, Category category, Vec2 offset) {
    return {.id = id, .category = category, .offset = offset, .distance = glm::length(offset)};
}

Percept percept_of(const FoodBall& ball, Vec2 from, const FoodSettings& food) {
    Percept percept = percept_at(ball.id, ball.kind, Vec2{ball.centre} - from);
    percept.value = food.in_meals(ball.energy);
    return percept;
}

void add_landmarks(std::vector<Percept>& things, const World& world, const Vec3& from,
                   const SimulationSettings& settings) {
    const double range = settings.receptors.sight_range;
    if (!world.terrain().is_open_plain()) add_walls(things, world.terrain(), from + Vec3{0, 0, eye_height}, range);
    if (settings.world.water_level) add_water(things, world, from, range);
}

double radius_of(const Body& body) {
    const Vec3 centre = body.centre_of_mass();
    double radius = 0;
    for (int part = 0; part < body.part_count(); ++part)
        radius = std::max(radius, glm::distance(centre, body.position(part)));
    return radius;
}

double strength_of(const Creature& creature) {
    return creature.body().mass() * (1 - creature.hunger() / 2);
}

Outlook outlook_of(const Creature& creature, std::span<const Percept> things, const World& world,
                   const SimulationSettings& settings) {
    const Body& body = creature.body();
    const Vec2 position{body.centre_of_mass()};
    return {.things = things,
            .range = settings.receptors.sight_range,
            .position = position,
            .facing = creature.facing(),
            .body_length = std::max(2 * radius_of(body), snatch),
            .strength = strength_of(creature),
            .hunger = creature.hunger(),
            .exertion = std::min(1.0, creature.vitals().power / (hardest_work * body.mass())),
            .edge_near = nearness_of_edge(world, position, creature.facing()),
            .is_falling = body.velocity().z < -falling_speed};
}

Bite take_bite(Creature& creature, FoodBall& ball, const FoodSettings& food, double digested) {
    const Bite bite = creature.bite(ball, food.radius + snatch, steps_per_tick, food, digested);
    Mind* mind = creature.psyche().mind();
    if (mind == nullptr || bite.amount == 0) return bite;
    const bool hurts = is_poisonous(ball.kind, food);
    const double meals = food.in_meals(hurts ? bite.amount : digested * bite.amount);
    mind->feel(hurts ? Event::poisoned : Event::fed, ball.id, ball.kind, meals);
    if (is_hallucinogenic(ball.kind, food)) mind->feel(Event::drugged, ball.id, ball.kind, meals);
    const bool was_its_idea = mind->intent().act == Act::eat && mind->intent().target == ball.id;
    // A meal goes on for as long as there is food and room for it.
    if (was_its_idea && (hurts || ball.energy == 0 || creature.hunger() == 0)) mind->finish(true);
    return bite;
}

}  // namespace phasmid
