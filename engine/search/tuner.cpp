#include "engine/search/tuner.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/math.h"

namespace phasmid {
namespace {

constexpr std::size_t state_head = 3;
constexpr std::size_t state_per_axis = 4;

/// Genes have three decimals, so less would change nothing.
constexpr Interval step_range{0.002, 1};

/// Hansen's defaults, with the variances learning faster, as a diagonal allows.
struct Rates {
    Rates(double n, std::size_t parents) {
        for (std::size_t i = 0; i < parents; ++i)
            weights.push_back(math::log(static_cast<double>(parents) + 0.5) - math::log(static_cast<double>(i + 1)));
        const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (double& weight : weights) weight /= sum;
        mass = 1 / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
        step_path = (mass + 2) / (n + mass + 5);
        damping = 1 + 2 * std::max(0.0, std::sqrt((mass - 1) / (n + 1)) - 1) + step_path;
        variance_path = 4 / (n + 4);
        rank_one = (n + 2) / 3 * 2 / ((n + 1.3) * (n + 1.3) + mass);
        rank_many = std::min(1 - rank_one, (n + 2) / 3 * 2 * (mass - 2 + 1 / mass) / ((n + 2) * (n + 2) + mass));
    }

    std::vector<double> weights;  ///< Of the better half, best first.
    double mass;                  ///< How many equal weights those are worth.
    double step_path;
    double damping;
    double variance_path;
    double rank_one;
    double rank_many;
};

}  // namespace

std::optional<Tuner> Tuner::start(Individual pattern, const VariationSettings& variation, double step, Rng rng) {
    Tuner tuner;
    for (const Number& number : numbers_of(pattern.genotype, variation)) tuner.axes_.push_back({number});
    if (tuner.axes_.empty()) return std::nullopt;
    tuner.pattern_ = std::move(pattern);
    tuner.seed_ = rng.below(1U << 30U);
    tuner.step_ = std::clamp(step, step_range.low, step_range.high);
    return tuner;
}

std::optional<Tuner> Tuner::restore(Individual pattern, const VariationSettings& variation,
                                    std::span<const double> state) {
    std::optional<Tuner> tuner = start(std::move(pattern), variation, 0, Rng{0});
    if (!tuner || state.size() != state_head + state_per_axis * tuner->axes_.size()) return std::nullopt;
    auto next = state.begin();
    tuner->seed_ = static_cast<int>(std::clamp(*next++, 0.0, 2e9));
    tuner->batches_ = static_cast<int>(std::clamp(*next++, 0.0, 2e9));
    tuner->step_ = *next++;
    for (Axis& axis : tuner->axes_) {
        for (double* number : {&axis.mean.value, &axis.variance, &axis.step_path, &axis.variance_path})
            *number = *next++;
        if (axis.variance <= 0) return std::nullopt;
    }
    return tuner;
}

std::vector<double> Tuner::state() const {
    std::vector<double> state{static_cast<double>(seed_), static_cast<double>(batches_), step_};
    for (const Axis& axis : axes_)
        state.insert(state.end(), {axis.mean.value, axis.variance, axis.step_path, axis.variance_path});
    return state;
}

double Tuner::spread() const {
    double sum = 0;
    for (const Axis& axis : axes_) sum += axis.variance;
    return step_ * std::sqrt(sum / static_cast<double>(axes_.size()));
}

std::vector<double> Tuner::draw(std::size_t child) const {
    Rng rng = Rng(seed_).fork(batches_).fork(child);
    std::vector<double> normals(axes_.size());
    if (child > 0) std::ranges::generate(normals, [&] { return rng.normal(); });
    return normals;
}

std::vector<Recipe> Tuner::ask(int count) const {
    std::vector<Recipe> batch;
    for (int child = 0; child < count; ++child) {
        std::vector<double> numbers = draw(child);
        for (std::size_t i = 0; i < axes_.size(); ++i) {
            const Axis& axis = axes_[i];
            numbers[i] = axis.mean.value + axis.mean.scale * step_ * std::sqrt(axis.variance) * numbers[i];
        }
        batch.push_back({.parent = pattern_, .numbers = std::move(numbers)});
    }
    return batch;
}

void Tuner::tell(std::span<const Individual> children) {
    std::vector<std::size_t> order(children.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t child) { return children[child].fitness; });
    const auto n = static_cast<double>(axes_.size());
    const Rates rates{n, children.size() / 2};
    std::vector<double> shifts(axes_.size());
    std::vector<double> squares(axes_.size());
    for (std::size_t rank = 0; rank < rates.weights.size(); ++rank) {
        const std::vector<double> normals = draw(order[rank]);
        for (std::size_t i = 0; i < axes_.size(); ++i) {
            shifts[i] += rates.weights[rank] * normals[i];
            squares[i] += rates.weights[rank] * normals[i] * normals[i];
        }
    }

    const auto fade = [&](double& path, double rate, double shift) {
        path = (1 - rate) * path + std::sqrt(rate * (2 - rate) * rates.mass) * shift;
    };
    double path_squared = 0;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        auto& [mean, variance, step_path, variance_path] = axes_[i];
        const double shift = std::sqrt(variance) * shifts[i];
        mean.value = std::clamp(mean.value + mean.scale * step_ * shift, mean.range.low, mean.range.high);
        fade(step_path, rates.step_path, shifts[i]);
        fade(variance_path, rates.variance_path, shift);
        variance +=
            rates.rank_one * (variance_path * variance_path - variance) + rates.rank_many * variance * (squares[i] - 1);
        variance = std::clamp(variance, 1e-4, 1e2);
        path_squared += step_path * step_path;
    }
    // A path that is longer than chance would make it asks for longer steps.
    const double by_chance = std::sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));
    step_ *= math::exp(rates.step_path / rates.damping * (std::sqrt(path_squared) / by_chance - 1));
    step_ = std::clamp(step_, step_range.low, step_range.high);
    ++batches_;
}

}  // namespace phasmid
