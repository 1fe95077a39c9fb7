// What a user can do to a living world. Words, chemicals and cells go straight to an inhabitant's `Mind`, and orders
// to its `Temperament`.
#pragma once

#include "engine/ecosystem/ecosystem.h"

namespace phasmid {

/// Creatures see it, and it is the master whose orders they follow. `std::nullopt` takes it out of the world.
void move_hand(Ecosystem& ecosystem, std::optional<Vec2> place);

/// One ball, on the ground. `kind` is one of the foods.
ThingId place_food(Ecosystem& ecosystem, Category kind, Vec2 place);

/// A newborn with no parents.
ThingId drop_in(Ecosystem& ecosystem, const Genes& genes, Vec2 place, double heading);

void pat(Inhabitant& inhabitant);
/// It hurts a mind and awes a temperament, but takes no energy.
void slap(Inhabitant& inhabitant);

enum class Side { left, right };
/// Towards that side of the way it faces.
void shove(Inhabitant& inhabitant, Side side);

/// "Look": draws its mind's attention to a creature, an item or the hand.
[[nodiscard]] Status point_out(Ecosystem& ecosystem, Inhabitant& inhabitant, ThingId thing);

}  // namespace phasmid
