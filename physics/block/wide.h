// Eight numbers in one register, to do the same sums for eight links, or for both sides of four hinges, at once.
//
// Each lane rounds exactly as scalar code would, so the results are the same with and without AVX.
#pragma once

#include <array>

#include "physics/block/simd.h"
#include "physics/settings.h"

namespace phasmid::wide {

using simd::Float4;
using Float8 = float __attribute__((vector_size(32)));
using Double8 = double __attribute__((vector_size(64)));

inline constexpr int lanes = 8;

// `run` calls a function with the best instructions that this processor has. GCC inlines all that the function
// calls, so no vector is ever passed between code that has AVX and code that has not.
#if defined(__x86_64__) && !defined(__clang__)
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] void run_with_avx2(const Work& work) {
    work();
}

template <class Work>
void run(Instructions instructions, const Work& work) {
    if (instructions == Instructions::best && __builtin_cpu_supports("avx2")) return run_with_avx2(work);
    work();
}
#else
template <class Work>
void run(Instructions /*instructions*/, const Work& work) {
    work();
}
#endif

inline Float8 all(float value) {
    return Float8{value, value, value, value, value, value, value, value};
}

inline Float8 join(Float4 low, Float4 high) {
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

inline Float4 low(Float8 v) {
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
}

inline Float4 high(Float8 v) {
    return __builtin_shufflevector(v, v, 4, 5, 6, 7);
}

/// With its halves exchanged.
inline Float8 swapped(Float8 v) {
    return __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3);
}

inline Float8 min(Float8 a, Float8 b) {
    return a < b ? a : b;
}

inline Float8 max(Float8 a, Float8 b) {
    return a > b ? a : b;
}

inline Float8 abs(Float8 v) {
    return max(v, -v);
}

/// Within ± `size`.
inline Float8 limit(Float8 v, Float8 size) {
    return max(-size, min(v, size));
}

inline Float8 sqrt(Float8 v) {
    Float8 root;
    for (int i = 0; i < lanes; ++i) root[i] = std::sqrt(v[i]);
    return root;
}

/// To within 2e-7 rad.
inline Float8 atan2(Float8 y, Float8 x) {
    constexpr float half_turn = 3.14159265F;
    const Float8 rise = abs(y);
    const Float8 run = abs(x);
    const Float8 small = min(rise, run);
    const Float8 large = max(max(rise, run), all(1e-20F));
    // Past 22.5°, measure from the diagonal, so that eight terms of the Taylor series are enough.
    const auto is_wide = small > 0.41421356F * large;
    const Float8 t = (is_wide ? small - large : small) / (is_wide ? small + large : large);
    const Float8 t2 = t * t;
    const Float8 t4 = t2 * t2;
    const Float8 early = (1 - t2 * (1.F / 3)) + t4 * (1.F / 5 - t2 * (1.F / 7));
    const Float8 late = (1.F / 9 - t2 * (1.F / 11)) + t4 * (1.F / 13 - t2 * (1.F / 15));
    Float8 angle = t * (early + t4 * t4 * late);
    angle = is_wide ? angle + half_turn / 4 : angle;
    angle = rise > run ? half_turn / 2 - angle : angle;
    angle = x < 0 ? half_turn - angle : angle;
    return y < 0 ? -angle : angle;
}

/// Eight three-vectors, one in each lane.
struct alignas(32) Vector {
    Float8 x{};
    Float8 y{};
    Float8 z{};

    [[nodiscard]] Float4 get(int lane) const { return Float4{x[lane], y[lane], z[lane], 0}; }
    void set(int lane, Float4 v) {
        x[lane] = v[0];
        y[lane] = v[1];
        z[lane] = v[2];
    }
};

inline Vector operator+(const Vector& a, const Vector& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vector operator-(const Vector& a, const Vector& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vector operator*(const Vector& a, const Vector& b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

inline Vector operator*(const Vector& v, Float8 scale) {
    return {v.x * scale, v.y * scale, v.z * scale};
}

inline Vector operator*(const Vector& v, float scale) {
    return v * all(scale);
}

inline Float8 dot(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vector cross(const Vector& a, const Vector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vector swapped(const Vector& v) {
    return {swapped(v.x), swapped(v.y), swapped(v.z)};
}

/// Eight 3×3 matrices, by columns.
struct Matrix {
    Vector x;
    Vector y;
    Vector z;
};

inline Vector operator*(const Matrix& m, const Vector& v) {
    return m.x * v.x + m.y * v.y + m.z * v.z;
}

inline Matrix operator*(const Matrix& a, const Matrix& b) {
    return {a * b.x, a * b.y, a * b.z};
}

inline Matrix operator+(const Matrix& a, const Matrix& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Matrix operator-(const Matrix& a, const Matrix& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Matrix swapped(const Matrix& m) {
    return {swapped(m.x), swapped(m.y), swapped(m.z)};
}

inline Matrix transposed(const Matrix& m) {
    return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

/// For a matrix that is known to be symmetric. The compiler then drops the sums for its other half.
inline Matrix symmetric(const Matrix& m) {
    return {m.x, {m.x.y, m.y.y, m.y.z}, {m.x.z, m.y.z, m.z.z}};
}

inline Matrix plus_diagonal(Matrix m, Float8 value) {
    m.x.x += value;
    m.y.y += value;
    m.z.z += value;
    return m;
}

/// `scale` v vᵀ
inline Matrix outer(const Vector& v, Float8 scale) {
    const Vector scaled = v * scale;
    return symmetric({scaled * v.x, scaled * v.y, scaled * v.z});
}

inline Matrix inverse_of_symmetric(const Matrix& m) {
    const Vector first = cross(m.y, m.z);
    const Float8 scale = 1 / dot(m.x, first);
    return symmetric({first * scale, cross(m.z, m.x) * scale, cross(m.x, m.y) * scale});
}

/// The same eight vectors the other way round: element i holds lane i as a `Float4`, and then lane i + 4.
using Pairs = std::array<Float8, 4>;

inline Pairs transposed(const Pairs& p) {
    const Float8 ab_low = __builtin_shufflevector(p[0], p[1], 0, 8, 1, 9, 4, 12, 5, 13);
    const Float8 ab_high = __builtin_shufflevector(p[0], p[1], 2, 10, 3, 11, 6, 14, 7, 15);
    const Float8 cd_low = __builtin_shufflevector(p[2], p[3], 0, 8, 1, 9, 4, 12, 5, 13);
    const Float8 cd_high = __builtin_shufflevector(p[2], p[3], 2, 10, 3, 11, 6, 14, 7, 15);
    return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(ab_low, cd_low, 2, 3, 10, 11, 6, 7, 14, 15),
            __builtin_shufflevector(ab_high, cd_high, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(ab_high, cd_high, 2, 3, 10, 11, 6, 7, 14, 15)};
}

inline Pairs to_pairs(const Vector& v) {
    return transposed(Pairs{v.x, v.y, v.z, Float8{}});
}

inline Vector from_pairs(const Pairs& pairs) {
    const Pairs rows = transposed(pairs);
    return {rows[0], rows[1], rows[2]};
}

/// `read(lane)` gives each lane's `Float4`.
template <class Read>
Vector gather(const Read& read) {
    return from_pairs({join(read(0), read(4)), join(read(1), read(5)), join(read(2), read(6)), join(read(3), read(7))});
}

/// `read(lane)` gives each lane's `simd::Matrix`.
template <class Read>
Matrix gather_matrix(const Read& read) {
    return {gather([&](int lane) { return read(lane).x; }), gather([&](int lane) { return read(lane).y; }),
            gather([&](int lane) { return read(lane).z; })};
}

/// Calls `write(lane, value)` with each lane's `Float4`.
template <class Write>
void scatter(const Vector& v, const Write& write) {
    const Pairs pairs = to_pairs(v);
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
        write(i, low(pairs[i]));
        write(i + 4, high(pairs[i]));
    }
}

}  // namespace phasmid::wide
