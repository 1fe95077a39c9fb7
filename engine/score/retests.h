// A creature's fitness under other conditions than it was measured in, as shares of that fitness.
#pragma once

#include <deque>
#include <map>

#include "engine/score/evaluation.h"

namespace phasmid {

/// Settings made ready to retest many creatures.
struct Testbed {
    /// The settings must outlive it.
    Testbed(const Settings& given, const std::stop_token& stop_token);

    const Settings& settings;
    std::stop_token stop;
    Evaluator evaluator;
    bool is_random;                                        ///< Chance decides its layouts.
    std::vector<std::vector<SimulationSettings>> layouts;  ///< The worlds of each. The first is the settings' own.
};

/// A share is one less what is lost over the size of the usual fitness, so it also serves a fitness below 0. A life
/// that has no fitness keeps nothing. Where layouts are random, a few lives would mostly show luck, so it takes further
/// ones.
///
/// Each retest adds its lives to the errands, and can give its answer once those are done.
class Retests {
public:
    using Share = std::function<double()>;

    /// The model and the testbed must outlive it. It begins with the lives that the others are compared with.
    Retests(const Model& model, const Testbed& testbed, Errands& errands);
    Retests(const Retests&) = delete;
    Retests& operator=(const Retests&) = delete;

    // These four need only the first lives.

    [[nodiscard]] Outcome outcome() const { return usual_.front().trial.outcome; }
    /// Its own. It has none if that is a Python function's to give.
    [[nodiscard]] std::optional<double> fitness() const;
    /// It has a usual fitness, and that is not 0. Otherwise no share means anything.
    [[nodiscard]] bool has_something_to_keep() const { return fitness() && usual_mean() != 0; }
    [[nodiscard]] double kept_unseen() const;

    /// In the same lives, with this change to each world.
    [[nodiscard]] Share kept_after(const std::function<void(SimulationSettings&)>& change, Errands& errands);
    /// In lives whose parts start up to a nanometre from their places.
    [[nodiscard]] Share kept_by_twins(Errands& errands);
    [[nodiscard]] Share kept_when_disturbed(Errands& errands);
    /// Of its pace, in lives ten times as long. Null if they last until death anyway, or until a task is decided.
    [[nodiscard]] Share kept_long(Errands& errands);
    /// For each class of receptor that it has, when that is silenced.
    [[nodiscard]] std::map<std::string, Share> kept_without_senses(Errands& errands);

private:
    using Values = std::vector<std::optional<double>>;

    /// Where layouts are random, over all of them.
    [[nodiscard]] double usual_mean() const;
    /// Of the first layouts.
    [[nodiscard]] Values usual(std::size_t count) const;
    /// Over the first layouts, as many as there are values.
    [[nodiscard]] double share_of(const Values& values) const;
    /// One life that failed fails them all.
    [[nodiscard]] std::optional<double> fitness_of(std::vector<TrialResult> lives) const;
    /// A changed copy that lasts.
    std::span<const SimulationSettings> changed(std::size_t layout,
                                                const std::function<void(SimulationSettings&)>& change);
    /// Its result is there once the errands are done.
    const TrialResult* plan_life(const SimulationSettings& world, int repeat, Errands& errands);

    const Model& model_;
    const Testbed& testbed_;
    std::vector<Evaluation> usual_;  ///< By layout.
    std::deque<std::vector<SimulationSettings>> worlds_;
    std::deque<TrialResult> lives_;
    std::deque<Values> values_;
};

}  // namespace phasmid
