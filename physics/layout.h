// A model as a mechanism: rigid links, and the hinges between them. It knows nothing of any physics engine.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "genotype/model.h"
#include "physics/settings.h"

namespace phasmid {

enum class Axis { bend, rotate };

[[nodiscard]] inline Axis axis_of(const Neuron& muscle) {
    return muscle.type->organ == Organ::bend ? Axis::bend : Axis::rotate;
}

/// A damped spring, in N/m and N s/m, or in N m/rad and N m s/rad.
struct Spring {
    double stiffness = 0;
    double damping = 0;
};

/// One muscle's constants, with its genes taken into account.
struct Muscle {
    double reach = 0;         ///< The angle that a signal of 1 asks for.
    double speed = 0;         ///< The most that the commanded angle has, in rad/s.
    double acceleration = 0;  ///< Likewise, in rad/s².
    double torque = 0;        ///< The most that its spring exerts, in N m.
    Spring spring;
};

/// It never changes, so one serves all the lives of a creature in a world.
struct BodyLayout {
    /// 1 kg at the place of a part. Each stick has one at either end.
    struct Mass {
        int part = 0;
        int link = 0;
    };
    /// A joint that can move, and so a boundary between two links. It pivots at its first part.
    struct Hinge {
        int joint = 0;
        std::array<std::optional<Muscle>, 2> muscles;  ///< By `Axis`.
        std::optional<Spring> stretch;                 ///< Holds the pivot. Absent: rigid.
        std::optional<Spring> flex;                    ///< Holds each axis that has no muscle. Likewise.
    };

    int links = 0;
    std::vector<int> link_of_part;  ///< A stick belongs to the link of its second part.
    std::vector<Mass> masses;
    std::vector<Hinge> hinges;
};

/// Parts are welded across every joint that has neither a muscle nor any give. A joint whose parts thereby end up in
/// one link, as can happen in a loop, has no hinge. A stick that `is_lost` is welded, and weighs nothing.
[[nodiscard]] BodyLayout lay_out(const Model& model, const PhysicsSettings& settings,
                                 const std::vector<bool>& is_lost = {});

/// The directions of a hinge's axes at rest, by `Axis`: the first part's z, and the second part's x. In f0 they need
/// not be square, and then one is turned until they are.
[[nodiscard]] std::array<Vec3, 2> axes_of(const BodyLayout::Hinge& hinge, const Part& first, const Part& second);

/// The positions of each link's masses.
[[nodiscard]] std::vector<std::vector<Vec3>> masses_by_link(const BodyLayout& layout, std::span<const Part> parts);

[[nodiscard]] Vec3 mean_of(std::span<const Vec3> points);

/// The inertia tensor, in kg m², of masses of 1 kg at these points.
[[nodiscard]] Frame inertia_of(std::span<const Vec3> masses, const Vec3& centre);

}  // namespace phasmid
