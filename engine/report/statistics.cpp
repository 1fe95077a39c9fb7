#include "engine/report/statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace phasmid {
namespace {

constexpr std::size_t largest_exact_sample = 8;

double quantile(const std::vector<double>& sorted, double share) {
    if (sorted.empty()) return std::numeric_limits<double>::quiet_NaN();
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const double beyond = place - static_cast<double>(below);
    return beyond == 0 ? sorted[below] : sorted[below] + beyond * (sorted[below + 1] - sorted[below]);
}

/// P(U <= u). The number of orderings with each U is a coefficient of the Gaussian binomial, which is the product of
/// (1 - q^(n + i)) / (1 - q^i) for i from 1 to m.
double exact_tail(std::size_t m, std::size_t n, std::size_t u) {
    std::vector<double> ways(u + 1);
    ways[0] = 1;
    double orderings = 1;
    for (std::size_t i = 1; i <= m; ++i) {
        for (std::size_t k = u; k >= n + i; --k) ways[k] -= ways[k - n - i];
        for (std::size_t k = i; k <= u; ++k) ways[k] += ways[k - i];
        orderings = orderings * static_cast<double>(n + i) / static_cast<double>(i);
    }
    return std::accumulate(ways.begin(), ways.end(), 0.0) / orderings;
}

/// Likewise. `ties` is the sum of t³ - t over each group of t equal values.
double normal_tail(double m, double n, double u, double ties) {
    const double all = m + n;
    const double variance = m * n / 12 * (all + 1 - ties / (all * (all - 1)));
    return variance > 0 ? 0.5 * std::erfc((m * n / 2 - u - 0.5) / std::sqrt(2 * variance)) : 1;
}

}  // namespace

Quartiles quartiles_of(std::vector<double> values) {
    std::ranges::sort(values);
    return {quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)};
}

RankTest mann_whitney(std::span<const double> first, std::span<const double> second) {
    assert(!first.empty() && !second.empty());
    std::map<double, std::pair<double, double>> counts;
    for (const double value : first) ++counts[value].first;
    for (const double value : second) ++counts[value].second;

    RankTest test;
    double ties = 0;
    double second_below = 0;
    for (const auto& [value, count] : counts) {
        test.u += count.first * (second_below + count.second / 2);
        second_below += count.second;
        const double equal = count.first + count.second;
        ties += equal * equal * equal - equal;
    }
    const std::size_t m = std::min(first.size(), second.size());
    const std::size_t n = std::max(first.size(), second.size());
    const auto pairs = static_cast<double>(m * n);
    const double lesser = std::min(test.u, pairs - test.u);
    test.is_exact = ties == 0 && m <= largest_exact_sample;
    const double tail = test.is_exact ? exact_tail(m, n, static_cast<std::size_t>(lesser))
                                      : normal_tail(static_cast<double>(m), static_cast<double>(n), lesser, ties);
    test.p = std::min(1.0, 2 * tail);
    test.superiority = test.u / pairs;
    return test;
}

std::vector<double> holm(std::span<const double> p_values) {
    std::vector<std::size_t> order(p_values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return p_values[i]; });
    std::vector<double> corrected(order.size());
    double highest = 0;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        highest = std::max(highest, static_cast<double>(order.size() - rank) * p_values[order[rank]]);
        corrected[order[rank]] = std::min(1.0, highest);
    }
    return corrected;
}

}  // namespace phasmid
