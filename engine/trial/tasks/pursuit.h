// How a creature has kept up with something: a target, an object or an opponent.
#pragma once

#include <array>

#include "engine/sim/arena.h"
#include "engine/trial/measures.h"

namespace phasmid {

class Pursuit {
public:
    /// The measures of its approach, its mean distance, and the time of the first touch.
    using Names = std::array<std::string_view, 3>;

    /// Each stretch is judged by where the thing was as it began, so only the creature's own moves are an approach.
    void look(const Body& body, const Vec3& thing) {
        const Vec3 place = body.mean_position() + body.laps();
        if (looks_++ > 0) approach_ += distance_ - glm::distance(thing_, place);
        thing_ = thing + body.laps();
        distance_ = glm::distance(thing_, place);
        distances_ += distance_;
    }

    /// After each scored step. `is_touching` is asked until it says so.
    void note_step(const auto& is_touching) {
        if (has_touched_) return;
        ++steps_;
        has_touched_ = is_touching();
    }

    [[nodiscard]] bool has_touched() const { return has_touched_; }

    void report(const Names& names, const TrialSettings& trial, Measures& measures) const {
        measures[names[0]] = approach_;
        measures[names[1]] = distances_ / std::max(looks_, 1);
        measures[names[2]] = std::max(steps_ * step_seconds, has_touched_ ? 0 : trial.duration);
    }

private:
    Vec3 thing_{0};  ///< These two are as of the last look.
    double distance_ = 0;
    double distances_ = 0;
    double approach_ = 0;
    int looks_ = 0;
    int steps_ = 0;  ///< Up to the first touch.
    bool has_touched_ = false;
};

}  // namespace phasmid
