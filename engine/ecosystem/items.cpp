// Food and corpses.
#include <algorithm>

#include "engine/ecosystem/stages.h"

namespace phasmid {
namespace {

/// A random one, which the ledger has as grown.
Item& grow_ball(Ecosystem& ecosystem) {
    Item& item =
        add_item(ecosystem, random_ball(ecosystem.rules.simulation.food, ecosystem.arena.world, ecosystem.state.rng));
    ecosystem.state.ledger.grown += item.ball.energy;
    return item;
}

bool is_gone(const Item& item) {
    return item.ball.energy == 0 && item.vigour == 0;
}

}  // namespace

Item& add_item(Ecosystem& ecosystem, FoodBall ball) {
    ball.id = ecosystem.state.next_id++;
    return ecosystem.state.items.emplace_back(
        Item{.ball = ball, .withers = ecosystem.time() + ecosystem.rules.ecosystem.food_lifetime});
}

void add_first_food(Ecosystem& ecosystem) {
    EcosystemState& state = ecosystem.state;
    const FoodSettings& food = ecosystem.rules.simulation.food;
    if (ecosystem.rules.ecosystem.plants.is_on()) add_first_plants(ecosystem);
    for (const Vec3& place : food.places) state.ledger.given += add_item(ecosystem, {place, food.energy}).ball.energy;
    for (int i = 0; i < food.count && !ecosystem.rules.ecosystem.plants.is_on(); ++i) {
        Item& item = grow_ball(ecosystem);
        item.withers *= state.rng.uniform();  // Or all would go at once.
    }
}

void drop_carried(Ecosystem& ecosystem, Inhabitant& carrier) {
    Item* item = ecosystem.item(std::exchange(carrier.life.carried, 0));
    if (item == nullptr) return;
    Vec3& centre = item->ball.centre;
    centre.z = ecosystem.arena.world.floor_under(centre);
    item->carrier = 0;
}

void tend_items(Ecosystem& ecosystem) {
    EcosystemState& state = ecosystem.state;
    std::int64_t balls = 0;
    for (Item& item : state.items) {
        if (ecosystem.time() >= item.withers) {
            state.ledger.rot += std::exchange(item.ball.energy, 0);
            item.vigour = 0;
        }
        if (Inhabitant* carrier = ecosystem.inhabitant(item.carrier)) {
            item.ball.centre = carrier->creature->body().position(carrier->creature->head());
            if (item.ball.energy == 0) carrier->life.carried = 0;
        }
        balls += !is_gone(item) && item.ball.kind != Category::corpse ? 1 : 0;
    }
    std::erase_if(state.items, is_gone);

    state.food_due += ecosystem.conditions.growth * ecosystem.rules.ecosystem.food_growth * tick_seconds;
    const auto due = static_cast<int>(state.food_due);
    state.food_due -= due;
    const std::int64_t room = ecosystem.rules.simulation.food.count - balls;
    if (ecosystem.rules.ecosystem.plants.is_on()) return tend_plants(ecosystem, due, room);
    for (int i = 0; i < due && i < room; ++i) grow_ball(ecosystem);
}

}  // namespace phasmid
