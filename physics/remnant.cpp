#include "physics/remnant.h"

#include <numeric>

#include "base/disjoint_sets.h"

namespace phasmid {
namespace {

/// Grows a tree from part 0. Each stick that it does not need closes a loop, up to where the ways from its ends meet.
std::vector<bool> sticks_in_loops(const Model& model) {
    std::vector<std::vector<int>> sticks_at(model.parts.size());
    for (int stick = 0; stick < std::ssize(model.joints); ++stick) {
        sticks_at[model.joints[stick].part1].push_back(stick);
        sticks_at[model.joints[stick].part2].push_back(stick);
    }
    const auto across = [&](int stick, int part) {
        return model.joints[stick].part1 + model.joints[stick].part2 - part;
    };
    std::vector<int> stems(model.parts.size(), -1);
    std::vector<int> depths(model.parts.size());
    std::vector<bool> is_in_loop(model.joints.size());
    std::vector<int> reached{0};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const int stick : sticks_at[reached[i]]) {
            int near = reached[i];
            int far = across(stick, near);
            if (stick == stems[near]) continue;
            if (far != 0 && stems[far] < 0) {
                stems[far] = stick;
                depths[far] = depths[near] + 1;
                reached.push_back(far);
                continue;
            }
            for (is_in_loop[stick] = true; near != far; far = across(stems[far], far)) {
                if (depths[far] < depths[near]) std::swap(near, far);
                is_in_loop[stems[far]] = true;
            }
        }
    }
    return is_in_loop;
}

}  // namespace

Remnant::Remnant(Model model, const PhysicsSettings& physics)
    : model_(std::move(model)),
      physics_(physics),
      layout_(lay_out(model_, physics)),
      is_lost_(model_.joints.size()),
      stand_ins_(model_.parts.size()) {
    std::iota(stand_ins_.begin(), stand_ins_.end(), 0);
}

std::vector<bool> Remnant::limb_beyond(int stick) const {
    DisjointSets pieces{model_.parts.size()};
    for (int other = 0; other < std::ssize(model_.joints); ++other) {
        if (other != stick) pieces.unite(model_.joints[other].part1, model_.joints[other].part2);
    }
    const int second = pieces.find(model_.joints[stick].part2);
    std::vector<bool> limb(model_.parts.size());
    int surplus = 0;
    for (int part = 0; part < std::ssize(limb); ++part) {
        limb[part] = pieces.find(part) == second;
        if (!has_lost_part(part)) surplus += limb[part] ? 1 : -1;
    }
    if (surplus > 0) limb.flip();
    return limb;
}

std::vector<int> Remnant::losable_sticks() const {
    std::vector<int> sticks;
    if (std::ranges::count(is_lost_, false) < 2) return sticks;
    const std::vector<bool> is_in_loop = sticks_in_loops(model_);
    for (int stick = 0; stick < std::ssize(is_lost_); ++stick) {
        if (!is_lost_[stick] && !is_in_loop[stick]) sticks.push_back(stick);
    }
    return sticks;
}

Body& Remnant::lose(int stick, World& world, Body& body) {
    const std::vector<bool> limb = limb_beyond(stick);
    const int stump = limb[model_.joints[stick].part1] ? model_.joints[stick].part2 : model_.joints[stick].part1;
    for (int part = 0; part < std::ssize(limb); ++part) {
        if (limb[part]) model_.parts[part] = model_.parts[stand_ins_[part] = stump];
    }
    for (int i = 0; i < std::ssize(is_lost_); ++i)
        is_lost_[i] = is_lost_[i] || limb[model_.joints[i].part1] || limb[model_.joints[i].part2];
    const BodyLayout former = std::exchange(layout_, lay_out(model_, physics_, is_lost_));
    return world.replace(body, model_, layout_, state_after(body, former));
}

std::vector<int> Remnant::lost_receptors() const {
    std::vector<int> lost;
    for (int i = 0; i < std::ssize(model_.brain.neurons); ++i) {
        const Neuron& neuron = model_.brain.neurons[i];
        const bool is_gone =
            neuron.joint >= 0 ? has_lost_stick(neuron.joint) : neuron.part >= 0 && has_lost_part(neuron.part);
        if (is_gone && neuron.is(Role::receptor)) lost.push_back(i);
    }
    return lost;
}

BodyState Remnant::state_after(const Body& body, const BodyLayout& former) const {
    const BodyState before = body.state();
    const std::vector<std::vector<Vec3>> masses = masses_by_link(layout_, model_.parts);
    BodyState state{.joints = before.joints};
    for (int first = 0; first < std::ssize(stand_ins_); ++first) {
        if (layout_.link_of_part[first] < std::ssize(state.links)) continue;
        const int part = stand_ins_[first];
        const Part& at_rest = model_.parts[part];
        const BodyState::Link& old = before.links[former.link_of_part[part]];
        const Vec3 arm = glm::transpose(at_rest.frame) * (mean_of(masses[state.links.size()]) - at_rest.position);
        const Vec3 centre = body.position(part) + body.frame(part) * arm;
        state.links.push_back(
            {centre, body.frame(part), old.velocity + glm::cross(old.spin, centre - old.centre), old.spin});
    }
    return state;
}

}  // namespace phasmid
