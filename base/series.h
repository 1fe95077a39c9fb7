// The sine and the exponential of math.h, over one double or a vector of them (lanes.h), with the same bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "base/lanes.h"
#include "base/math.h"

namespace phasmid::series {

// Constants split into a head with trailing zero bits, whose small multiples are exact, and the remainder.
inline constexpr double half_pi_head = 0x1.921fb544p0;
inline constexpr double half_pi_tail = 0x1.0b4611a626331p-34;
inline constexpr double ln2_head = 0x1.62e42feep-1;
inline constexpr double ln2_tail = 0x1.a39ef35793c76p-33;

/// Added to a number below 2^51, it rounds that to a whole one, which is then in the lowest bits of the sum.
inline constexpr double rounder = 0x1.8p52;

/// Taylor coefficients sign^k / (first + stride * k)!.
template <std::size_t N>
consteval std::array<double, N> over_factorials(int first, int stride, double sign) {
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

inline constexpr auto sin_terms = over_factorials<8>(1, 2, -1);
inline constexpr auto cos_terms = over_factorials<10>(0, 2, -1);
inline constexpr auto exp_terms = over_factorials<14>(0, 1, 1);

/// Horner's rule on the even and the odd terms side by side, which halves the chain of dependent operations.
template <class F, std::size_t N>
F polynomial(const std::array<double, N>& terms, F x) {
    static_assert(N % 2 == 0);
    const F square = x * x;
    F even = lanes::all<F>(terms[N - 2]);
    F odd = lanes::all<F>(terms[N - 1]);
#pragma GCC unroll 16
    for (std::size_t k = N - 2; k > 0; k -= 2) {
        even = even * square + terms[k - 2];
        odd = odd * square + terms[k - 1];
    }
    return even + odd * x;
}

template <class F>
auto bits_in(F value) {
    return std::bit_cast<lanes::Of<std::uint64_t, lanes::width<F>>>(value);
}

template <class F>
struct SinCos {
    F sin;
    F cos;
};

template <class F>
SinCos<F> sin_cos(F x) {
    if (!lanes::any(!(lanes::abs(x) < 0.78))) return {x * polynomial(sin_terms, x * x), polynomial(cos_terms, x * x)};
    lanes::for_each(!(lanes::abs(x) < 1e6),
                    [&](int lane) { lanes::set(x, lane, std::fmod(lanes::at(x, lane), 2 * math::pi)); });
    const F rounded = x * (2 / math::pi) + rounder;
    const F turns = rounded - rounder;
    const F r = (x - turns * half_pi_head) - turns * half_pi_tail;
    const F sin = r * polynomial(sin_terms, r * r);
    const F cos = polynomial(cos_terms, r * r);
    const auto quadrant = bits_in(rounded);
    const auto is_odd = (quadrant & 1U) != 0;
    const auto with_sign = [](F value, auto bits) { return std::bit_cast<F>(bits_in(value) ^ ((bits & 2U) << 62U)); };
    return {with_sign(is_odd ? cos : sin, quadrant), with_sign(is_odd ? sin : cos, quadrant + 1U)};
}

template <class F>
F exp(F x) {
    const F rounded = x * std::numbers::log2e + rounder;
    const F twos = rounded - rounder;
    const F r = (x - twos * ln2_head) - twos * ln2_tail;
    const F value = polynomial(exp_terms, r) * std::bit_cast<F>((bits_in(rounded) + 1023U) << 52U);
    return x < 709 ? (x < -708 ? F{} : value) : x * std::numeric_limits<double>::infinity();
}

template <class F>
F tanh(F x) {
    const F decay = exp(-2 * lanes::abs(x));
    return lanes::copysign((1 - decay) / (1 + decay), x);
}

}  // namespace phasmid::series
