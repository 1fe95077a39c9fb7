#include "engine/score/evaluation.h"

#include <algorithm>
#include <cmath>
#include <map>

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

/// The mean of its fitness on each side, for a formula that asks something else of each.
std::vector<std::optional<double>> mean_over_sides(const Fitness& fitness, std::span<const TrialResult> lives) {
    std::map<double, std::vector<TrialResult>> sides;
    for (const TrialResult& life : lives) sides[life.measures["side"]].push_back(life);
    std::vector<std::optional<double>> means;
    for (const auto& [side, own] : sides) {
        const std::vector<std::optional<double>> values = fitness.of(mean_of(own));
        means.resize(values.size(), 0.0);
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (means[i] && values[i]) *means[i] += *values[i] / static_cast<double>(sides.size());
            if (!values[i]) means[i].reset();
        }
    }
    return means;
}

}  // namespace

Evaluator::Evaluator(const Settings& settings, std::stop_token stop)
    : worlds_(worlds_of(settings)),
      seed_(settings.seed),
      cut_margin_(settings.search.cut_margin),
      fitness_(Fitness::compile(settings.maximize).value()),
      stop_(std::move(stop)) {}

void Evaluator::plan(Order order, Errands& errands) const {
    Lives lives{order.model, order.worlds.empty() ? worlds_ : order.worlds, seed_, {}, stop_};
    const bool has_splits = order.pace != nullptr;
    if (has_splits && order.may_be_cut && cut_margin_) {
        lives.go_on = [this, pace = std::move(order.pace)](std::span<const TrialResult> marks) {
            return !is_hopeless(marks, pace);
        };
    }
    lives.done = [this, all = count_marks(lives.worlds), has_splits, done = std::move(order.done)](const Marks& marks) {
        done(judge(marks, all, has_splits));
    };
    plan_lives(std::move(lives), errands);
}

Evaluation Evaluator::judge(const Marks& marks, std::size_t all_marks, bool has_splits) const {
    Evaluation evaluation = combine(lives_in(marks));
    if (is_scored(evaluation.trial.outcome) && marks.size() < all_marks) {
        evaluation.trial.outcome = Outcome::cut;
        evaluation.fitness = fitness_.of(evaluation.trial);
    }
    for (std::size_t count = 1; has_splits && evaluation.fitness.front() && count <= marks.size(); ++count)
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
    const bool mixes_sides = is_scored(result.outcome) && !takes_worst() && fitness_.uses("side");
    return {result, mixes_sides ? mean_over_sides(fitness_, lives) : fitness_.of(result)};
}

bool Evaluator::is_hopeless(std::span<const TrialResult> marks, const Pace& pace_for) const {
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

std::vector<Evaluation> evaluate_all(std::span<const Candidate> candidates, const Crew& crew,
                                     const std::stop_token& stop) {
    std::map<const Settings*, Evaluator> evaluators;
    for (const auto& [model, settings] : candidates) {
        if (model != nullptr) evaluators.try_emplace(settings, *settings, stop);
    }
    std::vector<Evaluation> all(candidates.size(), {.fitness = {std::nullopt}});
    const auto plan = [&](std::size_t index, Errands& errands) {
        const Candidate& one = candidates[index];
        const auto done = [&found = all[index], &one](Evaluation evaluation) {
            found = std::move(evaluation);
            if (!one.settings->fitness_function.empty()) found.fitness = {std::nullopt};
        };
        if (one.model != nullptr) evaluators.at(one.settings).plan({one.model, done}, errands);
    };
    run_errands(candidates.size(), plan, crew, stop);
    return all;
}

Evaluation evaluate(const Model& model, const Settings& settings, const std::stop_token& stop) {
    return evaluate_all(std::array{Candidate{&model, &settings}}, {}, stop).front();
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
