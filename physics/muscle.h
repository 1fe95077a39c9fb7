// The muscle laws, for one axis of one joint.
#pragma once

#include "physics/layout.h"
#include "physics/settings.h"

namespace phasmid {

/// What muscles have done, summed over time.
struct Effort {
    double work = 0;  ///< |torque × angle moved|, in J.
    double load = 0;  ///< |torque| × time, in N m s.
};

class Muscle {
public:
    /// `dt` is the length of a physics step.
    Muscle(const MuscleGenes& genes, const PhysicsSettings& settings, float dt);

    /// From -1 to 1.
    void set_signal(double signal) { goal_ = static_cast<float>(signal) * reach_; }

    /// Takes one physics step, given where the joint is and how far it moved in the last one. Returns the speed
    /// that the solver should aim for, which with `softness` makes an implicit damped spring.
    float pull(float angle, float moved);

    /// How far the speed may fall short of that aim for each unit of impulse.
    [[nodiscard]] float softness() const { return softness_; }
    [[nodiscard]] const Effort& effort() const { return effort_; }

private:
    void chase_goal();

    float dt_;
    float rate_;  ///< 1 / dt
    float reach_;
    float top_speed_;
    float acceleration_;
    float stiffness_;
    float top_torque_;
    float resistance_;  ///< Torque for each rad/s by which the joint misses its aim.
    float softness_;
    bool brakes_;

    float goal_ = 0;
    float command_ = 0;
    float command_speed_ = 0;
    float aim_ = 0;
    Effort effort_;
};

}  // namespace phasmid
