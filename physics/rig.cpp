#include "physics/rig.h"

#include <algorithm>

namespace phasmid {
namespace {

std::vector<Part> placed_at(std::vector<Part> parts, const Vec3& spot) {
    if (parts.empty()) return parts;
    Vec3 anchor{0};
    for (const Part& part : parts) anchor += part.position / static_cast<double>(parts.size());
    anchor.z = std::ranges::min(parts, {}, [](const Part& part) { return part.position.z; }).position.z;
    for (Part& part : parts) part.position += spot - anchor;
    return parts;
}

}  // namespace

Rig::Rig(const Model& model, const Vec3& spot, const WorldSettings& world, const PhysicsSettings& physics,
         const btCollisionObject& ground)
    : hinge_of_joint(model.joints.size()) {
    const BodyLayout layout = lay_out(model);
    const std::vector<Part> placed = placed_at(model.parts, spot + Vec3{0, 0, world.birth_height});
    const auto link_of = [&](int part) -> Link& { return links[layout.link_of_part[part]]; };

    std::vector<std::vector<Vec3>> masses(layout.links);
    for (const auto& [part, link] : layout.masses) masses[link].push_back(placed[part].position);
    for (const std::vector<Vec3>& positions : masses) links.emplace_back(positions);

    contacts.reserve(placed.size());
    for (int i = 0; i < std::ssize(placed); ++i) {
        Link& link = link_of(i);
        const Frame& frame = placed[i].frame;
        parts.push_back({.local_position = link.local_point(placed[i].position),
                         .local_frame = {link.local_direction(frame[0]), link.local_direction(frame[1]),
                                         link.local_direction(frame[2])},
                         .link = &link});
        contacts.emplace_back(link, ground, static_cast<float>(world.friction * placed[i].friction));
    }
    locate_parts();

    const auto dt = static_cast<float>(step_seconds / physics.substeps);
    for (const BodyLayout::Hinge& genes : layout.hinges) {
        const Joint& joint = model.joints[genes.joint];
        hinge_of_joint[genes.joint] = &hinges.emplace_back(
            link_of(joint.part1), link_of(joint.part2), placed[joint.part1], placed[joint.part2], genes, physics, dt);
    }

    if (!world.water_level) return;
    for (Link& link : links) hulls.emplace_back(link);
    for (const auto& [part, link] : layout.masses) hulls[link].add_mass(placed[part].position, placed[part].density);
    for (const Joint& joint : model.joints) {
        hulls[layout.link_of_part[joint.part2]].add_stick(placed[joint.part1].position, placed[joint.part2].position);
    }
}

void Rig::apply_grip(float dt) const {
    using namespace simd;
    // The hand aims for a speed and closes only part of the difference in each step, so it cannot tear a joint.
    constexpr float eagerness = 10;  // 1/s
    constexpr float top_speed = 12;  // m/s
    constexpr float response = 100;  // 1/s
    const Point& part = parts[grip->part];
    Link& link = *part.link;
    Float4 wanted = eagerness * (grip->target - part.position);
    wanted *= top_speed / std::max(top_speed, std::sqrt(dot(wanted, wanted)));

    const Float4 arm = part.position - link.centre();
    const Float4 impulse = (wanted - link.velocity() - cross(link.spin(), arm)) *
                           (std::min(1.0F, response * dt) / link.mobility(part.local_position));
    link.push(impulse, cross(arm, impulse));
}

}  // namespace phasmid
