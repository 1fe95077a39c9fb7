// Sums that are written once, over a type F: one number, or a vector of GCC and Clang with a number in each lane.
//
// Each lane rounds exactly as the one number would, so the width changes no result. Such code does not branch on a
// value: it works out both sides, and `mask ? a : b` picks by lane. A lane that is not in use may hold anything, even
// NaN, so it is left out by picking, and never by multiplying with 0.
//
// Only a kernel (instructions.h) may give F a vector type, and it must leave the linker no function to share with other
// files, or the whole program could end up with its instructions. A test makes sure of that.
#pragma once

#include <cmath>
#include <type_traits>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif
#ifdef __x86_64__
#ifdef __AVX__
#include <immintrin.h>
#else
#include <emmintrin.h>
#endif
#endif

namespace phasmid::lanes {

template <class Number, int Width>
struct VectorOf {
    using Type [[gnu::vector_size(sizeof(Number) * Width)]] = Number;
};

template <class Number>
struct VectorOf<Number, 1> {
    using Type = Number;
};

template <class Number, int Width>
using Of = typename VectorOf<Number, Width>::Type;

template <class F>
concept Scalar = std::is_arithmetic_v<F>;

/// A `bool`, or a vector with all the bits of a lane set or none.
template <class F>
using Mask = decltype(F{} < F{});

/// The number in every lane.
template <class F>
F all(auto number) {
    return number - F{};
}

template <class F>
auto at(const F& value, [[maybe_unused]] int lane) {
    if constexpr (Scalar<F>) {
        return value;
    } else {
        return value[lane];
    }
}

template <class F>
void set(F& value, [[maybe_unused]] int lane, auto number) {
    if constexpr (Scalar<F>) {
        value = number;
    } else {
        value[lane] = number;
    }
}

template <class F>
inline constexpr int width = sizeof(F) / sizeof(at(F{}, 0));

template <Scalar F>
inline constexpr int width<F> = 1;

/// Bit i is lane i of the mask.
template <class M>
unsigned bits_of(M mask) {
    [[maybe_unused]] constexpr bool is_narrow = sizeof(at(mask, 0)) == 4;
#ifdef __AVX512DQ__
    if constexpr (sizeof(M) == 64)
        return is_narrow ? _mm512_movepi32_mask(__m512i(mask)) : _mm512_movepi64_mask(__m512i(mask));
#endif
#ifdef __AVX__
    if constexpr (sizeof(M) == 32)
        return is_narrow ? _mm256_movemask_ps(__m256(mask)) : _mm256_movemask_pd(__m256d(mask));
#endif
#ifdef __x86_64__
    if constexpr (sizeof(M) == 16) return is_narrow ? _mm_movemask_ps(__m128(mask)) : _mm_movemask_pd(__m128d(mask));
#endif
#ifdef __wasm_simd128__
    if constexpr (sizeof(M) == 16)
        return is_narrow ? wasm_i32x4_bitmask(v128_t(mask)) : wasm_i64x2_bitmask(v128_t(mask));
#endif
    unsigned bits = 0;
    for (int lane = 0; lane < width<M>; ++lane) bits |= at(mask, lane) ? 1U << lane : 0;
    return bits;
}

template <class M>
bool any(M mask) {
    return bits_of(mask) != 0;
}

/// Calls `work` with each lane that is set, for what cannot be done in all at once.
template <class M>
void for_each(M mask, const auto& work) {
    for (unsigned bits = bits_of(mask); bits != 0; bits &= bits - 1) work(__builtin_ctz(bits));
}

/// These two give `b` if either is NaN.
template <class F>
F min(F a, std::type_identity_t<F> b) {
    return a < b ? a : b;
}

template <class F>
F max(F a, std::type_identity_t<F> b) {
    return a > b ? a : b;
}

/// Within ± `size`.
template <class F>
F limit(F value, std::type_identity_t<F> size) {
    return max(-size, min(value, size));
}

template <class F>
F abs(F value) {
    if constexpr (Scalar<F>) {
        return std::abs(value);
    } else {
        return F(Mask<F>(value) & ~Mask<F>(-F{}));
    }
}

template <class F>
F copysign(F size, std::type_identity_t<F> sign) {
    if constexpr (Scalar<F>) {
        return std::copysign(size, sign);
    } else {
        return F(Mask<F>(abs(size)) | (Mask<F>(sign) & Mask<F>(-F{})));
    }
}

/// The compiler makes one instruction of the loop.
template <class F>
F sqrt(F value) {
    F root{};
#pragma GCC unroll 16
    for (int lane = 0; lane < width<F>; ++lane) set(root, lane, std::sqrt(at(value, lane)));
    return root;
}

}  // namespace phasmid::lanes
