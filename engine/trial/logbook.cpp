#include "engine/trial/logbook.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

void Logbook::Path::add(const Body& body) {
    const Vec3 point = body.mean_position() + body.laps();
    if (samples++ > 0) {
        length += glm::distance(last, point);
        climb += std::abs(point.z - last.z);
    }
    height_sum += point.z;
    last = point;
}

void Logbook::open(const Body& body) {
    *this = {};
    start_ = body.centre_of_mass() + body.laps();
    path_.add(body);
}

void Logbook::note_step(const Body& body, const Upkeep& upkeep, const SimulationSettings& settings) {
    if (!settings.can_starve()) unpaid_ += upkeep.unpaid;
    if (!body.touches_ground()) ++airborne_steps_;
    if (++steps_ % settings.trial.sample_steps == 0) path_.add(body);
}

void Logbook::report(const Creature& creature, const SimulationSettings& settings, Measures& measures) const {
    const TrialSettings& trial = settings.trial;
    const Body& body = creature.body();
    Path path = path_;
    if (steps_ % trial.sample_steps != 0) path.add(body);
    const Vec3 moved = body.centre_of_mass() + body.laps() - start_;
    const double steps = std::max(steps_, 1);

    measures.displacement = std::sqrt(moved.x * moved.x + moved.y * moved.y);
    measures.speed =
        measures.displacement / (steps_ > to_steps(trial.duration) ? steps * step_seconds : trial.duration);
    measures.airborne = airborne_steps_ / steps;
    measures.vertpos = path.height_sum / std::max(path.samples, 1);
    measures.distance = path.length;
    measures.velocity = path.length / steps;
    measures.vertvel = path.climb / steps;
    measures.energy = creature.energy();
    measures.work = creature.work();
    measures.spent = creature.spent() + unpaid_;
    posture_.report(measures);
}

}  // namespace phasmid
