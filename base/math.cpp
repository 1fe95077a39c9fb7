#include "base/math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "base/series.h"

namespace phasmid::math {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Taylor coefficients sign^k / (2k + 1).
template <std::size_t N>
constexpr std::array<double, N> over_odd_numbers(double sign) {
    std::array<double, N> terms{};
    double numerator = 1;
    for (std::size_t k = 0; k < N; ++k) {
        terms[k] = numerator / static_cast<double>(2 * k + 1);
        numerator *= sign;
    }
    return terms;
}

/// For 0 <= t <= 1. Halving the angle twice brings it within reach of a short series.
double small_atan(double t) {
    static constexpr auto terms = over_odd_numbers<12>(-1);
    for (int i = 0; i < 2; ++i) t /= 1 + std::sqrt(1 + t * t);
    return 4 * t * series::polynomial(terms, t * t);
}

double whole_power(double base, std::uint64_t exponent) {
    double result = 1;
    for (; exponent != 0; exponent >>= 1U) {
        if ((exponent & 1U) != 0) result *= base;
        base *= base;
    }
    return result;
}

}  // namespace

double sin(double x) {
    return series::sin_cos(x).sin;
}

double cos(double x) {
    return series::sin_cos(x).cos;
}

SinCos sin_cos(double x) {
    const auto [sin, cos] = series::sin_cos(x);
    return {sin, cos};
}

double atan2(double y, double x) {
    const double rise = std::abs(y);
    const double run = std::abs(x);
    if (rise == 0 && run == 0) return 0;
    const double acute = rise <= run ? small_atan(rise / run) : pi / 2 - small_atan(run / rise);
    return std::copysign(x < 0 ? pi - acute : acute, y);
}

double asin(double x) {
    x = std::clamp(x, -1.0, 1.0);
    return atan2(x, std::sqrt((1 - x) * (1 + x)));
}

double exp(double x) {
    return series::exp(x);
}

double log(double x) {
    static constexpr auto terms = over_odd_numbers<12>(1);
    if (!(x > 0)) return x == 0 ? -infinity : not_a_number;
    if (x == infinity) return x;
    int twos = 0;
    double mantissa = std::frexp(x, &twos);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --twos;
    }
    const double s = (mantissa - 1) / (mantissa + 1);
    return twos * series::ln2_head + (2 * s * series::polynomial(terms, s * s) + twos * series::ln2_tail);
}

double tanh(double x) {
    return series::tanh(x);
}

double pow(double base, double exponent) {
    const double size = std::abs(exponent);
    if (size > 1e9 || size != std::floor(size)) return exp(exponent * log(base));
    const double power = whole_power(base, static_cast<std::uint64_t>(size));
    return exponent < 0 ? 1 / power : power;
}

double round_to(double x, int decimals) {
    const double scale = whole_power(10, static_cast<std::uint64_t>(decimals));
    return std::round(x * scale) / scale + 0.0;
}

}  // namespace phasmid::math
