// The stages of an ecosystem's tick, in their order.
#pragma once

#include "engine/ecosystem/ecosystem.h"

namespace phasmid {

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

/// Gives it the next id. Its energy is for the caller to account for.
Item& add_item(Ecosystem& ecosystem, FoodBall ball);
/// A random ball, which the ledger has as grown.
void grow_ball(Ecosystem& ecosystem);
void drop_carried(Ecosystem& ecosystem, Inhabitant& carrier);

/// A creature from outside, with the energy of a newborn.
ThingId introduce(Ecosystem& ecosystem, const Genes& genes, Vec2 place, double heading);
/// `ecosystem.founders` of them, which take turns at the starts.
void add_founders(Ecosystem& ecosystem, std::span<const Genes> starts);

}  // namespace phasmid
