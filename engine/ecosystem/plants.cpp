// Food that is rooted: it grows back when it is grazed, and seeds the ground around it.
#include <algorithm>

#include "base/math.h"
#include "engine/ecosystem/stages.h"

namespace phasmid {
namespace {

struct Seed {
    Category kind = Category::fruit;
    Vec2 place{0};
};

Seed stray_seed(Ecosystem& ecosystem) {
    const FoodBall ball = random_ball(ecosystem.rules.simulation.food, ecosystem.arena.world, ecosystem.state.rng);
    return {ball.kind, Vec2{ball.centre}};
}

double vigour_of(const Ecosystem& ecosystem, const Seed& seed) {
    const auto habitat = static_cast<int>(ecosystem.habitats.at(seed.place));
    return ecosystem.rules.ecosystem.plants.vigours[habitat][static_cast<int>(seed.kind)];
}

/// Each takes root as often as its place suits it, unless a plant or an earlier seed is too near.
void sow(Ecosystem& ecosystem, std::vector<Seed> seeds, std::int64_t room) {
    const PlantSettings& settings = ecosystem.rules.ecosystem.plants;
    Rng& rng = ecosystem.state.rng;
    std::erase_if(seeds, [&](const Seed& seed) {
        return std::max(std::abs(seed.place.x), std::abs(seed.place.y)) > ecosystem.rules.simulation.food.spread ||
               !rng.chance(vigour_of(ecosystem, seed));
    });
    if (seeds.empty() || room <= 0) return;

    std::vector<Vec2> seed_places;
    std::vector<Vec2> plant_places;
    seed_places.reserve(seeds.size());
    for (const Seed& seed : seeds) seed_places.push_back(seed.place);
    for (const Item& item : ecosystem.state.items) {
        if (item.vigour > 0) plant_places.emplace_back(item.ball.centre);
    }
    const double period = ecosystem.rules.simulation.world.landscape.period();
    const Neighbourhood rivals{std::move(seed_places), settings.spacing, period};
    const Neighbourhood plants{std::move(plant_places), settings.spacing, period};
    std::vector<bool> is_shaded(seeds.size());
    std::vector<int> near;
    for (std::size_t i = 0; i < seeds.size() && room > 0; ++i) {
        const Vec2 place = seeds[i].place;
        if (is_shaded[i] || plants.has_any_around(place)) continue;
        rivals.find_around(place, near);
        for (const int rival : near) is_shaded[rival] = true;
        --room;
        // A water plant reaches up, so that a swimmer need not dive.
        const double height =
            ecosystem.arena.world.top_floor(place.x, place.y) + ecosystem.habitats.depth_at(place) / 2;
        Item& plant = add_item(ecosystem, {{place, height}, 0, seeds[i].kind});
        plant.vigour = vigour_of(ecosystem, seeds[i]);
        plant.withers = ecosystem.time() + settings.lifetime * rng.uniform(0.5, 1.5);
    }
}

}  // namespace

void add_first_plants(Ecosystem& ecosystem) {
    constexpr int seeds_for_each = 8;
    const FoodSettings& food = ecosystem.rules.simulation.food;
    std::vector<Seed> seeds(static_cast<std::size_t>(seeds_for_each) * food.count);
    for (Seed& seed : seeds) seed = stray_seed(ecosystem);
    sow(ecosystem, std::move(seeds), food.count);
    for (Item& plant : ecosystem.state.items) {
        plant.ball.energy = food.full_size(plant.ball.kind) * ecosystem.state.rng.uniform();
        plant.withers *= ecosystem.state.rng.uniform();
        ecosystem.state.ledger.grown += plant.ball.energy;
    }
}

void tend_plants(Ecosystem& ecosystem, int strays, std::int64_t room) {
    const PlantSettings& settings = ecosystem.rules.ecosystem.plants;
    const double seconds = ecosystem.conditions.growth * tick_seconds;
    Rng& rng = ecosystem.state.rng;
    std::vector<Seed> seeds;
    for (Item& plant : ecosystem.state.items) {
        const double full = plant.vigour > 0 ? ecosystem.rules.simulation.food.full_size(plant.ball.kind) : 0;
        if (full == 0) continue;
        const double grown =
            std::min(1.0, settings.growth * plant.vigour * seconds) * std::max(0.0, full - plant.ball.energy);
        plant.ball.energy += grown;
        ecosystem.state.ledger.grown += grown;
        if (!rng.chance(settings.seeding * seconds * plant.ball.energy / full)) continue;
        const auto [sin, cos] = math::sin_cos(rng.uniform(0, 2 * math::pi));
        const Vec3 place = plant.ball.centre + settings.seed_range * std::sqrt(rng.uniform()) * Vec3{cos, sin, 0};
        seeds.push_back({plant.ball.kind, Vec2{ecosystem.seen_from(Vec3{0}, place)}});
    }
    for (int i = 0; i < strays; ++i) seeds.push_back(stray_seed(ecosystem));
    // Where there is room for only some, the oldest plants should not always come first.
    if (!seeds.empty()) std::ranges::rotate(seeds, seeds.begin() + rng.below(seeds.size()));
    sow(ecosystem, std::move(seeds), room);
}

}  // namespace phasmid
