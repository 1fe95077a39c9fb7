#include "engine/run/evaluation.h"

#include <algorithm>
#include <cmath>

namespace phasmid {
namespace {

/// One life that failed fails them all.
TrialResult combine(std::span<const TrialResult> lives, TrialSettings::Combine rule, const Fitness& fitness) {
    if (lives.size() == 1 || lives.back().outcome != Outcome::ok) return lives.back();
    if (rule == TrialSettings::Combine::worst)
        return std::ranges::min(lives, {}, [&](const TrialResult& life) { return fitness.of(life).front(); });

    TrialResult mean;
    for (const MeasureInfo& measure : measure_table()) {
        double& value = mean.measures.*measure.value;
        for (const TrialResult& life : lives) value += life.measures.*measure.value;
        value /= static_cast<double>(lives.size());
        if (measure.is_count) value = std::round(value);
    }
    return mean;
}

bool has_faulty_neuron(const Model& model) {
    const std::vector<Neuron>& neurons = model.brain.neurons;
    return std::ranges::any_of(neurons, [](const Neuron& n) { return n.type != nullptr && !can_run(n); }) ||
           std::ranges::count_if(neurons, [](const Neuron& n) { return n.is(Role::muscle); }) >
               std::ssize(acting_muscles(model));
}

}  // namespace

Evaluation evaluate(const Model& model, const Settings& settings, const Fitness& fitness, ResultCache* cache) {
    const SimulationSettings& simulation = settings.simulation;
    TrialResult result{Outcome::refused, with_sizes({}, model)};
    if (!simulation.trial.strict || !has_faulty_neuron(model)) {
        const std::vector<TrialResult> lives = cache != nullptr ? cache->run(model, simulation, settings.seed)
                                                                : run_trials(model, simulation, settings.seed);
        result = combine(lives, simulation.trial.combine, fitness);
        result.physics_steps = 0;
        for (const TrialResult& life : lives) result.physics_steps += life.physics_steps;
    }
    return {result, fitness.of(result)};
}

Evaluation evaluate(const Model& model, const Settings& settings) {
    return evaluate(model, settings, Fitness::compile(settings.maximize).value());
}

}  // namespace phasmid
