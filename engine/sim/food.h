// Energy balls. They can be smelled, felt and eaten, but they stand in nobody's way.
#pragma once

#include <span>
#include <vector>

#include "base/random.h"
#include "engine/sim/settings.h"
#include "neuro/outlook.h"
#include "physics/world.h"

namespace phasmid {

/// The ids below this are those of the hand and the landmarks.
inline constexpr ThingId first_thing_id = 10;

struct FoodBall {
    Vec3 centre{0};
    double energy = 0;  ///< At 0 it is gone.
    Category kind = Category::fruit;
    ThingId id = 0;
};

/// At a random place and of a random kind, with no id. It is half sunk in the ground, so a flat creature can reach it,
/// or likewise in the top of a fixed object.
[[nodiscard]] FoodBall random_ball(const FoodSettings& settings, const World& world, Rng& rng);

[[nodiscard]] bool is_poisonous(Category kind, const FoodSettings& settings);
[[nodiscard]] bool is_hallucinogenic(Category kind, const FoodSettings& settings);

[[nodiscard]] double smell_of(std::span<const FoodBall> balls, const Vec3& point);
/// To the surface of the nearest ball; negative inside it.
[[nodiscard]] double clearance_from(std::span<const FoodBall> balls, double radius, const Vec3& point);
/// How far a ray from outside goes before it meets a ball; infinite if it never does.
[[nodiscard]] double cast_ray_at(std::span<const FoodBall> balls, double radius, const Vec3& origin,
                                 const Vec3& unit_direction);

}  // namespace phasmid
