#include "engine/sim/food.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace phasmid {
namespace {

constexpr double nowhere = std::numeric_limits<double>::infinity();

}  // namespace

Food::Food(FoodSettings settings, const Terrain& terrain, Rng rng)
    : settings_(std::move(settings)), terrain_(&terrain), rng_(rng) {
    for (const Vec3& place : settings_.places) balls_.push_back({place, settings_.energy});
    for (int i = 0; i < settings_.count; ++i) balls_.push_back(random_ball());
}

double Food::smell(const Vec3& point) const {
    double sum = 0;
    for (const Ball& ball : balls_)
        sum += ball.energy / std::max(1.0, glm::dot(ball.centre - point, ball.centre - point));
    return std::min(1.0, sum / 100);
}

double Food::clearance(const Vec3& point) const {
    double nearest = nowhere;
    for (const Ball& ball : balls_) {
        if (ball.energy > 0) nearest = std::min(nearest, glm::distance(ball.centre, point) - settings_.radius);
    }
    return nearest;
}

double Food::cast_ray(const Vec3& origin, const Vec3& unit_direction) const {
    double nearest = nowhere;
    for (const Ball& ball : balls_) {
        const Vec3 to_centre = ball.centre - origin;
        const double along = glm::dot(to_centre, unit_direction);
        const double half_chord_squared =
            settings_.radius * settings_.radius - glm::dot(to_centre, to_centre) + along * along;
        if (ball.energy > 0 && along > 0 && half_chord_squared >= 0) {
            nearest = std::min(nearest, along - std::sqrt(half_chord_squared));
        }
    }
    return nearest;
}

double Food::eat(const Vec3& point, double ingestion) {
    double meal = 0;
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        Ball& ball = balls_[i];
        if (ball.energy == 0 || glm::distance(ball.centre, point) > settings_.radius) continue;
        const double bite = std::min(ball.energy, ingestion * settings_.eating_rate * step_seconds);
        ball.energy -= bite;
        meal += bite;
        if (ball.energy == 0 && settings_.regrows && i >= settings_.places.size()) ball = random_ball();
    }
    return meal;
}

/// Half sunk in the ground, so that a flat creature can reach it.
Ball Food::random_ball() {
    const double spread = settings_.spread;
    // A clearing never takes the corners of the square, so a place is soon found.
    const double clearing = std::min(settings_.clearing, spread);
    double x = 0;
    double y = 0;
    do {
        x = rng_.uniform(-spread, spread);
        y = rng_.uniform(-spread, spread);
    } while (x * x + y * y < clearing * clearing);
    return {Vec3{x, y, terrain_->height(x, y)}, settings_.energy};
}

}  // namespace phasmid
