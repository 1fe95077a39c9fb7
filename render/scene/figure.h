// How a creature and its surroundings look.
#pragma once

#include <deque>
#include <span>

#include "engine/sim/pose.h"
#include "render/scene/scene.h"

namespace phasmid {

struct Overlays {
    bool axes = false;
    bool trail = false;
    bool centre = false;
    bool contacts = false;
};

/// Where a creature's own world is put in the scene, so that several can be shown side by side.
struct Placement {
    Frame turn{1};
    Vec3 shift{0};

    [[nodiscard]] Vec3 operator()(const Vec3& point) const { return turn * point + shift; }
};

struct Figure {
    const Model& model;
    const SimulationSettings& settings;
    const Pose& pose;
    const std::deque<Vec3>* trail = nullptr;  ///< The centre of mass, oldest first.
    Placement placement;
    Piece highlight;
    int hue = 0;                              ///< Tells apart creatures whose genes give them no colour.
    std::span<const Model* const> opponents;  ///< One for each of the pose's.
};

inline constexpr double axis_length = 0.45;
/// From how steeply above, in radians, a creature is best seen with its company.
inline constexpr double company_pitch = 0.65;

[[nodiscard]] Colour axis_colour(int axis);
[[nodiscard]] Colour hue_colour(int hue);
/// The colour of a neuron's mark on the body, and of its node in the brain's graph.
[[nodiscard]] Colour neuron_colour(const Neuron& neuron);

[[nodiscard]] Colour food_colour(Category kind);

/// The body alone, in `plain` wherever its genes give it no colour.
void add_sticks(std::vector<Capsule>& capsules, const Figure& figure, Colour plain);
void add_ball(std::vector<Capsule>& capsules, const FoodBall& ball, const FoodSettings& food);

void add_figure(Scene& scene, const Figure& figure, const Overlays& overlays);

}  // namespace phasmid
