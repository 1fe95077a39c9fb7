// A rigid body: parts that are welded together, or an object.
#pragma once

#include "physics/lanes/vector.h"

namespace phasmid::block {

/// 0 for what is below 1e-12. A body at rest would otherwise sink into denormal numbers, which are slow, and slow
/// down every lane. It also makes 0 of -0.
template <class F>
Vector3<F> flushed(const Vector3<F>& v) {
    const auto flush = [](F value) { return lanes::abs(value) < 1e-12F ? F{} : value; };
    return {flush(v.x), flush(v.y), flush(v.z)};
}

template <class F>
struct Motion {
    Vector3<F> velocity;
    Vector3<F> spin;

    /// `arm` goes from the centre to the point.
    [[nodiscard]] Vector3<F> velocity_at(const Vector3<F>& arm) const { return velocity + cross(spin, arm); }

    friend Motion operator+(const Motion& a, const Motion& b) { return {a.velocity + b.velocity, a.spin + b.spin}; }
    friend Motion operator-(const Motion& a, const Motion& b) { return {a.velocity - b.velocity, a.spin - b.spin}; }
    friend Motion pick(lanes::Mask<F> mask, const Motion& a, const Motion& b) {
        return {pick(mask, a.velocity, b.velocity), pick(mask, a.spin, b.spin)};
    }
};

/// How readily a link moves, in the world's axes. What is fixed in the world has 0 for all.
template <class F>
struct Lightness {
    F inverse_mass{};
    Symmetric<F> inverse_inertia;

    /// What comes of an impulse at the centre, and an angular one.
    [[nodiscard]] Motion<F> answer(const Vector3<F>& impulse, const Vector3<F>& twist) const {
        return {impulse * inverse_mass, inverse_inertia * twist};
    }

    /// I⁻¹ [r]: the spin that comes of a unit impulse along each axis, at the end of the arm r.
    [[nodiscard]] Matrix3<F> lever(const Vector3<F>& r) const {
        const Matrix3<F> m = inverse_inertia.whole();
        return {m.y * r.z - m.z * r.y, m.z * r.x - m.x * r.z, m.x * r.y - m.y * r.x};
    }

    /// E / m - [r] I⁻¹ [r]: the velocity that comes of it there.
    [[nodiscard]] Symmetric<F> response(const Vector3<F>& r) const {
        const Matrix3<F> spin = lever(r);
        return Symmetric<F>::of({cross(spin.x, r), cross(spin.y, r), cross(spin.z, r)}).plus_diagonal(inverse_mass);
    }

    friend Lightness pick(lanes::Mask<F> mask, const Lightness& a, const Lightness& b) {
        return {mask ? a.inverse_mass : b.inverse_mass, pick(mask, a.inverse_inertia, b.inverse_inertia)};
    }
};

/// Its own frame is that of its principal axes, at its centre of mass. All but its moments are in the world's frame.
template <class F>
struct LinkOf {
    Motion<F> motion;
    Lightness<F> lightness;
    Vector3<F> centre;
    Vector3<F> unspent;  ///< Movement too small to change `centre` yet.
    Matrix3<F> axes;
    Vector3<F> turn;  ///< These two are the axes as a unit quaternion.
    F turn_w{};
    Vector3<F> moments;  ///< Of inertia, about its own axes.
    Vector3<F> inverse_moments;

    [[nodiscard]] Vector3<F> world_point(const Vector3<F>& local) const { return centre + axes * local; }
    [[nodiscard]] Vector3<F> velocity_at(const Vector3<F>& point) const { return motion.velocity_at(point - centre); }

    void push(const Vector3<F>& impulse, const Vector3<F>& twist) {
        motion = motion + lightness.answer(impulse, twist);
    }

    /// From a quaternion that need not have unit length.
    void orient(const Vector3<F>& v, F w) {
        // R = 1 + s w [v]× + s [v]×², with s = 2 / |q|².
        const F size = dot(v, v) + w * w;
        const F s = 2 / size;
        const Matrix3<F> even = Symmetric<F>::outer(v, s).plus_diagonal(s * w * w - 1).whole();
        const Vector3<F> odd = v * (s * w);
        axes = {{even.x.x, even.x.y + odd.z, even.x.z - odd.y},
                {even.y.x - odd.z, even.y.y, even.y.z + odd.x},
                {even.z.x + odd.y, even.z.y - odd.x, even.z.z}};
        const F to_unit = lanes::sqrt(0.5F * s);
        turn = v * to_unit;
        turn_w = w * to_unit;
        lightness.inverse_inertia = Symmetric<F>::outer(axes.x, inverse_moments.x) +
                                    Symmetric<F>::outer(axes.y, inverse_moments.y) +
                                    Symmetric<F>::outer(axes.z, inverse_moments.z);
    }

    /// Moves it on by `dt`, keeping its angular momentum exactly. Bullet keeps the angular velocity instead, which
    /// would let a flailing creature spin itself up in a vacuum.
    void advance(F dt) {
        // Turn by the spin at half step, from Euler's equations. The spin at the start would add energy.
        const Vector3<F> spin = transposed(axes) * motion.spin;
        const Vector3<F> local_momentum = moments * spin;
        const Vector3<F> momentum = axes * local_momentum;
        const Vector3<F> half = (spin + inverse_moments * cross(local_momentum, spin) * (0.5F * dt)) * (0.5F * dt);
        const Vector3<F> tangent = half * (1 + dot(half, half) * (1.F / 3));  // tan, by its series
        // The quaternion times (tangent, 1).
        orient(flushed(turn + tangent * turn_w + cross(turn, tangent)), turn_w - dot(turn, tangent));
        motion = {flushed(motion.velocity), flushed(lightness.inverse_inertia * momentum)};

        const Vector3<F> move = motion.velocity * dt + unspent;
        const Vector3<F> to = centre + move;
        unspent = move - (to - centre);
        centre = to;
    }
};

using Link = LinkOf<float>;

/// At rest. With a mass of 0 it is fixed. `inertia` is in the world's axes.
[[nodiscard]] Link make_link(double mass, const Vec3& centre, const Frame& inertia);

/// With the bits that `centre` cannot hold.
[[nodiscard]] inline Vec3 exact_centre(const Link& link) {
    return to_vec(link.centre) + to_vec(link.unspent);
}
void set_centre(Link& link, const Vec3& exact);
void set_axes(Link& link, const Frame& axes);

[[nodiscard]] Float3 local_direction(const Link& link, const Vec3& direction);
[[nodiscard]] Float3 local_point(const Link& link, const Vec3& point);

/// At most this much velocity, at a point in its own frame, comes of a unit impulse there.
[[nodiscard]] float mobility(const Link& link, const Float3& point);

}  // namespace phasmid::block
