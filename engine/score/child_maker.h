// From a recipe to a measured child.
#pragma once

#include "engine/score/child.h"
#include "engine/score/evaluation.h"
#include "engine/search/algorithms.h"

namespace phasmid {

/// A child's randomness comes from the seed and its id alone, so any thread of any process makes the same one.
class ChildMaker {
public:
    /// What it makes after a stop request means nothing.
    explicit ChildMaker(Settings settings, std::stop_token stop = {});

    /// Threads may call it at once. The child's `generation` is left to the caller. Fails only for a damaged parent.
    [[nodiscard]] Result<ScoredChild> make(const Recipe& recipe, std::int64_t id);

    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }

private:
    [[nodiscard]] std::vector<double> features_of(const TrialResult& trial) const;

    Settings settings_;
    std::stop_token stop_;
    SearchNeeds needs_;
    Evaluator evaluator_;
    std::optional<Fitness> axes_;
};

}  // namespace phasmid
