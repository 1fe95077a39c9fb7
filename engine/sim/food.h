// Energy balls. They can be smelled, felt and eaten, but they stand in nobody's way.
#pragma once

#include <span>
#include <vector>

#include "base/random.h"
#include "engine/sim/settings.h"
#include "physics/terrain.h"

namespace phasmid {

struct Ball {
    Vec3 centre{0};
    double energy = 0;  ///< At 0 it is gone.
};

class Food {
public:
    /// The terrain must outlast it.
    Food(FoodSettings settings, const Terrain& terrain, Rng rng);

    [[nodiscard]] std::span<const Ball> balls() const { return balls_; }

    /// From 0 to 1.
    [[nodiscard]] double smell(const Vec3& point) const;
    /// To the surface of the nearest ball; negative inside it.
    [[nodiscard]] double clearance(const Vec3& point) const;
    /// How far a ray from outside goes before it meets a ball; infinite if it never does.
    [[nodiscard]] double cast_ray(const Vec3& origin, const Vec3& unit_direction) const;

    /// One step's meal for a part at `point`, taken from the balls that it is in.
    double eat(const Vec3& point, double ingestion);

private:
    Ball random_ball();

    FoodSettings settings_;
    const Terrain* terrain_;
    Rng rng_;
    std::vector<Ball> balls_;
};

}  // namespace phasmid
