#include "base/math.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace phasmid::math {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// Constants split into a head with trailing zero bits, whose small multiples are exact, and the remainder.
constexpr double half_pi_head = 0x1.921fb544p0;
constexpr double half_pi_tail = 0x1.0b4611a626331p-34;
constexpr double ln2_head = 0x1.62e42feep-1;
constexpr double ln2_tail = 0x1.a39ef35793c76p-33;

/// Taylor coefficients sign^k / (first + stride * k)!.
template <std::size_t N>
constexpr std::array<double, N> over_factorials(int first, int stride, double sign) {
    std::array<double, N> terms{};
    double factorial = 1;
    double numerator = 1;
    int n = 0;
    for (std::size_t k = 0; k < N; ++k) {
        while (n < first + stride * static_cast<int>(k)) factorial *= ++n;
        terms[k] = numerator / factorial;
        numerator *= sign;
    }
    return terms;
}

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

/// Horner's rule on the even and the odd terms side by side, which halves the chain of dependent operations.
template <std::size_t N>
double polynomial(const std::array<double, N>& terms, double x) {
    static_assert(N % 2 == 0);
    const double square = x * x;
    double even = terms[N - 2];
    double odd = terms[N - 1];
#pragma GCC unroll 16
    for (std::size_t k = N - 2; k > 0; k -= 2) {
        even = even * square + terms[k - 2];
        odd = odd * square + terms[k - 1];
    }
    return even + odd * x;
}

/// For |x| < 2^51.
double nearest_integer(double x) {
    constexpr double shift = 0x1.8p52;
    return (x + shift) - shift;
}

constexpr auto sin_terms = over_factorials<8>(1, 2, -1);
constexpr auto cos_terms = over_factorials<10>(0, 2, -1);

/// sin(x + quarters * pi/2).
double shifted_sin(double x, int quarters) {
    if (!(std::abs(x) < 1e6)) {
        if (!std::isfinite(x)) return not_a_number;
        x = std::fmod(x, 2 * pi);
    }
    const double turns = nearest_integer(x * (2 / pi));
    const double r = (x - turns * half_pi_head) - turns * half_pi_tail;
    const auto quadrant = static_cast<unsigned>(static_cast<int>(turns) + quarters);
    const double value = (quadrant & 1U) != 0 ? polynomial(cos_terms, r * r) : r * polynomial(sin_terms, r * r);
    return (quadrant & 2U) != 0 ? -value : value;
}

/// For 0 <= t <= 1. Halving the angle twice brings it within reach of a short series.
double small_atan(double t) {
    static constexpr auto terms = over_odd_numbers<12>(-1);
    for (int i = 0; i < 2; ++i) t /= 1 + std::sqrt(1 + t * t);
    return 4 * t * polynomial(terms, t * t);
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
    return shifted_sin(x, 0);
}

double cos(double x) {
    return shifted_sin(x, 1);
}

SinCos sin_cos(double x) {
    if (!(std::abs(x) < 0.78)) return {sin(x), cos(x)};
    return {x * polynomial(sin_terms, x * x), polynomial(cos_terms, x * x)};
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
    static constexpr auto terms = over_factorials<14>(0, 1, 1);
    if (!(x < 709)) return x * infinity;
    if (x < -708) return 0;
    const double twos = nearest_integer(x * std::numbers::log2e);
    const double r = (x - twos * ln2_head) - twos * ln2_tail;
    const auto exponent_bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(twos) + 1023) << 52U;
    return polynomial(terms, r) * std::bit_cast<double>(exponent_bits);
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
    return twos * ln2_head + (2 * s * polynomial(terms, s * s) + twos * ln2_tail);
}

double tanh(double x) {
    const double decay = exp(-2 * std::abs(x));
    return std::copysign((1 - decay) / (1 + decay), x);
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
