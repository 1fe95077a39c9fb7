// One instant of an arena as plain data, for whoever is watching.
#pragma once

#include <vector>

#include "engine/sim/appearance.h"
#include "engine/sim/food.h"
#include "engine/sim/marker.h"

namespace phasmid {

struct Arena;
class Creature;

struct ObjectPose {
    Object object;
    Vec3 centre{0};  ///< Of mass, and lowered with the ground.
    Frame frame{1};
};

struct Pose {
    std::vector<Vec3> positions;  ///< By part.
    std::vector<Frame> frames;    ///< By part.
    std::vector<bool> touching;   ///< By part: whether it is on the ground.
    std::vector<double> outputs;  ///< By neuron.
    Vec3 centre{0};               ///< Of mass.
    Vec3 laps{0};                 ///< As `Body::laps`.
    std::vector<FoodBall> food;
    std::vector<ObjectPose> objects;
    std::vector<Marker> markers;
    std::vector<Pose> opponents;  ///< The arena's other creatures, in its order.

    /// Whether the action is spread beyond the body.
    [[nodiscard]] bool has_company() const { return !markers.empty() || !opponents.empty(); }
    /// What a picture should hold: the parts, and any company.
    [[nodiscard]] std::vector<Vec3> sights() const;
    /// What a camera should follow: the centre, or the middle of the sights if it has company.
    [[nodiscard]] Vec3 focus() const;
};

/// Of the creature alone.
[[nodiscard]] Pose pose_of(const Creature& creature);
[[nodiscard]] Pose pose_of(const Creature& creature, const Arena& arena);
[[nodiscard]] std::vector<ObjectPose> object_poses(const Arena& arena);

/// The bodies and the objects part of the way from one step to the next, so that slow motion is smooth. The rest is as
/// in `to`.
[[nodiscard]] Pose blend(const Pose& from, Pose to, double share);

}  // namespace phasmid
