#include "engine/sim/pose.h"

#include <glm/common.hpp>

#include "engine/sim/arena.h"

namespace phasmid {

std::vector<Vec3> Pose::sights() const {
    std::vector<Vec3> points = positions;
    for (const Pose& opponent : opponents)
        points.insert(points.end(), opponent.positions.begin(), opponent.positions.end());
    for (const auto& [kind, place, radius] : markers) {
        for (const Vec3& way : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{-1, 0, 0}, Vec3{0, -1, 0}})
            points.push_back(place + radius * way);
    }
    for (const ObjectPose& pose : objects) {
        if (!markers.empty() && !pose.object.is_fixed()) points.push_back(pose.centre);
    }
    return points;
}

Vec3 Pose::focus() const {
    if (!has_company()) return centre;
    Vec3 low = centre;
    Vec3 high = centre;
    for (const Vec3& point : sights()) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return 0.5 * (low + high);
}

Pose pose_of(const Creature& creature) {
    const Body& body = creature.body();
    const auto outputs = creature.brain().outputs();
    Pose pose{.outputs = {outputs.begin(), outputs.end()}, .centre = body.centre_of_mass(), .laps = body.laps()};
    for (int part = 0; part < body.part_count(); ++part) {
        pose.positions.push_back(body.position(part));
        pose.frames.push_back(body.frame(part));
        pose.touching.push_back(body.touches_ground(part));
    }
    return pose;
}

Pose pose_of(const Creature& creature, const Arena& arena) {
    Pose pose = pose_of(creature);
    pose.food.assign(creature.nearby.food.begin(), creature.nearby.food.end());
    pose.objects = object_poses(arena);
    pose.markers = arena.markers;
    for (const std::unique_ptr<Creature>& other : arena.creatures) {
        if (other.get() != &creature) pose.opponents.push_back(pose_of(*other));
    }
    return pose;
}

std::vector<ObjectPose> object_poses(const Arena& arena) {
    std::vector<ObjectPose> poses;
    poses.reserve(arena.objects.size());
    for (const auto& [object, body] : arena.objects)
        poses.push_back({object, body->position(0) - object_drop(arena.settings), body->frame(0)});
    return poses;
}

Pose blend(const Pose& from, Pose to, double share) {
    const double rest = 1 - share;
    const Vec3 jump = from.laps - to.laps;
    for (std::size_t i = 0; i < to.positions.size(); ++i) {
        to.positions[i] = rest * (from.positions[i] + jump) + share * to.positions[i];
        to.frames[i] = rest * from.frames[i] + share * to.frames[i];
    }
    to.centre = rest * (from.centre + jump) + share * to.centre;
    for (std::size_t i = 0; i < to.objects.size(); ++i) {
        constexpr double longest_move = 2;  // What goes farther in a step has crossed a border that wraps around.
        ObjectPose& object = to.objects[i];
        if (glm::distance(from.objects[i].centre, object.centre) > longest_move) continue;
        object.centre = rest * from.objects[i].centre + share * object.centre;
        object.frame = rest * from.objects[i].frame + share * object.frame;
    }
    for (std::size_t i = 0; i < to.markers.size(); ++i)
        to.markers[i].centre = rest * from.markers[i].centre + share * to.markers[i].centre;
    for (std::size_t i = 0; i < to.opponents.size(); ++i)
        to.opponents[i] = blend(from.opponents[i], std::move(to.opponents[i]), share);
    return to;
}

}  // namespace phasmid
