// Food and corpses.
#include <algorithm>

#include "engine/ecosystem/stages.h"

namespace phasmid {

Item& add_item(Ecosystem& ecosystem, FoodBall ball) {
    ball.id = ecosystem.state.next_id++;
    return ecosystem.state.items.emplace_back(
        Item{.ball = ball, .withers = ecosystem.time() + ecosystem.rules.ecosystem.food_lifetime});
}

void grow_ball(Ecosystem& ecosystem) {
    const FoodBall ball = random_ball(ecosystem.rules.simulation.food, ecosystem.arena.world, ecosystem.state.rng);
    ecosystem.state.ledger.grown += add_item(ecosystem, ball).ball.energy;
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
        if (ecosystem.time() >= item.withers) state.ledger.rot += std::exchange(item.ball.energy, 0);
        if (Inhabitant* carrier = ecosystem.inhabitant(item.carrier)) {
            item.ball.centre = carrier->creature->body().position(carrier->creature->head());
            if (item.ball.energy == 0) carrier->life.carried = 0;
        }
        balls += item.ball.energy > 0 && item.ball.kind != Category::corpse ? 1 : 0;
    }
    std::erase_if(state.items, [](const Item& item) { return item.ball.energy == 0; });

    for (state.food_due += ecosystem.rules.ecosystem.food_growth * tick_seconds; state.food_due >= 1;
         --state.food_due) {
        if (balls++ < ecosystem.rules.simulation.food.count) grow_ball(ecosystem);
    }
}

}  // namespace phasmid
