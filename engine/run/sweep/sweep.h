// Carrying out a sweep. Runs go side by side, one on each thread, since none of them then waits for the slowest
// creature of a batch. Once fewer are left than there are threads, they share the threads out.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "engine/run/sweep/plan.h"
#include "engine/store/standing.h"

namespace phasmid {

struct SweepProgress {
    std::size_t runs = 0;  ///< In this shard.
    std::size_t finished = 0;
};

struct SweepOptions {
    Shard shard;
    int threads = 0;  ///< 0 for all allowed cores.
    std::stop_token stop;

    // Called from any thread, but one at a time.
    std::function<void(const SweepProgress&)> on_start;
    /// A run has finished or failed. The others go on either way.
    std::function<void(const PlannedRun&, const Result<Standing>&, const SweepProgress&)> on_run;

    std::function<void(const Diagnostic&)> warn;  ///< Called from any thread.
};

/// Works on each of the shard's runs that is not finished, and keeps results.csv up to date. The folder must have
/// adopted the plan.
[[nodiscard]] Result<SweepProgress> run_sweep(const std::filesystem::path& folder, const SweepPlan& plan,
                                              const SweepOptions& options);

}  // namespace phasmid
