// Three-vectors and 3×3 matrices in four-lane registers, for the inner loops.
//
// These are the vector types of GCC and Clang. Each lane rounds exactly as scalar code would, so results do not
// depend on the instruction set. The fourth lane is kept at zero.
#pragma once

#include <cmath>
#include <cstdint>

#include "base/geometry.h"

namespace phasmid::simd {

using Float4 = float __attribute__((vector_size(16)));
using Mask4 = std::int32_t __attribute__((vector_size(16)));

inline Float4 narrow(const Vec3& v) {
    return Float4{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), 0};
}

inline Vec3 widen(Float4 v) {
    return {v[0], v[1], v[2]};
}

/// As an integer shuffle, which needs no copy of its source on x86.
template <int A, int B, int C, int D>
Float4 shuffle(Float4 v) {
    const auto bits = reinterpret_cast<Mask4>(v);
    return reinterpret_cast<Float4>(__builtin_shufflevector(bits, bits, A, B, C, D));
}

/// One lane in all four.
template <int Lane>
Float4 spread(Float4 v) {
    return shuffle<Lane, Lane, Lane, Lane>(v);
}

inline float dot(Float4 a, Float4 b) {
    const Float4 products = a * b;
    return products[0] + products[1] + products[2];
}

inline float length(Float4 v) {
    return std::sqrt(dot(v, v));
}

inline Float4 cross(Float4 a, Float4 b) {
    return shuffle<1, 2, 0, 3>(a * shuffle<1, 2, 0, 3>(b) - shuffle<1, 2, 0, 3>(a) * b);
}

/// By columns.
struct Matrix {
    Float4 x{};
    Float4 y{};
    Float4 z{};
};

inline Float4 operator*(const Matrix& m, Float4 v) {
    return m.x * spread<0>(v) + m.y * spread<1>(v) + m.z * spread<2>(v);
}

inline Matrix operator*(const Matrix& a, const Matrix& b) {
    return {a * b.x, a * b.y, a * b.z};
}

inline Matrix operator+(const Matrix& a, const Matrix& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Matrix transposed(const Matrix& m) {
    const Float4 xy_low = __builtin_shufflevector(m.x, m.y, 0, 4, 1, 5);
    const Float4 xy_high = __builtin_shufflevector(m.x, m.y, 2, 6, 3, 7);
    return {__builtin_shufflevector(xy_low, m.z, 0, 1, 4, 7), __builtin_shufflevector(xy_low, m.z, 2, 3, 5, 7),
            __builtin_shufflevector(xy_high, m.z, 0, 1, 6, 7)};
}

inline Matrix inverse_of_symmetric(const Matrix& m) {
    const Float4 first = cross(m.y, m.z);
    const float scale = 1 / dot(m.x, first);
    return {first * scale, cross(m.z, m.x) * scale, cross(m.x, m.y) * scale};
}

}  // namespace phasmid::simd
