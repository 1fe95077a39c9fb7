#include "engine/score/evaluation.h"

#include <algorithm>
#include <cmath>

namespace phasmid {
namespace {

TrialResult mean_of(std::span<const TrialResult> lives) {
    TrialResult mean;
    for (const MeasureInfo& measure : measure_table()) {
        double& value = measure.in(mean.measures);
        for (const TrialResult& life : lives) value += measure.in(life.measures);
        value /= static_cast<double>(lives.size());
        if (measure.is_count) value = std::round(value);
    }
    if (mean.measures.starved > 0) mean.outcome = Outcome::starved;
    return mean;
}

}  // namespace

Evaluator::Evaluator(const Settings& settings, std::vector<SimulationSettings> worlds, std::stop_token stop)
    : worlds_(std::move(worlds)),
      seed_(settings.seed),
      cut_margin_(settings.search.cut_margin),
      fitness_(Fitness::compile(settings.maximize).value()),
      stop_(std::move(stop)) {}

Evaluation Evaluator::operator()(const Model& model, const Pace& pace) const {
    const auto go_on = [&](std::span<const TrialResult> marks) { return !is_hopeless(marks, pace); };
    const Marks marks = run_lives(model, worlds_, seed_, go_on, stop_);
    Evaluation evaluation = combine(lives_in(marks));
    if (is_scored(evaluation.trial.outcome) && marks.size() < count_marks(worlds_)) {
        evaluation.trial.outcome = Outcome::cut;
        evaluation.fitness = fitness_.of(evaluation.trial);
    }
    for (std::size_t count = 1; pace && evaluation.fitness.front() && count <= marks.size(); ++count)
        evaluation.splits.push_back(
            combine(lives_in(std::span{marks}.first(count))).fitness.front().value_or(-unbounded));
    return evaluation;
}

Evaluation Evaluator::combine(std::span<const TrialResult> lives) const {
    TrialResult result = lives.back();
    if (lives.size() > 1 && is_scored(result.outcome)) {
        result = takes_worst()
                     ? std::ranges::min(lives, {}, [&](const TrialResult& life) { return fitness_.of(life).front(); })
                     : mean_of(lives);
    }
    result.physics_steps = 0;
    for (const TrialResult& life : lives) result.physics_steps += life.physics_steps;
    return {result, fitness_.of(result)};
}

bool Evaluator::is_hopeless(std::span<const TrialResult> marks, const Pace& pace_for) const {
    if (!cut_margin_ || !pace_for) return false;
    const Evaluation so_far = combine(lives_in(marks));
    const std::span<const double> pace = pace_for(so_far.trial);
    const std::optional<double> split = so_far.fitness.front();
    if (marks.size() >= pace.size() || !split) return false;
    // The worst life can only get worse, so this much is certain.
    if (takes_worst() && marks.size() > early_marks.size()) return *split < pace.back();
    // The rest is a guess, which gets surer as the marks go by. Early splits are small, and a constant in the formula
    // could decide between them, so the slack is never less than that mark's share of the final fitness.
    const double par = pace[marks.size() - 1];
    const double share = marks.size() <= early_marks.size() ? early_marks[marks.size() - 1] : 1;
    const double scale = std::max(std::abs(par), share * std::abs(pace.back()));
    return *split < par - scale * *cut_margin_ / std::sqrt(static_cast<double>(marks.size()));
}

Evaluation evaluate(const Model& model, const Settings& settings, const std::stop_token& stop) {
    Evaluation evaluation = Evaluator{settings, stop}(model);
    if (!settings.fitness_function.empty()) evaluation.fitness = {std::nullopt};
    return evaluation;
}

int layouts_for(const Settings& settings, int lives) {
    int each = 0;
    for (const SimulationSettings& world : worlds_of(settings)) each += world.lives();
    return (lives + each - 1) / each;
}

std::optional<double> mean_fitness(std::span<const std::optional<double>> values) {
    if (std::ranges::none_of(values, [](const std::optional<double>& value) { return value.has_value(); }))
        return std::nullopt;
    double least = 0;
    double sum = 0;
    for (const std::optional<double>& value : values) least = std::min(least, value.value_or(0));
    for (const std::optional<double>& value : values) sum += value.value_or(least);
    return sum / static_cast<double>(values.size());
}

}  // namespace phasmid
