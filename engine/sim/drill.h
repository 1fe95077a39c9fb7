// Orders to go this way, to go that way and to stop. Evolving under them gives a body that a mind can steer.
#pragma once

#include "base/random.h"
#include "engine/sim/settings.h"
#include "neuro/outlook.h"

namespace phasmid {

class Drill {
public:
    /// Each odd `repeat` has the opposite headings to the one before it, so that moving blindly earns nothing.
    Drill(const DrillSettings& settings, Rng rng, int repeat);

    [[nodiscard]] bool is_on() const { return settings_.heading_time > 0; }

    /// The order for the next step.
    const Intent& advance();
    [[nodiscard]] const Intent& order() const { return order_; }

    /// It has been told to stop, and has had time to.
    [[nodiscard]] bool wants_stillness() const;

private:
    DrillSettings settings_;
    Rng rng_;
    Intent order_;
    int steps_ = 0;
    int orders_ = 0;
    int steps_left_ = 0;  ///< Of this order.
    double angle_;
};

}  // namespace phasmid
