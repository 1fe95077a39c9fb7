#include "engine/store/gltf/life.h"

#include <algorithm>
#include <array>

#include <glm/gtc/quaternion.hpp>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"
#include "engine/sim/pose.h"
#include "engine/store/gltf/glb.h"
#include "engine/trial/trace.h"

namespace phasmid {
namespace {

enum ShapeNumber : int { ball_shape, rod_shape, ground_shape };

constexpr int facets = 16;
constexpr double most_keys = 1e7;  ///< Nodes times steps. Each takes up to 40 bytes.

void add_facet(Glb::Shape& shape, const Quad& corners, const Quad& normals) {
    for (const int second : {1, 2}) {
        if (glm::length(glm::cross(corners[second] - corners[0], corners[second + 1] - corners[0])) < 1e-9) continue;
        for (const int i : {0, second, second + 1}) {
            shape.positions.emplace_back(corners[i]);
            shape.normals.emplace_back(normals[i]);
        }
    }
}

void add_flat_facet(Glb::Shape& shape, const Quad& corners) {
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
            for (const Quad& face : terrain.faces(column, row)) add_flat_facet(shape, face);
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

/// Each has a shape of its own, at its size.
void add_objects(Glb& glb, const Arena& arena) {
    constexpr auto names = std::to_array<std::string_view>({"ball", "box", "ramp"});
    std::array<int, names.size()> counts{};
    for (const auto& [object, body] : arena.objects) {
        const auto shape = static_cast<int>(object.shape);
        Glb::Node node{fmt::format("{} {}", names[shape], counts[shape]++), ball_shape, colour_of(object), {}, {}};
        if (object.shape == Shape::ball) {
            node.scales = {glm::vec3{object.size / 2.0}};
        } else {
            node.shape = static_cast<int>(glb.shapes.size());
            glb.shapes.emplace_back();
            for (const Quad& face : faces_of(object)) add_flat_facet(glb.shapes.back(), face);
        }
        glb.nodes.push_back(std::move(node));
    }
}

/// A fixed one has only its first.
void add_object_keys(std::span<Glb::Node> nodes, const Arena& arena) {
    const Vec3 drop = object_drop(arena.settings);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto& [object, body] = arena.objects[i];
        if (nodes[i].translations.empty() || !object.is_fixed())
            add_key(nodes[i], body->position(0) - drop, body->frame(0));
    }
}

}  // namespace

Result<std::string> write_life_glb(const Model& model, const std::string& name, const SimulationSettings& settings,
                                   std::uint64_t seed, std::vector<Diagnostic>& notes) {
    if (model.parts.empty()) return fail(fmt::format("\"{}\" has no body to show", printable(name)));
    Glb glb{.name = name, .shapes = {make_ball(), make_rod(), {}}, .nodes = nodes_of(model)};
    const std::size_t body_nodes = glb.nodes.size();
    if (static_cast<double>(body_nodes + settings.object_count()) * to_steps(settings.trial.duration) > most_keys)
        return fail("this life is too long for one glTF file", "shorten it with --set trial.duration=SECONDS");
    double extent = 0;
    const std::string ending = trace_life(model, settings, seed, std::nullopt, [&](int step, const Trial& trial) {
        const Body& body = trial.creature().body();
        if (step == 0) add_objects(glb, trial.arena());
        glb.times.push_back(static_cast<float>(step * step_seconds));
        add_keys(glb.nodes, model, body);
        add_object_keys(std::span{glb.nodes}.subspan(body_nodes), trial.arena());
        extent = std::max(extent, glm::length(body.centre_of_mass()));
        for (const PlacedObject& placed : trial.arena().objects)
            extent = std::max(extent, glm::length(placed.body->position(0)));
    });
    if (glb.times.empty()) return fail(ending);
    if (!ending.empty()) notes.push_back({.message = ending});

    glb.shapes[ground_shape] = make_ground(settings.world.landscape, extent + 20);
    glb.nodes.push_back({"ground", ground_shape, {0.78F, 0.79F, 0.75F}, {{0, 0, -ground_drop}}});
    return glb.write();
}

}  // namespace phasmid
