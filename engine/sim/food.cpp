#include "engine/sim/food.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace phasmid {
namespace {

constexpr double nowhere = std::numeric_limits<double>::infinity();

bool is_named(Category kind, const std::vector<std::string>& names) {
    return std::ranges::find(names, category_names[static_cast<int>(kind)]) != names.end();
}

}  // namespace

FoodBall random_ball(const FoodSettings& settings, const World& world, Rng& rng) {
    const double spread = settings.spread;
    // A clearing never takes the corners of the square, so a place is soon found.
    const double clearing = std::min(settings.clearing, spread);
    double x = 0;
    double y = 0;
    do {
        x = rng.uniform(-spread, spread);
        y = rng.uniform(-spread, spread);
    } while (x * x + y * y < clearing * clearing);
    // A stream of its own, so that the mix of kinds does not move the places.
    const auto kind = static_cast<Category>(std::max(0, rng.fork(0).weighted(settings.shares)));
    return {Vec3{x, y, world.top_floor(x, y)}, settings.full_size(kind), kind};
}

bool is_poisonous(Category kind, const FoodSettings& settings) {
    return is_named(kind, settings.poisonous);
}

bool is_hallucinogenic(Category kind, const FoodSettings& settings) {
    return is_named(kind, settings.hallucinogenic);
}

double smell_of(std::span<const FoodBall> balls, const Vec3& point) {
    double sum = 0;
    for (const FoodBall& ball : balls)
        sum += ball.energy / std::max(1.0, glm::dot(ball.centre - point, ball.centre - point));
    return sum / 100;
}

double clearance_from(std::span<const FoodBall> balls, double radius, const Vec3& point) {
    double nearest = nowhere;
    for (const FoodBall& ball : balls) {
        if (ball.energy > 0) nearest = std::min(nearest, glm::distance(ball.centre, point) - radius);
    }
    return nearest;
}

double cast_ray_at(std::span<const FoodBall> balls, double radius, const Vec3& origin, const Vec3& unit_direction) {
    double nearest = nowhere;
    for (const FoodBall& ball : balls) {
        const Vec3 to_centre = ball.centre - origin;
        const double along = glm::dot(to_centre, unit_direction);
        const double half_chord_squared = radius * radius - glm::dot(to_centre, to_centre) + along * along;
        if (ball.energy > 0 && along > 0 && half_chord_squared >= 0) {
            nearest = std::min(nearest, along - std::sqrt(half_chord_squared));
        }
    }
    return nearest;
}

}  // namespace phasmid
