#pragma once

#include <chrono>
#include <deque>

#include "engine/run/record/record.h"

namespace phasmid {

/// A run's progress on standard error: one line that is redrawn on a terminal, or else a plain line now and then.
class ProgressLine {
public:
    ProgressLine(std::int64_t done, std::int64_t budget);

    void show(const Generation& generation);

    /// Shows the final state and ends the line.
    void finish();

private:
    using Clock = std::chrono::steady_clock;

    struct Sample {
        Clock::time_point time;
        std::int64_t evaluations = 0;
    };

    void draw();

    std::int64_t budget_;
    bool is_terminal_;
    std::deque<Sample> recent_;  ///< Creatures grow costlier as they evolve, so only recent speed predicts the rest.
    Clock::time_point next_draw_;
    std::string undrawn_;
};

}  // namespace phasmid
