#include "render/scene/figure.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "base/math.h"
#include "render/scene/flesh.h"
#include "render/scene/object_look.h"
#include "render/scene/organ_marks.h"

namespace phasmid {
namespace {

Colour skin(const Vec3& genes, Colour otherwise) {
    return has_colour(genes) ? Colour{genes, 1} : otherwise;
}

void add_path(std::vector<Capsule>& capsules, std::span<const Vec3> points) {
    for (std::size_t i = 1; i < points.size(); ++i)
        capsules.push_back({points[i - 1], points[i], 0.04, rgb(0xFFC233), 1});
    if (!points.empty()) capsules.push_back({points.back(), points.back(), 0.25, rgb(0xFFC233), 0.6F});
}

/// A target is a ball of light. A home and a ring are circles on the ground.
void add_marker(std::vector<Capsule>& capsules, const Marker& marker, const Terrain& terrain) {
    constexpr int pieces = 64;
    const auto [kind, centre, radius] = marker;
    if (kind == Marker::Kind::target) {
        capsules.push_back({centre, centre, 0.4 * radius, marker_colour(kind), 0.5F});
        capsules.push_back({centre, centre, radius, rgb(0xFFA8BE, 0.3F), 1});
        return;
    }
    const auto rim = [&, middle = centre, size = radius](int index) {
        const double angle = 2 * math::pi * index / pieces;
        const Vec3 at = middle + size * Vec3{math::cos(angle), math::sin(angle), 0};
        return Vec3{at.x, at.y, terrain.height(at.x, at.y) - ground_drop};
    };
    const Colour colour = marker_colour(kind);
    for (int i = 0; i < pieces; ++i) capsules.push_back({rim(i), rim(i + 1), 0.09, colour, 0.6F});
}

/// The nearest of the food, the target and the others.
std::optional<Vec3> nearest_sight(const Pose& own, const Pose& all) {
    std::optional<Vec3> best;
    const auto consider = [&](const Vec3& point) {
        const double distance = glm::distance(point, own.centre);
        if (distance > 0 && (!best || distance < glm::distance(*best, own.centre))) best = point;
    };
    consider(all.centre);
    for (const Pose& opponent : all.opponents) consider(opponent.centre);
    for (const FoodBall& ball : all.food) {
        if (ball.energy > 0) consider(ball.centre);
    }
    for (const Marker& marker : all.markers) {
        if (marker.kind == Marker::Kind::target) consider(marker.centre);
    }
    for (const ObjectPose& object : all.objects) {
        if (!object.object.is_fixed()) consider(object.centre);
    }
    return best;
}

void add_body(Scene& scene, Figure figure, const Pose& all) {
    if (scene.is_plain) {
        add_sticks(scene.capsules, figure, hue_colour(figure.hue));
        return add_organ_marks(scene.capsules, figure);
    }
    figure.attention = nearest_sight(figure.pose, all);
    add_flesh(scene, figure);
}

/// They cannot be picked.
void add_opponents(Scene& scene, const Figure& figure) {
    const std::size_t first = scene.capsules.size();
    for (int i = 0; i < std::ssize(figure.opponents); ++i) {
        const int hue = figure.hue + 1 + i;
        add_body(scene,
                 {.model = *figure.opponents[i],
                  .settings = figure.settings,
                  .pose = figure.pose.opponents[i],
                  .hue = hue,
                  .badge = hue_colour(hue)},
                 figure.pose);
    }
    for (Capsule& capsule : std::span{scene.capsules}.subspan(first)) capsule.piece = {};
}

void add_trail(std::vector<Capsule>& capsules, const std::deque<Vec3>& trail, Colour colour) {
    constexpr std::size_t stride = 4;
    constexpr double longest_hop = 3;
    for (std::size_t i = trail.size(); i > stride; i -= stride) {
        // No creature is this fast, so it has crossed a border that wraps around.
        if (glm::distance(trail[i - 1], trail[i - 1 - stride]) > longest_hop) continue;
        capsules.push_back({trail[i - 1], trail[i - 1 - stride], 0.014, colour, 1});
    }
}

void add_overlays(std::vector<Capsule>& capsules, const Figure& figure, const Overlays& overlays) {
    const Pose& pose = figure.pose;
    for (std::size_t i = 0; i < pose.positions.size(); ++i) {
        const Vec3& at = pose.positions[i];
        for (int axis = 0; overlays.axes && axis < 3; ++axis) {
            const Vec3 tip = at + axis_length * pose.frames[i][axis];
            capsules.push_back({at, tip, 0.018, axis_colour(axis), 1});
            capsules.push_back({tip, tip, 0.04, axis_colour(axis), 1});
        }
        if (overlays.contacts && pose.touching[i]) {
            add_ring(capsules, at + Vec3{0, 0, 0.02 - ground_drop}, {0.24, 0, 0}, {0, 0.24, 0},
                     {.radius = 0.02, .colour = rgb(0xFF7A1A), .glow = 1});
        }
    }
    if (overlays.centre) {
        capsules.push_back({pose.centre, pose.centre, 0.12, rgb(0xFF3DA5), 0.6F});
        const double ground = Terrain{figure.settings.world.landscape}.height(pose.centre.x, pose.centre.y);
        capsules.push_back(
            {pose.centre, {pose.centre.x, pose.centre.y, ground - ground_drop}, 0.008, rgb(0xFF3DA5), 1});
    }
    if (overlays.trail && figure.trail != nullptr)
        add_trail(capsules, *figure.trail, glm::mix(hue_colour(figure.hue), rgb(0x18302A), 0.45F));
}

}  // namespace

Colour axis_colour(int axis) {
    return rgb(std::array{0xF02D2DU, 0x14C83CU, 0x2864FFU}[axis]);
}

Colour hue_colour(int hue) {
    constexpr std::array hues{0x86BF4FU, 0xF0A13AU, 0x55A8E8U, 0xE87BAEU, 0x42C7B8U, 0xE3D24BU, 0xA88BF0U, 0xC9A27CU};
    return rgb(hues[hue % hues.size()]);
}

Colour neuron_colour(const Neuron& neuron) {
    if (!can_run(neuron)) return rgb(0x7A828C);
    if (neuron.type->colour != 0) return rgb(neuron.type->colour);
    if (neuron.is(Role::source)) return rgb(0xE8C45C);
    return rgb(neuron.type->family == Family::bibites ? 0x8CCB6B : 0x9DB2D6);
}

void add_sticks(std::vector<Capsule>& capsules, const Figure& figure, Colour plain) {
    const Model& model = figure.model;
    const std::vector<Vec3>& at = figure.pose.positions;
    for (int i = 0; i < std::ssize(model.joints); ++i) {
        const Joint& joint = model.joints[i];
        capsules.push_back({at[joint.part1],
                            at[joint.part2],
                            stick_radius(model.parts[joint.part2]),
                            skin(joint.colour, plain),
                            0,
                            {Piece::Kind::joint, i}});
    }
    for (int i = 0; i < std::ssize(model.parts); ++i) {
        const Colour colour = glm::mix(skin(model.parts[i].colour, plain), rgb(0x18302A), 0.4F);
        capsules.push_back({at[i], at[i], 1.45 * stick_radius(model.parts[i]), colour, 0, {Piece::Kind::part, i}});
    }
}

void add_ball(Scene& scene, const FoodBall& ball, const FoodSettings& food) {
    if (ball.energy <= 0) return;
    const Vec3 root{Vec2{ball.centre}, Terrain{scene.landscape}.height(ball.centre.x, ball.centre.y) - ground_drop};
    const double size = food.radius * std::cbrt(food.in_meals(ball.energy));
    if (!scene.is_plain && ball.centre.z - root.z < food.radius + 2 * ground_drop)
        return add_food_plant(scene, {ball.kind, root, 1.6 * size, 0, root.x + root.y});
    // The core shrinks as it is eaten; the shell shows how far it can be felt.
    const Colour colour = food_colour(ball.kind);
    scene.capsules.push_back({ball.centre, ball.centre, 0.7 * size, colour, 0.35F});
    scene.capsules.push_back(
        {ball.centre, ball.centre, food.radius, {glm::mix(glm::vec3{colour}, glm::vec3{1}, 0.45F), 0.3F}, 1});
}

void add_figure(Scene& scene, const Figure& figure, const Overlays& overlays) {
    std::vector<Capsule>& capsules = scene.capsules;
    const std::size_t first = capsules.size();
    const std::size_t first_face = scene.faces.size();
    scene.is_plain = overlays.is_plain();
    scene.water_level = figure.settings.world.water_level;
    scene.landscape = figure.settings.world.landscape;
    add_body(scene, figure, figure.pose);
    // An x axis runs inside its stick, so sticks turn to glass while the axes are shown.
    for (std::size_t i = first; overlays.axes && i < capsules.size(); ++i) capsules[i].colour.a *= 0.45F;
    for (const FoodBall& ball : figure.pose.food) add_ball(scene, ball, figure.settings.food);
    add_opponents(scene, figure);
    for (const Marker& marker : figure.pose.markers)
        add_marker(capsules, marker, Terrain{figure.settings.world.landscape});
    add_path(capsules, figure.settings.path.points);
    add_overlays(capsules, figure, overlays);

    for (Capsule& capsule : std::span{capsules}.subspan(first)) {
        capsule.from = figure.placement(capsule.from);
        capsule.to = figure.placement(capsule.to);
        capsule.markings.side = figure.placement.turn * capsule.markings.side;
        if (capsule.piece.kind == Piece::Kind::none || capsule.piece != figure.highlight) continue;
        capsule.colour = rgb(0xFFE14D, capsule.colour.a);
        capsule.glow = 0.45F;
        capsule.radius *= scene.is_plain ? 1.2 : 1;
    }
    for (Face& face : std::span{scene.faces}.subspan(first_face)) {
        for (Vec3& corner : face.corners) corner = figure.placement(corner);
    }
    for (const ObjectPose& pose : figure.pose.objects)
        add_object(scene, {pose.object, figure.placement(pose.centre), figure.placement.turn * pose.frame});
}

}  // namespace phasmid
