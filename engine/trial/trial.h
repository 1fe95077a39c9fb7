// One measured life.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/sim/simulation.h"
#include "engine/trial/measures.h"
#include "engine/trial/observer.h"

namespace phasmid {

enum class Outcome {
    ok,        ///< It lived out the trial.
    unstable,  ///< The physics broke down. Of the measures, only the sizes and the lifespan are kept.
    bodiless,  ///< The genotype has only neurons.
    refused,   ///< It does not fit inside the fence; or `trial.strict` is on, and it has a neuron that cannot work.
    cut,       ///< A search found it hopeless, and did not let it finish. Its measures are as they stood.
    starved,   ///< Its energy was gone before `trial.duration` was up.
};

/// It has all its measures, and so can have a fitness.
[[nodiscard]] constexpr bool is_scored(Outcome outcome) {
    return outcome == Outcome::ok || outcome == Outcome::starved;
}

[[nodiscard]] std::string_view name_of(Outcome outcome);
[[nodiscard]] std::optional<Outcome> outcome_named(std::string_view name);

struct TrialResult {
    Outcome outcome = Outcome::ok;
    Measures measures;
    std::int64_t physics_steps = 0;

    bool operator==(const TrialResult&) const = default;
};

/// A trial that can be watched as it goes. It starts with the creature settled.
class Trial {
public:
    /// After a stop request it is over, and its result means nothing.
    Trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail, int repeat = 0,
          std::stop_token stop = {});

    /// The time is up, or the creature has died, become unstable or been refused.
    [[nodiscard]] bool is_over() const;

    /// One scored step.
    void step();

    /// As if the trial ended now.
    [[nodiscard]] TrialResult result() const;

    /// Inside any fence. A body that does not would be shaken for ever, with energy from nowhere, so it gets no life.
    [[nodiscard]] bool fits() const { return fits_; }
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] Simulation& simulation() { return simulation_; }

private:
    /// The path of the plain mean of the parts, as Framsticks samples it.
    struct Path {
        Vec3 last{0};
        double length = 0;
        double climb = 0;
        double height_sum = 0;
        int samples = 0;

        void add(const Vec3& point);
    };

    [[nodiscard]] Vec3 centre() const;

    Simulation simulation_;
    std::stop_token stop_;
    Measures size_;
    int most_steps_;
    bool fits_;
    bool is_refused_;
    bool is_stable_;
    Vec3 start_;
    Path path_;
    std::optional<Observer> observer_;  ///< Made once the creature has settled.
    int steps_ = 0;
    int airborne_steps_ = 0;
};

/// A doubled muscle or a misplaced neuron, for which `trial.strict` refuses a creature.
[[nodiscard]] bool has_faulty_neuron(const Model& model);

/// The same arguments give the same bits on any thread. A blow-up is an outcome, not a fitness.
[[nodiscard]] TrialResult run_trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed,
                                    int repeat = 0, const std::stop_token& stop = {});

}  // namespace phasmid
