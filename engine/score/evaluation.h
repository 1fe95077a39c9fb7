// From a model to its fitness: all of its lives, combined into one result.
#pragma once

#include "engine/settings/fitness.h"
#include "engine/settings/settings.h"
#include "engine/trial/lives.h"

namespace phasmid {

struct Evaluation {
    TrialResult trial;  ///< Its `physics_steps` are those of all the lives.
    std::vector<std::optional<double>> fitness;
    std::vector<double> splits;  ///< As `Individual::splits`, if it had a pace to keep.
};

/// Given how a creature stands, the splits that it must keep up with; empty if there are none.
using Pace = std::function<std::span<const double>(const TrialResult&)>;

/// Settings made ready to measure many creatures. Threads may share one.
class Evaluator {
public:
    /// After a stop request its answers mean nothing.
    explicit Evaluator(const Settings& settings, std::stop_token stop = {})
        : Evaluator(settings, worlds_of(settings), std::move(stop)) {}
    /// With other worlds than the settings' own.
    Evaluator(const Settings& settings, std::vector<SimulationSettings> worlds, std::stop_token stop = {});

    /// A creature that falls hopelessly behind `pace` is cut short.
    [[nodiscard]] Evaluation operator()(const Model& model, const Pace& pace = {}) const;

    /// One life that failed fails them all. With several formulas, the first decides which life is the worst.
    [[nodiscard]] Evaluation combine(std::span<const TrialResult> lives) const;

    [[nodiscard]] std::span<const SimulationSettings> worlds() const { return worlds_; }

private:
    [[nodiscard]] bool is_hopeless(std::span<const TrialResult> marks, const Pace& pace_for) const;
    [[nodiscard]] bool takes_worst() const { return worlds_.front().trial.combine == TrialSettings::Combine::worst; }

    std::vector<SimulationSettings> worlds_;
    std::uint64_t seed_;
    std::optional<double> cut_margin_;
    Fitness fitness_;
    std::stop_token stop_;
};

/// It has no fitness if that is a Python function's to give.
[[nodiscard]] Evaluation evaluate(const Model& model, const Settings& settings, const std::stop_token& stop = {});

/// How many layouts it takes for a creature to live at least this many times.
[[nodiscard]] int layouts_for(const Settings& settings, int lives);

/// One that has no fitness counts as 0, or as the least of the others if that is less. Absent if none has one.
[[nodiscard]] std::optional<double> mean_fitness(std::span<const std::optional<double>> values);

}  // namespace phasmid
