#pragma once

#include <array>
#include <cstdint>

#include "engine/search/search.h"
#include "engine/trial/trial.h"

namespace phasmid {

/// A child of a search, with how it did.
struct ScoredChild {
    Individual individual;
    std::int64_t generation = 0;
    std::array<std::int64_t, 2> parents{};  ///< 0 for none.
    Round round;
    TrialResult trial;

    bool operator==(const ScoredChild&) const = default;
};

}  // namespace phasmid
