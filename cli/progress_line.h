#pragma once

#include <chrono>
#include <deque>

#include "cli/status_line.h"
#include "engine/store/record.h"

namespace phasmid {

/// A search's progress on standard error.
class ProgressLine {
public:
    ProgressLine(std::int64_t done, std::int64_t budget);

    void show(const Generation& generation);

    void finish() { line_.finish(); }

private:
    using Clock = std::chrono::steady_clock;

    struct Sample {
        Clock::time_point time;
        std::int64_t evaluations = 0;
    };

    std::int64_t budget_;

    std::deque<Sample> recent_;  ///< Creatures grow costlier as they evolve, so only recent speed predicts the rest.
    StatusLine line_;
};

}  // namespace phasmid
