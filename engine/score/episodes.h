// Lives of one body whose muscles a learning algorithm commands, many side by side.
#pragma once

#include "engine/settings/fitness.h"
#include "engine/settings/settings.h"
#include "engine/sim/lockstep.h"
#include "engine/trial/trial.h"

namespace phasmid {

/// Each has the bits that a trial by itself would have, with the same signals. They go in lanes where they can.
class Episodes {
public:
    /// One number of an observation.
    struct Reading {
        std::string name;
        Interval range;
    };

    enum class Ending : std::uint8_t { none, final, time_up };

    /// The settings must pass `check_trial`. The model must have a muscle. None has begun yet.
    Episodes(Model model, const Settings& settings, int count);

    /// What each receptor reads, and then each muscle's angle and how fast that changes.
    [[nodiscard]] std::span<const Reading> readings() const { return readings_; }
    [[nodiscard]] std::size_t muscles() const { return muscles_.size(); }
    [[nodiscard]] const Model& model() const { return model_; }

    /// Those with these numbers begin afresh, each in its layout, and settle.
    void begin(std::span<const int> numbers, std::span<const std::int64_t> layouts);

    /// All must have begun. Steps each that is under way. `signals` has `muscles()` for each episode, and they are
    /// clipped to ±1. A reward is by how much the step has raised the fitness.
    void step(std::span<const double> signals, std::span<double> rewards, std::span<Ending> endings);

    /// `readings()` for each episode. Those of one that has become unstable are 0.
    void observe(std::span<float> observations) const;

    /// Null before it has begun.
    [[nodiscard]] const Trial* trial(int number) const { return episodes_[number].trial.get(); }

private:
    struct Episode {
        std::unique_ptr<Trial> trial;
        double fitness = 0;
        std::vector<double> angles;  ///< Before the last step.
    };

    /// Some that step together.
    struct Pack {
        std::unique_ptr<Lockstep> lockstep;
        std::vector<Trial*> trials;  ///< By lane. Null once released, and empty once all are.

        void release_unless(bool (*goes_on)(const Trial&));
    };

    void unpack();
    /// None may be packed yet.
    void pack(bool (*is_wanted)(const Trial&));
    /// Those for which `goes_on` is false afterwards are released. Returns whether any is left.
    bool step_packs(bool (*goes_on)(const Trial&));
    void note_angles(Episode& episode) const;

    Model model_;
    SimulationSettings settings_;
    std::uint64_t seed_;
    Fitness fitness_;
    std::vector<Receptor> receptors_;
    std::vector<std::pair<int, Axis>> muscles_;  ///< The joint and the axis of each.
    std::vector<Reading> readings_;
    std::vector<Episode> episodes_;
    std::vector<Pack> packs_;
    std::vector<Trial*> unpacked_;  ///< Those that cannot go in lanes.
};

}  // namespace phasmid
