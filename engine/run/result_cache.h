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

    struct Usage {
        std::int64_t hits = 0;          ///< How often `run` has simulated nothing.
        double simulation_seconds = 0;  ///< Of CPU time, over all threads.
    };

    /// Not while another thread is in `run`.
    [[nodiscard]] const Usage& usage() const { return usage_; }

private:
    using Shelf = std::unordered_map<std::string, std::vector<TrialResult>>;

    [[nodiscard]] std::vector<TrialResult> recall(const std::string& key);
    void keep(std::string key, const std::vector<TrialResult>& results, double seconds);

    std::mutex mutex_;
    Shelf recent_;
    Shelf older_;
    std::size_t recent_bytes_ = 0;
    Usage usage_;
};

}  // namespace phasmid
