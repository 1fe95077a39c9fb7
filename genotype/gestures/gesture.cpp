#include "genotype/gestures/gesture.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/format.h"
#include "base/math.h"
#include "genotype/gestures/editor.h"

namespace phasmid {
namespace {

using gestures::Edit;
using gestures::Editor;
using Kind = Gesture::Kind;

/// Null if the format takes no gestures.
std::unique_ptr<Editor> editor_for(const ParsedGenotype& genotype, const F1Rules& rules) {
    const Result<Format> format = format_of(genotype.text);
    if (format == Format::f1) return gestures::edit_f1(genotype, rules);
    if (format == Format::f0) return gestures::edit_f0(genotype);
    return format == Format::segments ? gestures::edit_segments(genotype) : nullptr;
}

std::size_t choices_for(Kind kind, const Model& model) {
    if (kind == Kind::pull) return model.parts.size();
    if (kind == Kind::remove_neuron || kind == Kind::wire) return model.brain.neurons.size();
    return kind == Kind::unwire || kind == Kind::weigh ? model.brain.connections.size() : model.joints.size();
}

Edit mirror_limb(const Editor& editor, const Model& model, int joint) {
    const auto is_aside = [&](int part) {
        return std::abs(model.parts[part].position.y - model.parts[0].position.y) > 0.02;
    };
    const Skeleton skeleton{model};
    int end = skeleton.end_of(joint);
    if (end < 0) return fail("this stick only closes a loop", "choose another of the limb");
    while (is_aside(skeleton.parents[end])) end = skeleton.parents[end];
    if (!is_aside(end)) return fail("this stick lies on the midline, so it is its own mirror image");
    return editor.mirror(skeleton.stems[end]);
}

Edit add_neuron(const Editor& editor, const Model& model, const Gesture& gesture) {
    const auto is_same = [&](const Neuron& neuron) {
        return neuron.is(Role::muscle) && neuron.joint == gesture.index && neuron.class_name == gesture.class_name;
    };
    if (std::ranges::any_of(model.brain.neurons, is_same)) return fail("this stick has such a muscle already");
    return editor.add_neuron(gesture.index, gesture.class_name);
}

Edit wire(const Editor& editor, const Brain& brain, int source, int target) {
    if (source < 0 || source >= std::ssize(brain.neurons)) return fail("there is no such neuron");
    if (brain.neurons[target].is(Role::receptor)) return fail("a receptor takes no inputs");
    const auto is_same = [&](const Connection& one) { return one.source == source && one.target == target; };
    if (std::ranges::any_of(brain.connections, is_same)) return fail("these two are wired already");
    return editor.wire(source, target);
}

Edit perform(const Editor& editor, const Model& model, const Gesture& gesture) {
    const int index = gesture.index;
    switch (gesture.kind) {
        case Kind::pull:
            return editor.pull(index, gesture.aim);
        case Kind::move:
            return editor.move(index, gesture.aim);
        case Kind::cut:
            return editor.cut(index);
        case Kind::mirror:
            return mirror_limb(editor, model, index);
        case Kind::add_neuron:
            return add_neuron(editor, model, gesture);
        case Kind::remove_neuron:
            return editor.remove_neuron(index);
        case Kind::wire:
            return wire(editor, model.brain, gesture.source, index);
        case Kind::unwire:
        case Kind::weigh:
            break;
    }
    if (!editor.weight_of(index)) return fail("this connection is part of its muscle, and has no gene of its own");
    return gesture.kind == Kind::unwire ? editor.unwire(index) : editor.weigh(index, math::round_to(gesture.weight, 3));
}

}  // namespace

bool takes_gestures(Format format) {
    return format == Format::f1 || format == Format::f0 || format == Format::segments;
}

Result<ParsedGenotype> apply_gesture(const ParsedGenotype& genotype, const Gesture& gesture, const F1Rules& rules) {
    const std::unique_ptr<Editor> editor = editor_for(genotype, rules);
    if (!editor) return fail("this format cannot be built with the mouse", "edit it as f0");
    if (gesture.index < 0 || std::cmp_greater_equal(gesture.index, choices_for(gesture.kind, genotype.model)))
        return fail("there is no such piece");
    Edit text = perform(*editor, genotype.model, gesture);
    if (!text) return pass_on(text);
    Result<Model> model = parse_genotype(*text, rules);
    if (gesture.kind == Kind::cut && model && model->joints.empty()) return fail("a body needs at least one stick");
    if (!model) return fail(fmt::format("that cannot be done, as then {}", model.error().message));
    return ParsedGenotype{std::move(*text), std::move(*model)};
}

std::vector<WrittenWeight> weights_into(const ParsedGenotype& genotype, int neuron) {
    const std::unique_ptr<Editor> editor = editor_for(genotype, {});
    const std::vector<Connection>& connections = genotype.model.brain.connections;
    std::vector<WrittenWeight> weights;
    std::set<std::size_t> genes;  // In `segments`, one gene can make two connections into a neuron.
    for (int i = 0; editor && i < std::ssize(connections); ++i) {
        const auto weight = connections[i].target == neuron ? editor->weight_of(i) : std::nullopt;
        if (weight && genes.insert(connections[i].span.begin).second) weights.push_back(*weight);
    }
    return weights;
}

}  // namespace phasmid
