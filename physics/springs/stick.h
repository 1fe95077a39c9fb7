// The springs between two parts, and the muscles that move their rest angles.
#pragma once

#include <array>
#include <span>

#include "physics/body.h"
#include "physics/springs/part.h"

namespace phasmid::springs {

class Stick {
public:
    /// It is at rest where the parts are now.
    Stick(const Joint& joint, std::span<const Part> parts);

    void add_muscle(const Neuron& neuron);

    /// Adds its forces and torques for one step to its two parts.
    void pull(std::span<Part> parts, double water_level);

    /// Moves the muscle, if there is one, by one step, and adds what that took to `effort`.
    void drive(Axis axis, double signal, Effort& effort);

    /// These two are as `Body`'s.
    [[nodiscard]] double command(Axis axis) const { return muscle(axis).offset; }
    [[nodiscard]] double angle(Axis axis) const { return muscle(axis).offset + muscle(axis).load / 2; }

private:
    struct Muscle {
        bool is_there = false;
        double reach = 0;
        double power = 0;
        double offset = 0;  ///< From the joint's rest angle.
        double speed = 0;
        double load = 0;  ///< Twice the sine of the angle by which the joint is ahead of the offset.
    };

    [[nodiscard]] const Muscle& muscle(Axis axis) const { return muscles_[static_cast<int>(axis)]; }
    void aim();

    int first_;
    int second_;
    double stiffness_;
    Vec3 offset_;            ///< In the second part's frame.
    Vec3 rest_angles_;       ///< Of that frame, in the first part's.
    Frame turn_{1};          ///< The same, with the muscles' offsets.
    Vec3 swing_{0};          ///< The direction in which `|` moves the second part's x axis, in the first part's frame.
    bool has_moved_ = true;  ///< Since those two were worked out.
    bool has_muscle_ = false;
    Vec3 last_gap_{0};
    Frame last_error_{0};
    std::array<Muscle, 2> muscles_;  ///< By `Axis`.
};

}  // namespace phasmid::springs
