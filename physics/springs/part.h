// A point mass with a frame, and what gravity, water and the ground do to it.
#pragma once

#include "base/series.h"
#include "physics/lanes/vector.h"

namespace phasmid::springs {

/// As `frame_from_angles`.
template <class F>
Matrix3<F> frame_from(const series::SinCos<F>& x, const series::SinCos<F>& y, const series::SinCos<F>& z) {
    const Vector3<F> left{-z.sin, z.cos, F{}};
    const Vector3<F> up{-z.cos * y.sin, -z.sin * y.sin, y.cos};
    return {{z.cos * y.cos, z.sin * y.cos, y.sin}, x.cos * left + x.sin * up, x.cos * up - x.sin * left};
}

template <class F>
struct Surroundings {
    F gravity{};   ///< As a share of the usual.
    F friction{};  ///< Likewise.
    F water_level{};
};

/// To the nearest point outside the ground and the fence. Its depth is 0 if the part is outside.
template <class F>
struct WayOut {
    Vector3<F> way;
    Vector3<F> normal;
    F depth{};
};

template <class F>
struct Load {
    Vector3<F> force;
    Vector3<F> torque;

    friend Load operator+(const Load& a, const Load& b) { return {a.force + b.force, a.torque + b.torque}; }
    friend Load pick(lanes::Mask<F> mask, const Load& a, const Load& b) {
        return {pick(mask, a.force, b.force), pick(mask, a.torque, b.torque)};
    }
};

template <class F>
struct PartOf {
    F lightness{};  ///< One over its mass, which is also its inertia. 0 where there is no part.
    F friction{};
    F buoyancy{};

    Vector3<F> position;
    Vector3<F> velocity;
    Matrix3<F> frame;
    Vector3<F> spin;  ///< In the world's axes.
    Load<F> load;
    Vector3<F> anchor;  ///< Where the ground holds it, for as long as it is in that.
    F is_anchored{};    ///< 1 or 0.
    F leeway{};         ///< On a terrain: how far it can go in any direction and meet nothing.

    /// Takes one step under the load, and clears that.
    void move(const Surroundings<F>& around, const WayOut<F>& out) {
        constexpr double fall = 0.005;
        constexpr double wetting_depth = 0.1;
        const F motion_kept = lanes::all<F>(0.99);
        const F ground_stiffness = lanes::all<F>(0.5);
        const F ground_damping = lanes::all<F>(0.5);

        const F depth = (around.water_level - position.z) * (1 / wetting_depth);
        const F wetness = lanes::min(lanes::max(depth, F{}), lanes::all<F>(1.0));
        Vector3<F> acceleration{F{}, F{}, fall * (wetness * buoyancy - around.gravity)};
        Vector3<F> force = load.force;
        const auto is_in = out.depth > 0;
        if (lanes::any(is_in)) {
            acceleration = pick(is_in && is_anchored > 0, acceleration - ground_damping * velocity, acceleration);
            anchor = pick(is_anchored > 0, anchor, position + out.way);
            force = pick(is_in, force + (hold(out, around.friction * friction) + ground_stiffness * out.way), force);
        }
        is_anchored = is_in ? lanes::all<F>(1.0) : F{};

        velocity = motion_kept * (velocity + lightness * force + acceleration);
        position += velocity;
        spin = motion_kept * (spin + lightness * load.torque);
        frame = frame_from(series::sin_cos(spin.x), series::sin_cos(-spin.y), series::sin_cos(spin.z)) * frame;
        load = {};
    }

    /// The force that draws the part along the surface to its anchor. If that is beyond its grip, the anchor slides.
    Vector3<F> hold(const WayOut<F>& out, F coefficient) {
        const F sliding_grip = lanes::all<F>(0.5);  // As a share of the grip that holds a part still.
        const Vector3<F> offset = position - anchor;
        const Vector3<F> slip = offset - dot(offset, out.normal) * out.normal;
        const F distance = length(slip);
        const F grip = coefficient * out.depth;
        const Vector3<F> held = slip * (grip / distance);
        anchor = pick(distance <= grip, anchor, position + out.way - held);
        return pick(distance <= grip, -slip, -sliding_grip * held);
    }
};

}  // namespace phasmid::springs
