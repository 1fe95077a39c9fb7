#include "engine/sim/pose.h"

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

Pose pose_of(const Simulation& simulation) {
    Pose pose = pose_of(simulation.creature());
    const auto balls = simulation.food().balls();
    pose.food.assign(balls.begin(), balls.end());
    return pose;
}

Pose blend(const Pose& from, Pose to, double share) {
    const double rest = 1 - share;
    const Vec3 jump = from.laps - to.laps;
    for (std::size_t i = 0; i < to.positions.size(); ++i) {
        to.positions[i] = rest * (from.positions[i] + jump) + share * to.positions[i];
        to.frames[i] = rest * from.frames[i] + share * to.frames[i];
    }
    to.centre = rest * (from.centre + jump) + share * to.centre;
    return to;
}

}  // namespace phasmid
