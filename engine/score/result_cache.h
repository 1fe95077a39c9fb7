// The lives of recent creatures. A child whose mutations touched nothing that works need not live them again.
#pragma once

#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/trial/lives.h"

namespace phasmid {

/// For one seed and one set of settings. Threads may share it. It forgets the oldest, so its memory is bounded.
class ResultCache {
public:
    /// Exactly what `run_lives` gives.
    [[nodiscard]] Marks run(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed,
                            const GoOn& go_on = {}, const std::stop_token& stop = {});

    struct Usage {
        std::int64_t hits = 0;          ///< How often `run` has simulated nothing.
        double simulation_seconds = 0;  ///< Of CPU time, over all threads.
    };

    /// Not while another thread is in `run`.
    [[nodiscard]] const Usage& usage() const { return usage_; }

private:
    using Shelf = std::unordered_map<std::string, Marks>;

    [[nodiscard]] Marks recall(const std::string& key);
    void keep(std::string key, const Marks& marks, double seconds);

    std::mutex mutex_;
    Shelf recent_;
    Shelf older_;
    std::size_t recent_bytes_ = 0;
    Usage usage_;
};

}  // namespace phasmid
