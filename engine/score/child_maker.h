// From a recipe to a measured child.
#pragma once

#include <mutex>

#include "engine/score/child.h"
#include "engine/score/evaluation.h"
#include "engine/search/algorithms.h"

namespace phasmid {

/// A child's randomness comes from the seed and its id alone, so any thread of any process makes the same one.
class ChildMaker {
public:
    /// What it makes after a stop request means nothing.
    explicit ChildMaker(Settings settings, std::stop_token stop = {});

    using Done = std::function<void(Result<ScoredChild>)>;

    /// Breeds the child, and plans its lives. Threads may call it at once, and the recipe must outlast the errands. The
    /// child's `generation` is left to the caller. It fails only for a damaged parent.
    void plan(const Recipe& recipe, std::int64_t id, Done done, Errands& errands);

    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }

private:
    struct Scoring {
        Round round;
        VariationSettings variation;
        Evaluator evaluator;
    };

    [[nodiscard]] std::vector<double> features_of(const TrialResult& trial) const;
    [[nodiscard]] ScoredChild score(Individual unscored, const Recipe& recipe, Evaluation evaluation) const;
    [[nodiscard]] std::shared_ptr<const Scoring> scoring_of(const Round& round);

    Settings settings_;
    std::stop_token stop_;
    SearchNeeds needs_;
    std::optional<Fitness> axes_;
    std::mutex mutex_;
    std::shared_ptr<const Scoring> latest_;
};

}  // namespace phasmid
