#include "engine/trial/logbook.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"

namespace phasmid {
namespace {

/// Of the steps, both on the ground and off it.
constexpr double least_share_of_a_foot = 0.1;

}  // namespace

void Logbook::Path::add(const Body& body, int step) {
    const Vec3 point = body.mean_position() + body.laps();
    if (samples++ > 0) {
        length += glm::distance(last, point);
        climb += std::abs(point.z - last.z);
    }
    height_sum += point.z;
    height_over_time += point.z * (step - last_step);
    last_step = step;
    last = point;
}

Logbook::Logbook(const Model& model) {
    for (const int sticks : sticks_at_parts(model)) steps_down_.push_back(sticks == 1 ? 0 : -1);
}

void Logbook::open(const Body& body) {
    path_ = {};
    start_ = body.travelled_centre();
    path_.add(body, 0);
}

void Logbook::note_step(const Body& body, const Upkeep& upkeep, const SimulationSettings& settings) {
    if (!settings.can_starve()) unpaid_ += upkeep.unpaid;
    // With no branches, which could not be guessed.
    int down = 0;
    int on_trunk = 0;
    for (int part = 0; part < std::ssize(steps_down_); ++part) {
        const int touches = body.touches_ground(part) ? 1 : 0;
        const int is_tip = steps_down_[part] >= 0 ? 1 : 0;
        down |= touches;
        on_trunk |= touches & ~is_tip;
        steps_down_[part] += touches & is_tip;
    }
    airborne_steps_ += 1 - down;
    trunk_steps_ += on_trunk;
    if (++steps_ % settings.trial.sample_steps == 0) path_.add(body, steps_);
    for (int third = 0; third < 3; ++third) {
        if (steps_ == to_steps(settings.trial.duration) * (third + 1) / 3)
            thirds_[third] = Vec2{body.travelled_centre()};
    }
}

void Logbook::report(const Creature& creature, const SimulationSettings& settings, Measures& measures) const {
    const TrialSettings& trial = settings.trial;
    const Body& body = creature.body();
    Path path = path_;
    if (steps_ % trial.sample_steps != 0) path.add(body, steps_);
    const Vec3 moved = body.travelled_centre() - start_;
    const double steps = std::max(steps_, 1);

    measures.displacement = std::sqrt(moved.x * moved.x + moved.y * moved.y);
    measures.speed =
        measures.displacement / (steps_ > to_steps(trial.duration) ? steps * step_seconds : trial.duration);
    if (steps_ >= to_steps(trial.duration)) {
        const Vec2 before = thirds_[1] - thirds_[0];
        const Vec2 after = thirds_[2] - thirds_[1];
        measures.veer = std::abs(math::atan2(before.x * after.y - before.y * after.x, glm::dot(before, after))) /
                        (trial.duration / 3);
    }
    measures.airborne = airborne_steps_ / steps;
    measures.trunk_contact = trunk_steps_ / steps;
    measures.feet = static_cast<double>(std::ranges::count_if(steps_down_, [&](int down) {
        return down >= least_share_of_a_foot * steps && down <= (1 - least_share_of_a_foot) * steps;
    }));
    measures.vertpos = settings.has_springs() && steps_ > 0 ? path.height_over_time / steps
                                                            : path.height_sum / std::max(path.samples, 1);
    measures.distance = path.length;
    measures.velocity = path.length / steps;
    measures.vertvel = path.climb / steps;
    measures.energy = creature.energy();
    measures.work = creature.work();
    measures.spent = creature.spent() + unpaid_;
    posture_.report(measures);
}

}  // namespace phasmid
