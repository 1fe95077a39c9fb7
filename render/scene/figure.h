// How a creature and its surroundings look.
#pragma once

#include <deque>
#include <span>

#include "engine/sim/pose.h"
#include "render/scene/greenery.h"

namespace phasmid {

struct Overlays {
    bool axes = false;
    bool trail = false;
    bool centre = false;
    bool contacts = false;
    bool sticks = false;  ///< The plain sticks with their muscles and receptors, on a grid.

    [[nodiscard]] bool is_plain() const { return sticks || axes; }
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
    int hue = 0;                              ///< Tells apart plain sticks whose genes give them no colour.
    std::span<const Model* const> opponents;  ///< One for each of the pose's.
    int front = 0;                            ///< The part that goes first.
    std::optional<Vec3> attention;            ///< What its eyes follow.
    std::optional<Colour> badge;              ///< In place of its own markings' colour: of its species, or its side.
};

inline constexpr double axis_length = 0.45;
/// From how steeply above, in radians, a creature is best seen with its company.
inline constexpr double company_pitch = 0.65;

[[nodiscard]] Colour axis_colour(int axis);
[[nodiscard]] Colour hue_colour(int hue);
/// The colour of a neuron's mark on the body, and of its node in the brain's graph.
[[nodiscard]] Colour neuron_colour(const Neuron& neuron);

/// The body alone, in `plain` wherever its genes give it no colour.
void add_sticks(std::vector<Capsule>& capsules, const Figure& figure, Colour plain);
/// As a plant, unless the scene is plain or the ball is off the ground.
void add_ball(Scene& scene, const FoodBall& ball, const FoodSettings& food);

void add_figure(Scene& scene, const Figure& figure, const Overlays& overlays);

}  // namespace phasmid
