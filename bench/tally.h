// CPU time and steps, added up over many trials, with a hash of the results.
#pragma once

#include <bit>
#include <ctime>
#include <string>

#include "base/format.h"
#include "engine/trial/one_life.h"

namespace phasmid {

class Tally {
public:
    template <class Work>
    void time(const Work& work) {
        const std::clock_t before = std::clock();
        work();
        seconds_ += static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }

    /// `state` is any number that depends on the whole trial.
    void add(std::int64_t physics_steps, double state, bool is_stable) {
        physics_steps_ += physics_steps;
        hash_ = hash_.fork(std::bit_cast<std::uint64_t>(state));
        unstable_ += is_stable ? 0 : 1;
    }

    /// A whole trial, with its set-up and its brain.
    void run(const Model& model, const SimulationSettings& settings) {
        TrialResult result;
        time([&] { result = run_trial(model, settings, 1); });
        add(result.physics_steps, result.measures.distance, is_scored(result.outcome));
    }

    /// The same for many at once, each of which lives this many times.
    void run(std::span<const Model> models, int copies, const SimulationSettings& settings, Instructions widest) {
        std::vector<TrialResult> results(models.size() * copies);
        Errands errands;
        for (std::size_t i = 0; i < results.size(); ++i) {
            errands.push_back(one_life(models[i / copies], settings, 1, 0, {},
                                       [&result = results[i]](const Trial& trial) { result = trial.result(); }));
        }
        time([&] { run_errands(std::move(errands), {1, widest}); });
        for (const TrialResult& result : results)
            add(result.physics_steps, result.measures.distance, is_scored(result.outcome));
    }

    [[nodiscard]] double microseconds_per_step() const { return 1e6 * seconds_ / static_cast<double>(physics_steps_); }

    /// One line of a table. An optimisation that changes the hash has changed the physics.
    [[nodiscard]] std::string row(std::string_view name, const Tally& yardstick) const {
        return fmt::format("  {:<32}{:9.2f} µs{:8.2f} ×   hash {:08x}{}\n", name, microseconds_per_step(),
                           microseconds_per_step() / yardstick.microseconds_per_step(), Rng{hash_}.next() >> 32U,
                           unstable_ > 0 ? fmt::format("   {} trials unstable", unstable_) : "");
    }

private:
    double seconds_ = 0;
    std::int64_t physics_steps_ = 0;
    int unstable_ = 0;
    Rng hash_{0};
};

}  // namespace phasmid
