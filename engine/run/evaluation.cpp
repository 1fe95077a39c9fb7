#include "engine/run/evaluation.h"

#include <algorithm>
#include <cmath>

namespace phasmid {
namespace {

TrialResult mean_of(std::span<const TrialResult> lives) {
    TrialResult mean;
    for (const MeasureInfo& measure : measure_table()) {
        double& value = mean.measures.*measure.value;
        for (const TrialResult& life : lives) value += life.measures.*measure.value;
        value /= static_cast<double>(lives.size());
        if (measure.is_count) value = std::round(value);
    }
    return mean;
}

}  // namespace

Evaluator::Evaluator(const Settings& settings, std::vector<SimulationSettings> worlds)
    : worlds_(std::move(worlds)),
      seed_(settings.seed),
      cut_margin_(settings.search.cut_margin),
      fitness_(Fitness::compile(settings.maximize).value()) {}

Evaluation Evaluator::operator()(const Model& model, std::span<const double> pace, ResultCache* cache) const {
    const auto go_on = [&](std::span<const TrialResult> marks) { return !is_hopeless(marks, pace); };
    const Marks marks =
        cache != nullptr ? cache->run(model, worlds_, seed_, go_on) : run_lives(model, worlds_, seed_, go_on);
    Evaluation evaluation = combine(lives_in(marks));
    if (evaluation.trial.outcome == Outcome::ok && marks.size() < count_marks(worlds_)) {
        evaluation.trial.outcome = Outcome::cut;
        evaluation.fitness = fitness_.of(evaluation.trial);
    }
    for (std::size_t count = 1; evaluation.fitness.front() && count <= marks.size(); ++count)
        evaluation.splits.push_back(split_at(std::span{marks}.first(count)).value_or(-unbounded));
    return evaluation;
}

Evaluation Evaluator::combine(std::span<const TrialResult> lives) const {
    TrialResult result = lives.back();
    if (lives.size() > 1 && result.outcome == Outcome::ok) {
        result = takes_worst()
                     ? std::ranges::min(lives, {}, [&](const TrialResult& life) { return fitness_.of(life).front(); })
                     : mean_of(lives);
    }
    result.physics_steps = 0;
    for (const TrialResult& life : lives) result.physics_steps += life.physics_steps;
    return {result, fitness_.of(result)};
}

std::optional<double> Evaluator::split_at(std::span<const TrialResult> marks) const {
    return combine(lives_in(marks)).fitness.front();
}

bool Evaluator::is_hopeless(std::span<const TrialResult> marks, std::span<const double> pace) const {
    if (!cut_margin_ || marks.size() >= pace.size()) return false;
    const std::optional<double> split = split_at(marks);
    if (!split) return false;
    // The worst life can only get worse, so this much is certain.
    if (takes_worst() && marks.size() > early_marks.size()) return *split < pace.back();
    // The rest is a guess, which gets surer as the marks go by.
    const double par = pace[marks.size() - 1];
    return *split < par - std::abs(par) * *cut_margin_ / std::sqrt(static_cast<double>(marks.size()));
}

Evaluation evaluate(const Model& model, const Settings& settings) {
    return Evaluator{settings}(model);
}

}  // namespace phasmid
