#include "physics/layout.h"

#include "base/disjoint_sets.h"

namespace phasmid {
namespace {

std::vector<BodyLayout::Hinge> find_muscles(const Model& model) {
    std::vector<BodyLayout::Hinge> joints(model.joints.size());
    for (int i = 0; i < std::ssize(joints); ++i) joints[i].joint = i;
    for (const int index : acting_muscles(model)) {
        const Neuron& muscle = model.brain.neurons[index];
        const bool bends = muscle.type->organ == Organ::bend;
        joints[muscle.joint].muscles[static_cast<int>(bends ? Axis::bend : Axis::rotate)] =
            MuscleGenes{.power = muscle.parameters[0], .range = bends ? muscle.parameters[1] : 1};
    }
    return joints;
}

void place_masses(const Model& model, BodyLayout& layout) {
    if (model.joints.empty() && !model.parts.empty()) layout.masses.push_back({});
    std::vector<bool> has_stick(layout.links);
    for (const Joint& joint : model.joints) has_stick[layout.link_of_part[joint.part2]] = true;
    for (const Joint& joint : model.joints) {
        // A link that is only a meeting point would have no mass, so it takes the ends of the sticks that meet there.
        const int base = layout.link_of_part[joint.part1];
        const int own = layout.link_of_part[joint.part2];
        layout.masses.push_back({joint.part1, has_stick[base] ? own : base});
        layout.masses.push_back({joint.part2, own});
    }
}

}  // namespace

BodyLayout lay_out(const Model& model) {
    BodyLayout layout{.hinges = find_muscles(model)};
    DisjointSets welds{model.parts.size()};
    for (const auto& [joint, muscles] : layout.hinges) {
        if (!muscles[0] && !muscles[1]) welds.unite(model.joints[joint].part1, model.joints[joint].part2);
    }
    for (int part = 0; part < std::ssize(model.parts); ++part) {
        const int first = welds.find(part);
        layout.link_of_part.push_back(first == part ? layout.links++ : layout.link_of_part[first]);
    }
    std::erase_if(layout.hinges, [&](const BodyLayout::Hinge& hinge) {
        return welds.find(model.joints[hinge.joint].part1) == welds.find(model.joints[hinge.joint].part2);
    });
    place_masses(model, layout);
    return layout;
}

}  // namespace phasmid
