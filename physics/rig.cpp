#include "physics/rig.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace phasmid {
namespace {

// A block that shares a link with the one before it must wait for that one's result. So hinges and contacts are
// solved in rounds, in each of which no link occurs twice, and the processor can work on several at once.

/// The indices of `rounds`, by round.
std::vector<int> in_order_of(const std::vector<int>& rounds) {
    std::vector<int> order(rounds.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int i) { return rounds[i]; });
    return order;
}

std::vector<int> order_parts(const BodyLayout& layout) {
    std::vector<int> seen(layout.links);
    std::vector<int> rounds;
    rounds.reserve(layout.link_of_part.size());
    for (const int link : layout.link_of_part) rounds.push_back(seen[link]++);
    return in_order_of(rounds);
}

std::vector<int> order_hinges(const Model& model, const BodyLayout& layout) {
    std::vector<std::uint64_t> taken(layout.links);  // A bit for each round. The last round takes all that are left.
    std::vector<int> rounds;
    for (const BodyLayout::Hinge& hinge : layout.hinges) {
        std::uint64_t& parent = taken[layout.link_of_part[model.joints[hinge.joint].part1]];
        std::uint64_t& child = taken[layout.link_of_part[model.joints[hinge.joint].part2]];
        rounds.push_back(std::min(63, std::countr_one(parent | child)));
        parent |= std::uint64_t{1} << rounds.back();
        child |= std::uint64_t{1} << rounds.back();
    }
    return in_order_of(rounds);
}

/// Calls `take` with each run of up to `size` items.
template <class Item, class Take>
void in_groups_of(std::size_t size, const std::vector<Item>& items, const Take& take) {
    for (std::size_t i = 0; i < items.size(); i += size)
        take(std::span{items}.subspan(i, std::min(size, items.size() - i)));
}

void add_links(Rig& rig, const BodyLayout& layout, std::span<const Part> placed) {
    rig.links.reserve(layout.links);
    for (const std::vector<Vec3>& masses : masses_by_link(layout, placed))
        rig.link_list.push_back(&rig.links.emplace_back(masses));
    rig.group_links();
}

void add_hinges(Rig& rig, const Model& model, const BodyLayout& layout, std::span<const Part> placed, float dt) {
    std::vector<HingeGroup::Plan> plans;
    for (const int index : order_hinges(model, layout)) {
        const BodyLayout::Hinge& genes = layout.hinges[index];
        const Joint& joint = model.joints[genes.joint];
        plans.push_back({rig.parts[joint.part1].link, rig.parts[joint.part2].link, placed[joint.part1].position,
                         axes_of(genes, placed[joint.part1], placed[joint.part2]), &genes});
    }
    rig.hinges.reserve(plans.size());
    rig.hinge_groups.reserve(plans.size() / HingeGroup::capacity + 1);
    in_groups_of(HingeGroup::capacity, plans, [&](std::span<const HingeGroup::Plan> members) {
        HingeGroup& group = rig.hinge_groups.emplace_back(members, dt);
        for (int i = 0; i < group.size(); ++i)
            rig.hinge_list.push_back(rig.hinge_of_joint[members[i].genes->joint] =
                                         &rig.hinges.emplace_back(members[i], group, i));
    });
}

void add_stick(Rig& rig, int first, int second, std::span<const Part> placed) {
    const Link& link = *rig.parts[second].link;
    rig.sticks.push_back({{link.local_point(placed[first].position), link.local_point(placed[second].position)},
                          {first, second},
                          &link,
                          static_cast<float>(placed[second].friction)});
}

void add_hulls(Rig& rig, const Model& model, const BodyLayout& layout, std::span<const Part> placed) {
    for (Link& link : rig.links) rig.hulls.emplace_back(link);
    for (const auto& [part, link] : layout.masses)
        rig.hulls[link].add_mass(placed[part].position, placed[part].density);
    for (const Joint& joint : model.joints)
        rig.hulls[layout.link_of_part[joint.part2]].add_stick(placed[joint.part1].position,
                                                              placed[joint.part2].position);
}

}  // namespace

Rig::Rig(const Model& model, std::span<const Part> placed, const WorldSettings& world, const PhysicsSettings& physics,
         const btCollisionObject& ground)
    : hinge_of_joint(model.joints.size()) {
    const BodyLayout layout = lay_out(model, physics);
    add_links(*this, layout, placed);
    for (std::size_t i = 0; i < placed.size(); ++i) {
        Link& link = links[layout.link_of_part[i]];
        const Frame& frame = placed[i].frame;
        parts.push_back({.local_position = link.local_point(placed[i].position), .link = &link});
        local_frames.push_back(
            {link.local_direction(frame[0]), link.local_direction(frame[1]), link.local_direction(frame[2])});
    }
    contacts.reserve(parts.size());
    for (const int i : order_parts(layout)) {
        parts[i].contact =
            &contacts.emplace_back(*parts[i].link, ground, static_cast<float>(world.friction * placed[i].friction));
    }
    add_hinges(*this, model, layout, placed, physics.time_step());
    for (const Joint& joint : model.joints) add_stick(*this, joint.part1, joint.part2, placed);
    if (parts.size() == 1) add_stick(*this, 0, 0, placed);
    if (world.water_level) add_hulls(*this, model, layout, placed);
}

void Rig::group_links() {
    link_groups.clear();
    in_groups_of(wide::lanes, link_list, [&](std::span<Link* const> group) { link_groups.emplace_back(group); });
}

void Rig::draw_outline() {
    outline = {};
    float fastest_squared = 0;
    bool is_wild = false;
    for (const Stick& stick : sticks) {
        for (const simd::Float4 end : stick.ends) {
            const simd::Float4 point = stick.link->world_point(end);
            const simd::Float4 velocity = stick.link->velocity_at(point);
            const float speed_squared = simd::dot(velocity, velocity);
            outline.include(point);
            fastest_squared = std::max(fastest_squared, speed_squared);
            is_wild |= !(speed_squared < wild_speed * wild_speed);
        }
    }
    // A contact is wanted up to a step before it touches.
    outline = is_wild ? Box{} : outline.grown(std::sqrt(fastest_squared) * static_cast<float>(2 * step_seconds));
}

void Rig::locate_parts(const Terrain& terrain, float dt) {
    const bool is_plain = terrain.is_open_plain();
    for (Point& part : parts) {
        part.position = part.link->world_point(part.local_position);
        if (is_plain) {
            part.contact->update(part.position);
        } else {
            part.contact->update(part.position, simd::length(part.link->velocity_at(part.position)) * dt, terrain);
        }
    }
}

void Rig::list_state(Prefetcher& lines) const {
    lines.add(link_list);
    for (const Link& link : links) link.list_state(lines);
    lines.add(hinge_groups);
    lines.add(hinge_list);
    for (const Hinge& hinge : hinges) hinge.list_state(lines);
    for (const GroundContact& contact : contacts) contact.list_state(lines);
    lines.add(link_groups);
    lines.add(parts);
    lines.add(sticks);
}

void Rig::wrap_around(double size) {
    const Vec3 centre = centre_of_mass();
    const Vec3 jump{size * std::round(centre.x / size), size * std::round(centre.y / size), 0};
    if (jump == Vec3{0}) return;
    for (Link& link : links) link.set_centre(link.centre() - simd::narrow(jump));
    laps += jump;
}

Vec3 Rig::centre_of_mass() const {
    Vec3 moment{0};
    double mass = 0;
    for (const Link& link : links) {
        moment += link.mass() * link.exact_centre();
        mass += link.mass();
    }
    return mass > 0 ? moment / mass : moment;
}

double Rig::mass() const {
    double sum = 0;
    for (const Link& link : links) sum += link.mass();
    return sum;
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
