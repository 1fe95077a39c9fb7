// What the renderer draws: a world, and capsules and faces in it. Sticks, balls, muscles, axes and trails are all
// capsules, which is why any number of creatures takes the same few draw calls.
#pragma once

#include <optional>
#include <vector>

#include "engine/sim/pose.h"
#include "physics/settings.h"
#include "render/scene/camera.h"

namespace phasmid {

/// One piece of a model.
struct Piece {
    enum class Kind { none, part, joint, neuron };

    Kind kind = Kind::none;
    int index = 0;

    bool operator==(const Piece&) const = default;
};

/// As a capsule's `glow`: it is lit by the sun, and its shadow is the soft rim of a face's.
inline constexpr float rim_glow = -1;

/// Rings, stripes or spots on a capsule.
struct Markings {
    Colour colour{0};  ///< With no opacity there are none.
    Vec3 side{0};      ///< Across the capsule. Its length is half the number of stripes on a side; 0 gives rings.
    double rings = 0;  ///< In a metre; 0 gives stripes.
};

struct Capsule {
    Vec3 from{0};
    Vec3 to{0};  ///< The same point for a ball.
    double radius = 0;
    Colour colour{1};
    float glow = 0;    ///< From 0, lit by the sun, to 1, showing its plain colour and casting no shadow.
    Piece piece;       ///< What a click on it picks.
    double taper = 1;  ///< A factor on the radius at `to`.
    Markings markings;
    bool is_detail = false;  ///< It is left out where it would be thinner than a pixel.
};

/// A lit capsule with a radius for each end.
[[nodiscard]] inline Capsule cone(const Vec3& from, double radius, const Vec3& to, double end_radius, Colour colour) {
    return {.from = from, .to = to, .radius = radius, .colour = colour, .taper = end_radius / radius};
}

[[nodiscard]] inline Capsule as_detail(Capsule capsule) {
    capsule.is_detail = true;
    return capsule;
}

/// A flat side of a box or a ramp, or a fin.
struct Face {
    Quad corners;
    Colour colour{1};
};

struct Scene {
    std::vector<Capsule> capsules;
    std::vector<Face> faces;
    std::optional<double> water_level;
    Landscape landscape;
    bool is_plain = false;  ///< The ground is a grid, to measure by.
    double time = 0;        ///< In s. Water and grass move with it.
};

struct Hit {
    Piece piece;
    Vec3 point{0};  ///< On the capsule's axis.
};

/// The nearest capsule that stands for a piece and that the ray passes within `slack` radians of.
[[nodiscard]] std::optional<Hit> pick(const Scene& scene, const Ray& ray, double slack);

}  // namespace phasmid
