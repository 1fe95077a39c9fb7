// A body's pose and movement, as plain data that can be saved. It does not depend on how the solvers store them.
#pragma once

#include <array>
#include <vector>

#include "base/geometry.h"

namespace phasmid {

struct BodyState {
    /// A group of parts that are welded together. All is in the world's axes.
    struct Link {
        Vec3 centre{0};  ///< Of its mass.
        Frame frame{1};  ///< That of its first part.
        Vec3 velocity{0};
        Vec3 spin{0};
        bool operator==(const Link&) const = default;
    };

    /// In radians from rest, by `Axis`. All 0 if it is welded.
    struct Joint {
        std::array<double, 2> angle{};  ///< Counted on past ±180°.
        std::array<double, 2> command{};
        std::array<double, 2> command_speed{};
        bool operator==(const Joint&) const = default;
    };

    std::vector<Link> links;    ///< In the order of their first parts.
    std::vector<Joint> joints;  ///< One for each of the model's.
    bool operator==(const BodyState&) const = default;
};

/// Its numbers are of a size that physics can go on from, and its frames are rotations.
[[nodiscard]] bool is_sound(const BodyState& state);

}  // namespace phasmid
