// The stages of an ecosystem's tick, in their order.
#pragma once

#include "base/workers.h"
#include "engine/ecosystem/ecosystem.h"

namespace phasmid {

/// Food of which a gut would get a smaller share than this is no food to it, and neither is a plant with less on it.
inline constexpr double least_worthwhile_gain = 0.05;

/// Every psyche ticks, all from one snapshot of the world.
void take_stock(Ecosystem& ecosystem);

void pay_upkeep(Ecosystem& ecosystem);
/// Each does what it chose, if it has arrived.
void carry_out_acts(Ecosystem& ecosystem);
void bury_dead(Ecosystem& ecosystem);
void bear_children(Ecosystem& ecosystem);
/// Food grows, is carried along and withers.
void tend_items(Ecosystem& ecosystem);

// What the stages and the hand share.

/// Calls `work` with each inhabitant's position in the list, on all the threads.
void for_each_inhabitant(const Ecosystem& ecosystem, const auto& work) {
    constexpr std::size_t chunk = 32;
    const std::size_t count = ecosystem.inhabitants.size();
    for_each_index((count + chunk - 1) / chunk, ecosystem.threads, [&](std::size_t number) {
        for (std::size_t i = number * chunk; i < std::min(count, (number + 1) * chunk); ++i) work(i);
    });
}

/// Gives it the next id. Its energy is for the caller to account for.
Item& add_item(Ecosystem& ecosystem, FoodBall ball);
void add_first_food(Ecosystem& ecosystem);
/// Plants grow and spread, and `strays` more seeds fall anywhere. There is `room` for so many new ones.
void tend_plants(Ecosystem& ecosystem, int strays, std::int64_t room);
void add_first_plants(Ecosystem& ecosystem);
void drop_carried(Ecosystem& ecosystem, Inhabitant& carrier);

/// What it gained counts in its diet, and in that of its species.
void note_gain(Ecosystem& ecosystem, Inhabitant& inhabitant, double Diet::* source, double energy);

/// Of the living in the same habitat as `place_holder`, any one. It is drawn apart from all else that is random.
[[nodiscard]] Inhabitant& draw_control(Ecosystem& ecosystem, Inhabitant& place_holder);

/// A newborn, whose life has its id, sex, parents and generation, and its parent's species.
Inhabitant& add_inhabitant(Ecosystem& ecosystem, Life life, const Genes& genes, Psyche psyche, Vec2 place,
                           double heading, SpeciesId found = 0);
/// With its id, its sex and the time.
[[nodiscard]] Life new_life(Ecosystem& ecosystem);
/// Of those around `centre` that it tries, the place farthest from the others, which are all those near it.
[[nodiscard]] Vec2 choose_room(Ecosystem& ecosystem, Vec2 centre, double distance, std::span<const Vec2> others);
[[nodiscard]] double cost_of(const Model& child, const EcosystemSetup& rules);
/// `ecosystem.founders` of them, which take turns at the starts by their shares.
void add_founders(Ecosystem& ecosystem, std::span<const Genes> starts);

}  // namespace phasmid
