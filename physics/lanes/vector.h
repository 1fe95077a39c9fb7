// Three-vectors and 3×3 matrices, over one number or one in each lane (base/lanes.h).
#pragma once

#include "base/geometry.h"
#include "base/lanes.h"

namespace phasmid {

template <class F>
struct Vector3 {
    F x{};
    F y{};
    F z{};

    F& operator[](int axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
    F operator[](int axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }

    friend Vector3 operator+(const Vector3& a, const Vector3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vector3 operator-(const Vector3& a, const Vector3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vector3 operator-(const Vector3& a) { return {-a.x, -a.y, -a.z}; }
    /// Axis by axis.
    friend Vector3 operator*(const Vector3& a, const Vector3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend Vector3 operator*(const Vector3& a, F scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
    friend Vector3 operator*(F scale, const Vector3& a) { return a * scale; }
    friend Vector3 operator/(const Vector3& a, F scale) { return {a.x / scale, a.y / scale, a.z / scale}; }
    Vector3& operator+=(const Vector3& other) { return *this = *this + other; }
    Vector3& operator-=(const Vector3& other) { return *this = *this - other; }

    friend F dot(const Vector3& a, const Vector3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend F length(const Vector3& a) { return lanes::sqrt(dot(a, a)); }
    friend Vector3 cross(const Vector3& a, const Vector3& b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend Vector3 pick(lanes::Mask<F> mask, const Vector3& a, const Vector3& b) {
        return {mask ? a.x : b.x, mask ? a.y : b.y, mask ? a.z : b.z};
    }

    [[nodiscard]] auto at(int lane) const {
        return Vector3<decltype(lanes::at(x, 0))>{lanes::at(x, lane), lanes::at(y, lane), lanes::at(z, lane)};
    }
    void set(int lane, const auto& value) {
        lanes::set(x, lane, value.x);
        lanes::set(y, lane, value.y);
        lanes::set(z, lane, value.z);
    }
};

/// By columns.
template <class F>
struct Matrix3 {
    Vector3<F> x;
    Vector3<F> y;
    Vector3<F> z;

    friend Vector3<F> operator*(const Matrix3& m, const Vector3<F>& v) { return m.x * v.x + m.y * v.y + m.z * v.z; }
    friend Matrix3 operator*(const Matrix3& a, const Matrix3& b) { return {a * b.x, a * b.y, a * b.z}; }
    friend Matrix3 operator+(const Matrix3& a, const Matrix3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Matrix3 transposed(const Matrix3& m) {
        return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
    }
    friend Matrix3 pick(lanes::Mask<F> mask, const Matrix3& a, const Matrix3& b) {
        return {pick(mask, a.x, b.x), pick(mask, a.y, b.y), pick(mask, a.z, b.z)};
    }
};

template <class F>
struct Symmetric {
    Vector3<F> diagonal;
    Vector3<F> off;  ///< yz, zx and xy.

    /// For a matrix that is known to be symmetric. The compiler drops the sums for its other half.
    static Symmetric of(const Matrix3<F>& m) { return {{m.x.x, m.y.y, m.z.z}, {m.y.z, m.x.z, m.x.y}}; }
    /// `scale` v vᵀ
    static Symmetric outer(const Vector3<F>& v, F scale) {
        const Vector3<F> scaled = v * scale;
        return {scaled * v, {scaled.y * v.z, scaled.z * v.x, scaled.x * v.y}};
    }

    [[nodiscard]] Matrix3<F> whole() const {
        return {{diagonal.x, off.z, off.y}, {off.z, diagonal.y, off.x}, {off.y, off.x, diagonal.z}};
    }
    [[nodiscard]] Symmetric plus_diagonal(F value) const { return {diagonal + Vector3<F>{value, value, value}, off}; }
    [[nodiscard]] F trace() const { return diagonal.x + diagonal.y + diagonal.z; }
    [[nodiscard]] Symmetric inverse() const {
        const Matrix3<F> m = whole();
        const Vector3<F> first = cross(m.y, m.z);
        const F scale = 1 / dot(m.x, first);
        return of({first * scale, cross(m.z, m.x) * scale, cross(m.x, m.y) * scale});
    }

    friend Vector3<F> operator*(const Symmetric& m, const Vector3<F>& v) { return m.whole() * v; }
    friend Symmetric operator+(const Symmetric& a, const Symmetric& b) {
        return {a.diagonal + b.diagonal, a.off + b.off};
    }
    friend Symmetric operator-(const Symmetric& a, const Symmetric& b) {
        return {a.diagonal - b.diagonal, a.off - b.off};
    }
    friend Symmetric pick(lanes::Mask<F> mask, const Symmetric& a, const Symmetric& b) {
        return {pick(mask, a.diagonal, b.diagonal), pick(mask, a.off, b.off)};
    }
};

using Float3 = Vector3<float>;
using Double3 = Vector3<double>;

template <class Number = float>
Vector3<Number> from_vec(const Vec3& v) {
    return {static_cast<Number>(v.x), static_cast<Number>(v.y), static_cast<Number>(v.z)};
}

template <class Number = float>
Matrix3<Number> from_frame(const Frame& m) {
    return {from_vec<Number>(m[0]), from_vec<Number>(m[1]), from_vec<Number>(m[2])};
}

template <class Number>
Vec3 to_vec(const Vector3<Number>& v) {
    return {v.x, v.y, v.z};
}

template <class Number>
Frame to_frame(const Matrix3<Number>& m) {
    return {to_vec(m.x), to_vec(m.y), to_vec(m.z)};
}

}  // namespace phasmid
