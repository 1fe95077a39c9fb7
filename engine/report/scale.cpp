#include "engine/report/scale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace phasmid {
namespace {

constexpr double farthest_tick = 1e300;

double tick_step(double span, int about) {
    const double power = std::pow(10, std::floor(std::log10(span / about)));
    const double leading = span / about / power;
    return power * (leading > 7 ? 10 : (leading > 3 ? 5 : (leading > 1.4 ? 2 : 1)));
}

}  // namespace

void Scale::include(double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, std::clamp(value, -farthest_tick, farthest_tick));
    high = std::max(high, std::clamp(value, -farthest_tick, farthest_tick));
}

Scale Scale::rounded(int about) const {
    const double size = std::max(std::abs(low), std::abs(high));
    if (low > high || size < 1 / farthest_tick) return {0, 1};
    if (high - low < 1e-5 * size) return Scale{low - 0.1 * size, high + 0.1 * size}.rounded(about);
    const auto widened = [&](double step) {
        return Scale{std::floor(low / step + 1e-9) * step, std::ceil(high / step - 1e-9) * step};
    };
    // The widening can itself call for a longer step.
    const Scale first = widened(tick_step(high - low, about));
    return widened(tick_step(first.high - first.low, about));
}

std::vector<double> Scale::ticks(int about) const {
    if (low >= high) return {};
    const double step = tick_step(high - low, about);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<double> values;
    for (int i = 0; i <= 3 * about && first + i <= high / step + 1e-9; ++i) values.push_back((first + i) * step + 0.0);
    return values;
}

double Scale::share(double value) const {
    return high > low ? (value - low) / (high - low) : 1;
}

unsigned heat_colour(double share) {
    constexpr auto stops = std::to_array<unsigned>({0x40195E, 0x3B528B, 0x21918C, 0x5EC962, 0xF8E43A});
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    unsigned colour = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double level = std::lerp((stops[below] >> shift) & 255U, (stops[below + 1] >> shift) & 255U,
                                       place - static_cast<double>(below));
        colour |= static_cast<unsigned>(std::lround(level)) << shift;
    }
    return colour;
}

}  // namespace phasmid
