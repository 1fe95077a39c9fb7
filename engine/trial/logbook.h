// What a trial notes of one creature as it goes.
#pragma once

#include <array>

#include "engine/sim/arena.h"
#include "engine/trial/posture.h"

namespace phasmid {

class Logbook {
public:
    explicit Logbook(const Model& model);

    /// As the creature wakes.
    void open(const Body& body);
    /// After each scored step, with what that cost.
    void note_step(const Body& body, const Upkeep& upkeep, const SimulationSettings& settings);
    void look(const Body& body, const World& world) { posture_.look(body, world); }

    /// All that is neither a task's nor the model's.
    void report(const Creature& creature, const SimulationSettings& settings, Measures& measures) const;

private:
    /// The path of the plain mean of the parts, as Framsticks samples it.
    struct Path {
        Vec3 last{0};
        double length = 0;
        double climb = 0;
        double height_sum = 0;
        double height_over_time = 0;  ///< Each sample counts for the steps since the one before.
        int last_step = 0;
        int samples = 0;

        void add(const Body& body, int step);
    };

    Vec3 start_{0};
    std::array<Vec2, 3> thirds_{};  ///< Where the centre was as each third of the duration ended.
    Path path_;
    Posture posture_;
    std::vector<int> steps_down_;  ///< By part: in how many a tip touched the ground. -1 for any other part.
    int steps_ = 0;
    int trunk_steps_ = 0;
    int airborne_steps_ = 0;
    double unpaid_ = 0;  ///< What it has spent after its energy was gone, where nobody starves.
};

}  // namespace phasmid
