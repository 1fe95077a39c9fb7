// The lives of recent creatures. A child whose mutations touched nothing that works need not live them again.
#pragma once

#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/sim/trial.h"

namespace phasmid {

/// For one seed and one set of settings. Threads may share it. It forgets the oldest, so its memory is bounded.
class ResultCache {
public:
    /// Exactly what `run_trials` gives.
    [[nodiscard]] std::vector<TrialResult> run(const Model& model, const SimulationSettings& settings,
                                               std::uint64_t seed);

    /// How often `run` has simulated nothing.
    [[nodiscard]] std::int64_t hits() const { return hits_; }

private:
    using Shelf = std::unordered_map<std::string, std::vector<TrialResult>>;

    [[nodiscard]] std::vector<TrialResult> recall(const std::string& key);
    void keep(std::string key, const std::vector<TrialResult>& results);

    std::mutex mutex_;
    Shelf recent_;
    Shelf older_;
    std::size_t recent_bytes_ = 0;
    std::int64_t hits_ = 0;
};

}  // namespace phasmid
