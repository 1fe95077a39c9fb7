// From a model to its fitness: all of its lives, combined into one result.
#pragma once

#include "engine/run/fitness.h"
#include "engine/run/result_cache.h"
#include "engine/run/settings/settings.h"

namespace phasmid {

struct Evaluation {
    TrialResult trial;  ///< Its `physics_steps` are those of all the lives.
    std::vector<std::optional<double>> fitness;
};

/// `fitness` is `settings.maximize`, compiled. With several formulas, the first decides which life is the worst.
[[nodiscard]] Evaluation evaluate(const Model& model, const Settings& settings, const Fitness& fitness,
                                  ResultCache* cache = nullptr);

[[nodiscard]] Evaluation evaluate(const Model& model, const Settings& settings);

}  // namespace phasmid
