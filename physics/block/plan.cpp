#include "physics/block/plan.h"

namespace phasmid::block {
namespace {

void add_hulls(Plan& plan, const Model& model, const BodyLayout& layout, std::span<const Part> placed, bool sinks) {
    for (const auto& [part, link] : layout.masses) {
        const double buoyancy = placed[part].buoyancy;
        plan.buoys.push_back({link, placed[part].position, sinks ? 1 / buoyancy : buoyancy});
    }
    for (const Joint& joint : model.joints) {
        const Vec3& from = placed[joint.part1].position;
        const Vec3& to = placed[joint.part2].position;
        if (glm::distance(from, to) >= 1e-6) plan.paddles.push_back({layout.link_of_part[joint.part2], from, to});
    }
}

}  // namespace

Plan plan_of(const Model& model, const BodyLayout& layout, std::span<const Part> placed, const WorldSettings& world) {
    Plan plan{.joints = model.joints.size()};
    plan.links.reserve(layout.links);
    for (const std::vector<Vec3>& masses : masses_by_link(layout, placed)) {
        const Vec3 middle = mean_of(masses);
        plan.links.push_back({static_cast<double>(masses.size()), middle, inertia_of(masses, middle)});
    }
    plan.parts.reserve(placed.size());
    for (std::size_t i = 0; i < placed.size(); ++i)
        plan.parts.push_back({layout.link_of_part[i], placed[i].position, placed[i].frame, placed[i].friction});
    plan.hinges.reserve(layout.hinges.size());
    for (const BodyLayout::Hinge& genes : layout.hinges) {
        const Joint& joint = model.joints[genes.joint];
        plan.hinges.push_back({{layout.link_of_part[joint.part1], layout.link_of_part[joint.part2]},
                               placed[joint.part1].position,
                               axes_of(genes, placed[joint.part1], placed[joint.part2]),
                               &genes});
    }
    if (world.water_level) add_hulls(plan, model, layout, placed, world.buoyancy_sinks);
    return plan;
}

Plan plan_of(const Object& object, const WorldSettings& world) {
    Plan plan{.links = {{object.mass, Vec3{0}, inertia_of(object)}}, .parts = {{}}};
    // Water acts on it as on three crossed sticks of its size, with its mass halfway along their arms.
    for (int axis = 0; world.water_level && !object.is_fixed() && axis < 3; ++axis) {
        Vec3 arm{0};
        arm[axis] = object.size[axis] / 2;
        plan.paddles.push_back({0, -arm, arm});
        for (const double side : {-0.5, 0.5}) plan.buoys.push_back({0, side * arm, object.mass / 6 / object.density});
    }
    return plan;
}

}  // namespace phasmid::block
