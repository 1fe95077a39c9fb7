#include "engine/sim/drill.h"

#include "base/math.h"

namespace phasmid {
namespace {

constexpr double braking_time = 0.5;

/// A temperament's urgency is often near the low end, and a body must answer to that too.
constexpr double least_urgency = 0.1;

}  // namespace

Drill::Drill(const DrillSettings& settings, Rng rng, int repeat)
    : settings_(settings), rng_(rng.fork(repeat / 2)), angle_(math::pi * (repeat % 2)) {}

const Intent& Drill::advance() {
    ++steps_;
    if (--steps_left_ > 0) return order_;
    steps_ = 0;
    if (++orders_ % (settings_.headings + 1) == 0 && settings_.halt_time > 0) {
        steps_left_ = to_steps(settings_.halt_time);
        return order_ = {};
    }
    // Each turn is a real one, so that no straight runner gets by on luck.
    angle_ += orders_ == 1 ? rng_.uniform(-math::pi, math::pi) : rng_.uniform(math::pi / 4, 7 * math::pi / 4);
    steps_left_ = to_steps(settings_.heading_time);
    return order_ = {.heading = {math::cos(angle_), math::sin(angle_)},
                     .urgency = math::pow(least_urgency, rng_.uniform()),
                     .near = rng_.uniform()};
}

bool Drill::wants_stillness() const {
    return orders_ > 0 && order_.urgency == 0 && steps_ >= to_steps(braking_time);
}

}  // namespace phasmid
