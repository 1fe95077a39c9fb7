#include "engine/trial/observer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace phasmid {
namespace {

double ground_under(const Simulation& simulation, const Vec3& point) {
    return simulation.world().terrain().height(point.x, point.y);
}

}  // namespace

Observer::Observer(const Simulation& simulation, const Vec3& centre) : course_(simulation.settings().path) {
    const Body& body = simulation.creature().body();
    if (body.part_count() == 0 || !simulation.is_stable()) return;
    const Vec3 middle = body.mean_position();
    for (int part = 1; part < body.part_count(); ++part) {
        if (glm::distance(body.position(part), middle) < glm::distance(body.position(trunk_), middle)) trunk_ = part;
    }
    trunk_up_ = glm::transpose(body.frame(trunk_)) * Vec3{0, 0, 1};
    first_ground_ = ground_under(simulation, middle);
    look(simulation, centre);
}

void Observer::look(const Simulation& simulation, const Vec3& centre) {
    if (simulation.creature().body().part_count() == 0) return;
    look_at_posture(simulation);
    look_at_food(simulation);
    if (simulation.drill().is_on()) look_at_drill(simulation);
    totals_.stray += course_.follow(centre);
    ++looks_;
}

void Observer::look_at_posture(const Simulation& simulation) {
    const Body& body = simulation.creature().body();
    const Vec3 middle = body.mean_position();
    Interval heights{middle.z, middle.z};
    double clearance = unbounded;
    double radius_squared = 0;
    double touching = 0;
    for (int part = 0; part < body.part_count(); ++part) {
        const Vec3 at = body.position(part);
        const Vec3 out{at.x - middle.x, at.y - middle.y, 0};
        heights = {std::min(heights.low, at.z), std::max(heights.high, at.z)};
        clearance = std::min(clearance, at.z - ground_under(simulation, at));
        radius_squared = std::max(radius_squared, glm::dot(out, out));
        touching += body.touches_ground(part) ? 1 : 0;
    }
    totals_.height += heights.high - heights.low;
    totals_.span += 2 * std::sqrt(radius_squared);
    totals_.contact += touching / body.part_count();
    totals_.uprightness += (body.frame(trunk_) * trunk_up_).z;
    totals_.leap = std::max(totals_.leap, touching > 0 ? 0 : clearance);
    totals_.ascent = ground_under(simulation, middle) - first_ground_;
}

/// Each stretch is judged by the ball that was nearest as it began, so that eating one is no setback.
void Observer::look_at_food(const Simulation& simulation) {
    const Vec3 middle = simulation.creature().body().mean_position();
    if (nearest_food_) totals_.approach += food_distance_ - glm::distance(*nearest_food_, middle);
    nearest_food_.reset();
    for (const Ball& ball : simulation.food().balls()) {
        const double distance = glm::distance(ball.centre, middle);
        if (ball.energy == 0 || (nearest_food_ && distance >= food_distance_)) continue;
        nearest_food_ = ball.centre;
        food_distance_ = distance;
    }
}

void Observer::look_at_drill(const Simulation& simulation) {
    const Body& body = simulation.creature().body();
    const Drill& drill = simulation.drill();
    places_.resize(body.part_count());
    for (int part = 0; part < body.part_count(); ++part) {
        const Vec3 place = body.position(part) + body.laps();
        const Vec3 move = (place - std::exchange(places_[part], place)) / static_cast<double>(body.part_count());
        totals_.followed += glm::dot(Vec2{move}, drill.order().heading);
        if (drill.wants_stillness()) totals_.fidget += glm::length(move);
    }
}

void Observer::report(Measures& measures) const {
    for (const auto mean :
         {&Measures::height, &Measures::span, &Measures::contact, &Measures::uprightness, &Measures::stray})
        measures.*mean = totals_.*mean / std::max(looks_, 1);
    measures.leap = totals_.leap;
    measures.ascent = totals_.ascent;
    measures.followed = totals_.followed;
    measures.fidget = totals_.fidget;
    measures.approach = totals_.approach;
    measures.progress = course_.progress();
}

}  // namespace phasmid
