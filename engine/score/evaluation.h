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
    explicit Evaluator(const Settings& settings, std::stop_token stop = {});

    struct Order {
        const Model* model = nullptr;
        std::function<void(Evaluation)> done;
        Pace pace;                                   ///< With one, it gets its splits.
        bool may_be_cut = true;                      ///< If it falls hopelessly behind that.
        std::span<const SimulationSettings> worlds;  ///< In place of the evaluator's.
    };

    /// The evaluator, the model and the worlds must last until `done` is gone.
    void plan(Order order, Errands& errands) const;

    /// One life that failed fails them all. With several formulas, the first decides which life is the worst.
    [[nodiscard]] Evaluation combine(std::span<const TrialResult> lives) const;

    [[nodiscard]] std::span<const SimulationSettings> worlds() const { return worlds_; }

private:
    [[nodiscard]] Evaluation judge(const Marks& marks, std::size_t all_marks, bool has_splits) const;
    [[nodiscard]] bool is_hopeless(std::span<const TrialResult> marks, const Pace& pace_for) const;
    [[nodiscard]] bool takes_worst() const { return worlds_.front().trial.combine == TrialSettings::Combine::worst; }

    std::vector<SimulationSettings> worlds_;
    std::uint64_t seed_;
    std::optional<double> cut_margin_;
    Fitness fitness_;
    std::stop_token stop_;
};

/// A creature, and the settings that it is to be measured under. With no model it is passed over.
struct Candidate {
    const Model* model = nullptr;
    const Settings* settings = nullptr;
};

/// None has a fitness if that is a Python function's to give.
[[nodiscard]] std::vector<Evaluation> evaluate_all(std::span<const Candidate> candidates, const Crew& crew,
                                                   const std::stop_token& stop = {});
[[nodiscard]] Evaluation evaluate(const Model& model, const Settings& settings, const std::stop_token& stop = {});

/// How many layouts it takes for a creature to live at least this many times.
[[nodiscard]] int layouts_for(const Settings& settings, int lives);

/// One that has no fitness counts as 0, or as the least of the others if that is less. Absent if none has one.
[[nodiscard]] std::optional<double> mean_fitness(std::span<const std::optional<double>> values);

}  // namespace phasmid
