#include "genotype/assemble.h"

#include <algorithm>
#include <set>

#include "base/disjoint_sets.h"
#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

Status place_parts(Model& model) {
    static const Frame unturned = frame_from_angles(Vec3{0});
    for (Part& part : model.parts) part.frame = part.angles == Vec3{0} ? unturned : frame_from_angles(part.angles);
    std::vector<bool> placed(model.parts.size());
    for (Joint& joint : model.joints) {
        if (!joint.is_delta) {
            if (joint.angles != Vec3{0})
                add_warning(model.warnings,
                            {joint.span, "a joint with no offset turns nothing, so its angles are ignored",
                             "add dx, or turn the part itself"});
            joint.angles = Vec3{0};
            continue;
        }
        if (placed[joint.part2]) {
            return fail(joint.span, fmt::format("part {} already has its place from an earlier joint", joint.part2),
                        "to close a loop, leave out dx, dy and dz");
        }
        placed[joint.part1] = placed[joint.part2] = true;
        const Part& base = model.parts[joint.part1];
        Part& end = model.parts[joint.part2];
        end.frame = base.frame * frame_from_angles(joint.angles);
        end.position = base.position + end.frame * joint.offset;
    }
    return {};
}

Status check_body(const Model& model) {
    std::set<std::pair<int, int>> joined;
    DisjointSets pieces{model.parts.size()};
    const Joint* unlisted = model.joints.data();
    for (const Joint& joint : model.joints) {
        // Only a joint that closes a loop can be a second one, and most bodies have none.
        bool is_new = true;
        for (const bool closes = pieces.find(joint.part1) == pieces.find(joint.part2); closes && unlisted <= &joint;
             ++unlisted)
            is_new = joined.emplace(std::minmax(unlisted->part1, unlisted->part2)).second;
        if (!is_new) {
            return fail(joint.span, fmt::format("parts {} and {} are already joined", joint.part1, joint.part2),
                        "remove one of the two joints");
        }
        const double length = glm::distance(model.parts[joint.part1].position, model.parts[joint.part2].position);
        if (!(length <= max_stick_length + 1e-9)) {
            return fail(joint.span, fmt::format("this stick is {:.4g} m long, and the limit is 2 m", length),
                        "move its parts closer, or put another part between them");
        }
        pieces.unite(joint.part1, joint.part2);
    }
    for (int i = 0; i < std::ssize(model.parts); ++i) {
        if (pieces.find(i) != 0) {
            return fail(model.parts[i].span, fmt::format("part {} is not connected to the rest of the body", i),
                        fmt::format("add a joint, such as j:0,{}", i));
        }
    }
    return {};
}

Diagnostic unknown_class(const Neuron& neuron) {
    std::vector<std::string> names;
    for (const NodeClass& type : node_classes()) names.emplace_back(type.name);
    return {neuron.span, fmt::format("the class `{}` is unknown, so its neurons do nothing", neuron.class_name),
            suggest(neuron.class_name, names)};
}

void warn_of_idle_neurons(Model& model) {
    const std::vector<int> muscles = acting_muscles(model);
    std::set<std::string_view> reported;
    for (int i = 0; i < std::ssize(model.brain.neurons); ++i) {
        const Neuron& neuron = model.brain.neurons[i];
        if (neuron.type == nullptr) {
            if (reported.insert(neuron.class_name).second) add_warning(model.warnings, unknown_class(neuron));
        } else if (!can_run(neuron)) {
            const std::string_view site = neuron.type->site == Site::part ? "part" : "joint";
            add_warning(model.warnings,
                        {neuron.span, fmt::format("`{}` is not on a {}, so it does nothing", neuron.class_name, site),
                         fmt::format("add {}=0, or another {}'s number", site[0], site)});
        } else if (neuron.is(Role::muscle) && !std::ranges::binary_search(muscles, i)) {
            add_warning(model.warnings,
                        {neuron.span,
                         fmt::format("this stick already has a `{}` muscle; only the first acts", neuron.class_name)});
        } else if (const Status texts = neuron.type->check_texts(neuron.parameters, neuron.texts); !texts) {
            add_warning(model.warnings,
                        {neuron.span, texts.error().message + ", so this neuron does nothing", texts.error().hint});
        }
    }
}

}  // namespace

Result<Model> assemble(Model model) {
    model.was_mended = !model.warnings.empty();
    if (const Status status = place_parts(model); !status) return pass_on(status);
    if (const Status status = check_body(model); !status) return pass_on(status);
    if (!std::ranges::is_sorted(model.brain.connections, {}, &Connection::target))
        std::ranges::stable_sort(model.brain.connections, {}, &Connection::target);
    warn_of_idle_neurons(model);
    std::ranges::stable_sort(model.warnings, {}, [](const Diagnostic& warning) { return warning.span.begin; });
    return model;
}

}  // namespace phasmid
