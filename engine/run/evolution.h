// The loop of a run: ask the search, breed and measure on all cores, tell the search, write it down.
//
// A child's randomness comes from the seed and its id, and a batch's from the seed and its number. So the run does
// not depend on threads or timing, and one that is stopped or killed at any moment goes on exactly as it would have.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "engine/run/epochs.h"
#include "engine/run/judge.h"
#include "engine/run/workload.h"
#include "engine/score/audit.h"
#include "engine/store/exports.h"
#include "engine/store/folder.h"

namespace phasmid {

struct Progress {
    Generation generation;  ///< The latest.
    std::optional<ScoredChild> champion;
    std::optional<Conclusion> conclusion;  ///< Once the run is finished.
};

struct EvolveOptions {
    int threads = 0;  ///< 0 for all allowed cores.
    std::stop_token stop;
    std::function<void(const Progress&)> report;  ///< Called after each generation, and during a long one.
    RemoteWorkers* remote_workers = nullptr;      ///< Further workers, if there are any.
    /// For a run with a `fitness.function`. It is called on the calling thread.
    Judge judge;
    FunctionId function;  ///< The judge's.
    std::function<void(const Diagnostic&)> warn;
    std::function<void()> pulse;  ///< Called many times a second on the calling thread, where it can request a stop.
};

/// Goes on from wherever the record ends until the evaluations are used up or a stop is requested. An error leaves
/// the record as it was last saved, a few seconds before at most.
[[nodiscard]] Result<Progress> evolve(RunFolder& run, const EvolveOptions& options);

/// The same run for a caller that cannot wait, and has others make the children. Its arguments must outlast it.
class SteppedEvolution {
public:
    SteppedEvolution(RunFolder& run, const EvolveOptions& options);
    ~SteppedEvolution();

    [[nodiscard]] Status begin();
    /// Whether its evaluations are used up. `evolve` then concludes it.
    [[nodiscard]] bool is_spent() const;
    /// What is left of the batch, within the budget.
    [[nodiscard]] Result<Order> plan();
    /// The first few children of that order, or all. It saves when it is time to.
    [[nodiscard]] Status take(std::vector<ScoredChild> children);
    [[nodiscard]] Status save();

private:
    class Loop;
    friend Result<Progress> evolve(RunFolder& run, const EvolveOptions& options);
    std::unique_ptr<Loop> loop_;
};

}  // namespace phasmid
