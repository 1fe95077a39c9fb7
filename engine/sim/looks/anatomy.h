// What each part of a body is taken to be, for its looks alone.
#pragma once

#include <span>
#include <vector>

#include "engine/sim/pose.h"
#include "genotype/model.h"

namespace phasmid {

struct Anatomy {
    enum class Role { trunk, limb, head, foot, tail };

    struct Place {
        Role role = Role::limb;
        double radius = 0;   ///< It grows with what hangs beyond the part.
        int neighbour = -1;  ///< Of a part that has only one.
    };

    /// Of a body with at least one part. `front` is the head of one that has no sense to say where that is.
    Anatomy(const Model& model, double girth, int front);

    /// Of a stick from the part `own`, at that end. A limb comes out of the trunk, and is not as thick as that.
    [[nodiscard]] double radius_towards(int own, int other) const;

    std::vector<Place> places;   ///< By part.
    int head = 0;                ///< Where its most telling sense is.
    bool looks_out = false;      ///< It has a sense of something other than its own body.
    bool faces_along_x = false;  ///< A sense says that the head's x axis is ahead.
};

/// The end of the midline that goes first, in these poses of a life.
[[nodiscard]] int find_front(const Model& model, std::span<const Pose> poses);

}  // namespace phasmid
