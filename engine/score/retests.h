// A creature's fitness under other conditions than it was measured in, as shares of that fitness.
#pragma once

#include <map>

#include "engine/score/evaluation.h"

namespace phasmid {

/// A share is one less what is lost over the size of the usual fitness, so it also serves a fitness below 0. A life
/// that has no fitness keeps nothing. Where layouts are random, a few lives would mostly show luck, so it takes further
/// ones.
class Retests {
public:
    /// `fitness` is the creature's own. The model and the settings must outlive it.
    Retests(const Model& model, const Settings& settings, double fitness, std::stop_token stop);

    /// Its usual fitness is not 0. Otherwise no share means anything.
    [[nodiscard]] bool has_something_to_keep() const { return usual_mean() != 0; }

    /// In the same lives, with this change to each world.
    [[nodiscard]] double kept_after(const std::function<void(SimulationSettings&)>& change) const;
    /// In lives whose parts start up to a nanometre from their places.
    [[nodiscard]] double kept_by_twins() const;
    [[nodiscard]] double kept_when_disturbed() const;
    [[nodiscard]] double kept_unseen() const;
    /// Of its pace, in lives ten times as long. Absent if they last until death anyway.
    [[nodiscard]] std::optional<double> kept_long() const;
    /// For each class of receptor that it has, the share that is lost when that is silenced.
    [[nodiscard]] std::map<std::string, double> reliance() const;

private:
    /// Where layouts are random, over all of them.
    [[nodiscard]] double usual_mean() const;
    /// 0 is its own layout.
    [[nodiscard]] std::vector<SimulationSettings> worlds_in(std::size_t layout) const;
    [[nodiscard]] std::optional<double> fitness_in(std::vector<SimulationSettings> worlds) const;
    /// Over the first layouts, as many as there are values.
    [[nodiscard]] double share_of(std::span<const std::optional<double>> values) const;

    const Model& model_;
    const Settings& settings_;
    std::stop_token stop_;
    Evaluator evaluator_;
    bool is_random_;
    std::vector<std::optional<double>> usual_;  ///< By layout.
};

}  // namespace phasmid
