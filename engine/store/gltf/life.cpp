#include "engine/store/gltf/life.h"

#include <algorithm>
#include <array>

#include <glm/gtc/quaternion.hpp>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"
#include "engine/store/gltf/glb.h"
#include "engine/trial/trace.h"

namespace phasmid {
namespace {

enum ShapeNumber : int { ball_shape, rod_shape, ground_shape };

constexpr int facets = 16;
constexpr double most_keys = 1e7;  ///< Nodes times steps. Each takes up to 40 bytes.

void add_facet(Glb::Shape& shape, const std::array<Vec3, 4>& corners, const std::array<Vec3, 4>& normals) {
    for (const int second : {1, 2}) {
        if (glm::length(glm::cross(corners[second] - corners[0], corners[second + 1] - corners[0])) < 1e-9) continue;
        for (const int i : {0, second, second + 1}) {
            shape.positions.emplace_back(corners[i]);
            shape.normals.emplace_back(normals[i]);
        }
    }
}

void add_flat_facet(Glb::Shape& shape, const std::array<Vec3, 4>& corners) {
    const Vec3 normal = glm::normalize(glm::cross(corners[2] - corners[0], corners[3] - corners[1]));
    add_facet(shape, corners, {normal, normal, normal, normal});
}

/// On the unit sphere, whose poles are on the x axis.
Vec3 globe_point(int around, int down) {
    const double turn = 2 * math::pi * around / facets;
    const double tilt = 2 * math::pi * down / facets;
    return {math::cos(tilt), math::sin(tilt) * math::cos(turn), math::sin(tilt) * math::sin(turn)};
}

Glb::Shape make_ball() {
    Glb::Shape shape;
    for (int around = 0; around < facets; ++around) {
        for (int down = 0; down < facets / 2; ++down) {
            const std::array corners{globe_point(around, down), globe_point(around, down + 1),
                                     globe_point(around + 1, down + 1), globe_point(around + 1, down)};
            add_facet(shape, corners, corners);
        }
    }
    return shape;
}

/// From x = 0 to 1, and open at the ends, which balls cover.
Glb::Shape make_rod() {
    Glb::Shape shape;
    const Vec3 end{1, 0, 0};
    for (int around = 0; around < facets; ++around) {
        const Vec3 a = globe_point(around, facets / 4);
        const Vec3 b = globe_point(around + 1, facets / 4);
        add_facet(shape, {a, b, b + end, a + end}, {a, b, b, a});
    }
    return shape;
}

/// The terrain's square if it has relief, and else a plain that reaches `extent` from the origin.
Glb::Shape make_ground(const Landscape& landscape, double extent) {
    Glb::Shape shape;
    const Terrain terrain{landscape};
    if (!terrain.has_relief()) {
        add_flat_facet(shape,
                       {{{-extent, -extent, 0}, {extent, -extent, 0}, {extent, extent, 0}, {-extent, extent, 0}}});
        return shape;
    }
    for (int row = -1; row <= terrain.rows(); ++row) {
        for (int column = -1; column <= terrain.columns(); ++column) {
            const auto here = terrain.corners(column, row);
            const auto east = terrain.corners(column + 1, row);
            const auto north = terrain.corners(column, row + 1);
            add_flat_facet(shape, here);
            add_flat_facet(shape, {here[1], east[0], east[3], here[2]});
            add_flat_facet(shape, {here[3], here[2], north[1], north[0]});
        }
    }
    return shape;
}

/// A frame whose x axis is along `run`, and that rolls as `near` does.
Frame frame_along(const Vec3& run, const Frame& near) {
    if (glm::length(run) < 1e-9) return near;
    const Vec3 x = glm::normalize(run);
    const Vec3 z = glm::normalize(glm::cross(x, std::abs(glm::dot(x, near[1])) < 0.9 ? near[1] : near[2]));
    return {x, glm::cross(z, x), z};
}

void add_key(Glb::Node& node, const Vec3& position, const Frame& frame) {
    const glm::dquat turn = glm::normalize(glm::quat_cast(frame));
    const glm::vec4 rotation{turn.x, turn.y, turn.z, turn.w};
    // Of a rotation's two quaternions, the one nearer to the last, so that a player takes the short way.
    const bool is_far = !node.rotations.empty() && glm::dot(rotation, node.rotations.back()) < 0;
    node.translations.emplace_back(position);
    node.rotations.push_back(is_far ? -rotation : rotation);
}

std::vector<Glb::Node> nodes_of(const Model& model) {
    const auto skin = [](const Vec3& genes) { return glm::vec3{has_colour(genes) ? genes : Vec3{0.525, 0.749, 0.31}}; };
    std::vector<Glb::Node> nodes;
    for (const Part& part : model.parts) {
        const glm::vec3 size{static_cast<float>(1.45 * stick_radius(part))};
        nodes.push_back({fmt::format("part {}", nodes.size()), ball_shape, 0.7F * skin(part.colour), {}, {}, {size}});
    }
    for (std::size_t i = 0; i < model.joints.size(); ++i)
        nodes.push_back({fmt::format("stick {}", i), rod_shape, skin(model.joints[i].colour), {}, {}, {}});
    return nodes;
}

void add_keys(std::vector<Glb::Node>& nodes, const Model& model, const Body& body) {
    auto node = nodes.begin();
    for (int part = 0; part < body.part_count(); ++part) add_key(*node++, body.position(part), body.frame(part));
    for (const Joint& joint : model.joints) {
        const Vec3 run = body.position(joint.part2) - body.position(joint.part1);
        const double radius = stick_radius(model.parts[joint.part2]);
        node->scales.emplace_back(glm::length(run), radius, radius);
        add_key(*node++, body.position(joint.part1), frame_along(run, body.frame(joint.part2)));
    }
}

}  // namespace

Result<std::string> write_life_glb(const Model& model, const std::string& name, const SimulationSettings& settings,
                                   std::uint64_t seed, std::vector<Diagnostic>& notes) {
    if (model.parts.empty()) return fail(fmt::format("\"{}\" has no body to show", printable(name)));
    Glb glb{.name = name, .nodes = nodes_of(model)};
    if (static_cast<double>(glb.nodes.size()) * to_steps(settings.trial.duration) > most_keys)
        return fail("this life is too long for one glTF file", "shorten it with --set trial.duration=SECONDS");
    double extent = 0;
    const std::string ending = trace_life(model, settings, seed, std::nullopt, [&](int step, const Creature& creature) {
        glb.times.push_back(static_cast<float>(step * step_seconds));
        add_keys(glb.nodes, model, creature.body());
        extent = std::max(extent, glm::length(creature.body().centre_of_mass()));
    });
    if (glb.times.empty()) return fail(ending);
    if (!ending.empty()) notes.push_back({.message = ending});

    glb.shapes = {make_ball(), make_rod(), make_ground(settings.world.landscape, extent + 20)};
    // Parts touch the ground with their centres, so it is lowered until they seem to rest on it.
    glb.nodes.push_back({"ground", ground_shape, {0.78F, 0.79F, 0.75F}, {{0, 0, -0.1F}}});
    return glb.write();
}

}  // namespace phasmid
