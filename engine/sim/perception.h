// What a mind or a temperament is shown of the world, in a trial and in an ecosystem alike.
#pragma once

#include "engine/sim/creature.h"

namespace phasmid {

inline constexpr int steps_per_tick = to_steps(tick_seconds);

inline constexpr ThingId hand_id = 1;

/// A creature that bites only once a tick reaches this much farther, in m, or it would step over its food.
inline constexpr double snatch = 0.4;

[[nodiscard]] Percept percept_at(ThingId id, Category category, Vec2 offset);
[[nodiscard]] Percept percept_of(const FoodBall& ball, Vec2 from, const FoodSettings& food);

/// The walls and the nearest water within range, in order of id. Their ids are between the hand's and any ball's.
void add_landmarks(std::vector<Percept>& things, const World& world, const Vec3& from,
                   const SimulationSettings& settings);

/// How far its farthest part is from its centre of mass.
[[nodiscard]] double radius_of(const Body& body);

/// The body's mass when it is full, and half of that when it is about to starve.
[[nodiscard]] double strength_of(const Creature& creature);

/// All but `age` and `is_carrying`, which only an ecosystem knows.
[[nodiscard]] Outlook outlook_of(const Creature& creature, std::span<const Percept> things, const World& world,
                                 const SimulationSettings& settings);

/// One tick's eating, if the ball is within reach. The creature's mind tastes it.
Bite take_bite(Creature& creature, FoodBall& ball, const FoodSettings& food, double digested = 1);

}  // namespace phasmid
