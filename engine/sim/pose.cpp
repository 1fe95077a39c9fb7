#include "engine/sim/pose.h"

#include "engine/sim/arena.h"

namespace phasmid {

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
    return to;
}

}  // namespace phasmid
