#include "physics/layout.h"

#include <algorithm>
#include <cmath>

#include "base/disjoint_sets.h"
#include "base/math.h"

namespace phasmid {
namespace {

/// What each mass adds about every axis, in kg m². Without it a straight stick could roll at any speed.
constexpr double own_inertia = 0.36;

/// A stiffness gene counts as at least this, or a body would come apart.
constexpr double least_stiffness = 0.01;
/// Above this a rigid stick is welded, as its spring would give less than rounding does.
constexpr double most_stiffness = 0.999;

std::optional<Spring> spring_for(double gene, double stiffness, double damping, Sticks sticks) {
    gene = std::max(gene, least_stiffness);
    if (sticks == Sticks::rigid && gene > most_stiffness) return std::nullopt;
    // A rigid stick has only the give that its gene adds to an elastic one.
    const double scale = sticks == Sticks::rigid ? gene / (1 - gene) : gene;
    return Spring{stiffness * scale, damping * scale};
}

Muscle muscle_for(const Neuron& neuron, const Joint& joint, const PhysicsSettings& settings) {
    const MuscleConstants& law = settings.muscle;
    const double power = neuron.parameters[0];
    return {.reach = math::pi * (neuron.type->organ == Organ::bend ? neuron.parameters[1] : 1),
            .speed = law.speed * power,
            .acceleration = law.acceleration * power,
            .torque = law.torque * std::sqrt(power),
            .spring = {law.stiffness * std::max(joint.rotation_stiffness, least_stiffness), law.damping}};
}

std::vector<BodyLayout::Hinge> describe_joints(const Model& model, const PhysicsSettings& settings) {
    const ElasticConstants& elastic = settings.elastic;
    std::vector<BodyLayout::Hinge> joints;
    joints.reserve(model.joints.size());
    for (const Joint& joint : model.joints) {
        joints.push_back({.joint = static_cast<int>(joints.size()),
                          .stretch = spring_for(joint.stiffness, elastic.stretch_stiffness, elastic.stretch_damping,
                                                settings.sticks),
                          .flex = spring_for(joint.rotation_stiffness, elastic.flex_stiffness, elastic.flex_damping,
                                             settings.sticks)});
    }
    for (const int index : acting_muscles(model)) {
        const Neuron& neuron = model.brain.neurons[index];
        const Axis axis = axis_of(neuron);
        joints[neuron.joint].muscles[static_cast<int>(axis)] = muscle_for(neuron, model.joints[neuron.joint], settings);
    }
    return joints;
}

void place_masses(const Model& model, const std::vector<bool>& is_lost, BodyLayout& layout) {
    if (model.joints.empty() && !model.parts.empty()) layout.masses.push_back({});
    std::vector<bool> has_stick(layout.links);
    const auto each_stick = [&](const auto& visit) {
        for (std::size_t i = 0; i < model.joints.size(); ++i) {
            if (is_lost.empty() || !is_lost[i]) visit(model.joints[i]);
        }
    };
    each_stick([&](const Joint& joint) { has_stick[layout.link_of_part[joint.part2]] = true; });
    each_stick([&](const Joint& joint) {
        // A link that is only a meeting point would have no mass, so it takes the ends of the sticks that meet there.
        const int base = layout.link_of_part[joint.part1];
        const int own = layout.link_of_part[joint.part2];
        layout.masses.push_back({joint.part1, has_stick[base] ? own : base});
        layout.masses.push_back({joint.part2, own});
    });
}

/// `axis`, made square to `fixed`; or `fallback`, which already is, if the two are parallel.
Vec3 squared_up(const Vec3& axis, const Vec3& fixed, const Vec3& fallback) {
    const Vec3 rest = axis - fixed * glm::dot(axis, fixed);
    return glm::dot(rest, rest) > 1e-8 ? glm::normalize(rest) : fallback;
}

}  // namespace

BodyLayout lay_out(const Model& model, const PhysicsSettings& settings, const std::vector<bool>& is_lost) {
    BodyLayout layout{.hinges = describe_joints(model, settings)};
    for (int joint = 0; joint < std::ssize(is_lost); ++joint) {
        if (is_lost[joint]) layout.hinges[joint] = {joint};
    }
    DisjointSets welds{model.parts.size()};
    for (const auto& [joint, muscles, stretch, flex] : layout.hinges) {
        if (!muscles[0] && !muscles[1] && !stretch && !flex)
            welds.unite(model.joints[joint].part1, model.joints[joint].part2);
    }
    for (int part = 0; part < std::ssize(model.parts); ++part) {
        const int first = welds.find(part);
        layout.link_of_part.push_back(first == part ? layout.links++ : layout.link_of_part[first]);
    }
    std::erase_if(layout.hinges, [&](const BodyLayout::Hinge& hinge) {
        return welds.find(model.joints[hinge.joint].part1) == welds.find(model.joints[hinge.joint].part2);
    });
    place_masses(model, is_lost, layout);
    return layout;
}

std::array<Vec3, 2> axes_of(const BodyLayout::Hinge& hinge, const Part& first, const Part& second) {
    const Vec3& z = first.frame[2];
    const Vec3& x = second.frame[0];
    if (hinge.muscles[static_cast<int>(Axis::bend)]) return {z, squared_up(x, z, first.frame[0])};
    return {squared_up(z, x, second.frame[2]), x};
}

std::vector<std::vector<Vec3>> masses_by_link(const BodyLayout& layout, std::span<const Part> parts) {
    std::vector<std::vector<Vec3>> masses(layout.links);
    for (const auto& [part, link] : layout.masses) masses[link].push_back(parts[part].position);
    return masses;
}

Vec3 mean_of(std::span<const Vec3> points) {
    Vec3 mean{0};
    for (const Vec3& point : points) mean += point / static_cast<double>(points.size());
    return mean;
}

Frame inertia_of(std::span<const Vec3> masses, const Vec3& centre) {
    Frame sum{0};
    for (const Vec3& position : masses) {
        const Vec3 r = position - centre;
        sum += Frame{glm::dot(r, r) + own_inertia} - Frame{r * r.x, r * r.y, r * r.z};
    }
    return sum;
}

}  // namespace phasmid
