// Gestures in f0. Each changes a copy of the model, and then only the lines that differ are written again.
#include <algorithm>
#include <cmath>
#include <map>

#include <glm/gtc/quaternion.hpp>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"
#include "genotype/f0/writer.h"
#include "genotype/gestures/editor.h"
#include "genotype/variation/brain_surgery.h"

namespace phasmid::gestures {
namespace {

constexpr int decimals = 4;
constexpr double twin_distance = 0.05;

Vec3 rounded(const Vec3& v) {
    return round_to(v, decimals);
}

/// The least turn from one direction to another.
Frame turn_between(const Vec3& from, const Vec3& to) {
    return glm::mat3_cast(glm::normalize(glm::dquat{glm::normalize(from), glm::normalize(to)}));
}

/// By part: the joint that gives it its place, or -1 if its own line does.
std::vector<int> placers_of(const Model& model) {
    std::vector<int> placers(model.parts.size(), -1);
    for (int i = 0; i < std::ssize(model.joints); ++i) {
        if (model.joints[i].is_delta) placers[model.joints[i].part2] = i;
    }
    return placers;
}

/// With all that is on them.
void cut_off(Model& model, const std::vector<bool>& is_gone, int also_joint = -1) {
    const SiteMap map = remove_parts(model, is_gone, also_joint);
    std::vector<bool> doomed;
    doomed.reserve(model.brain.neurons.size());
    for (const Neuron& one : model.brain.neurons)
        doomed.push_back((one.part >= 0 && map.parts[one.part] < 0) || (one.joint >= 0 && map.joints[one.joint] < 0));
    remove_neurons(model.brain, doomed);
    follow_body(model.brain, map);
}

template <class Piece>
int add_copy(std::vector<Piece>& pieces, Piece piece) {
    piece.span = {};
    pieces.push_back(std::move(piece));
    return static_cast<int>(pieces.size()) - 1;
}

/// Adds the mirror image of the limb that ends the joint `stem`.
class LimbMirror {
public:
    LimbMirror(Model& model, const Model& old)
        : model_(model), old_(old), parts_(old.parts.size(), -1), joints_(old.joints.size(), -1) {}

    [[nodiscard]] Vec3 image_of(const Vec3& point) const {
        return {point.x, 2 * old_.parts[0].position.y - point.y, point.z};
    }

    void add(const std::vector<bool>& is_in_limb, int stem) {
        for (std::size_t i = 0; i < old_.parts.size(); ++i) {
            if (is_in_limb[i]) add_part(i);
        }
        for (int i = 0; i < std::ssize(old_.joints); ++i) {
            if (i == stem || (is_in_limb[old_.joints[i].part1] && is_in_limb[old_.joints[i].part2])) add_joint(i);
        }
        add_brain();
    }

private:
    static int copy_or_same(int index, const std::vector<int>& copies) {
        return index >= 0 && copies[index] >= 0 ? copies[index] : index;
    }

    void add_part(std::size_t index) {
        const Frame flip{Vec3{1, 0, 0}, Vec3{0, -1, 0}, Vec3{0, 0, 1}};
        Part part = old_.parts[index];
        part.position = rounded(image_of(part.position));
        part.frame = flip * part.frame * flip;
        part.angles = rounded(angles_from_frame(part.frame));
        parts_[index] = add_copy(model_.parts, part);
    }

    void add_joint(int index) {
        Joint joint = old_.joints[index];
        joint.is_delta = joint.is_delta && parts_[joint.part2] >= 0;
        joint.part1 = copy_or_same(joint.part1, parts_);
        joint.part2 = copy_or_same(joint.part2, parts_);
        joint.offset.y = -joint.offset.y;
        if (joint.is_delta) {
            Part& end = model_.parts[joint.part2];
            joint.angles = rounded(angles_from_frame(glm::transpose(model_.parts[joint.part1].frame) * end.frame));
            end.position = end.angles = Vec3{0};
        } else {
            joint.angles = joint.offset = Vec3{0};
        }
        joints_[index] = add_copy(model_.joints, joint);
    }

    void add_brain() {
        std::vector<int> neurons(old_.brain.neurons.size(), -1);
        for (std::size_t i = 0; i < neurons.size(); ++i) {
            Neuron neuron = old_.brain.neurons[i];
            neuron.part = copy_or_same(neuron.part, parts_);
            neuron.joint = copy_or_same(neuron.joint, joints_);
            if (neuron != old_.brain.neurons[i]) neurons[i] = add_copy(model_.brain.neurons, neuron);
        }
        for (Connection connection : old_.brain.connections) {
            connection.source = copy_or_same(connection.source, neurons);
            connection.target = neurons[connection.target];
            if (connection.target >= 0) add_copy(model_.brain.connections, connection);
        }
    }

    Model& model_;
    const Model& old_;
    std::vector<int> parts_;  ///< The copy of each, or -1.
    std::vector<int> joints_;
};

class F0Editor final : public Editor {
public:
    using Editor::Editor;

    [[nodiscard]] Edit pull(int part, const Aim& aim) const override {
        const Part& base = old_model.parts[part];
        const Vec3 stick = glm::transpose(base.frame) * stick_towards(base.position, aim);
        const double length = glm::length(stick);
        Model model = old_model;
        const int end = add_copy(model.parts, Part{.thickness = base.thickness, .colour = base.colour});
        model.joints.push_back({.part1 = part,
                                .part2 = end,
                                .is_delta = true,
                                .angles = rounded({0, math::asin(stick.z / length), math::atan2(stick.y, stick.x)}),
                                .offset = rounded({length, 0, 0}),
                                .colour = base.colour});
        return written(model);
    }

    [[nodiscard]] Edit move(int joint, const Aim& aim) const override {
        const Skeleton skeleton{old_model};
        const int end = skeleton.end_of(joint);
        if (end < 0) return fail("this stick only closes a loop", "move one of its neighbours");
        const std::vector<int> placers = placers_of(old_model);
        if (placers[end] != joint && (placers[end] >= 0 || old_model.joints[joint].is_delta))
            return fail("another joint gives this part its place", "move that one");

        const Part& base = old_model.parts[skeleton.parents[end]];
        const Vec3 before = old_model.parts[end].position - base.position;
        const Vec3 after = stick_towards(base.position, aim);
        const bool has_length = glm::length(before) > 1e-6;
        const Frame turn = turn_between(has_length ? before : old_model.parts[end].frame[0], after);
        Model model = old_model;
        const std::vector<bool> is_in_limb = skeleton.limb_from(end);
        for (std::size_t i = 0; i < model.parts.size(); ++i) {
            if (!is_in_limb[i] || placers[i] >= 0) continue;
            Part& part = model.parts[i];
            part.position = rounded(base.position + after + turn * (part.position - old_model.parts[end].position));
            part.angles = rounded(angles_from_frame(turn * part.frame));
        }
        if (Joint& moved = model.joints[joint]; moved.is_delta) {
            const Frame frame = turn * old_model.parts[end].frame;
            moved.angles = rounded(angles_from_frame(glm::transpose(base.frame) * frame));
            moved.offset = rounded(glm::transpose(frame) * after);
        }
        return written(model);
    }

    [[nodiscard]] Edit cut(int joint) const override {
        Model rest{.parts = old_model.parts, .joints = old_model.joints};
        rest.joints.erase(rest.joints.begin() + joint);
        std::vector<bool> is_gone = Skeleton{rest}.limb_from(0);
        is_gone.flip();
        Model model = old_model;
        cut_off(model, is_gone, joint);
        return written(model);
    }

    [[nodiscard]] Edit mirror(int joint) const override {
        const Skeleton skeleton{old_model};
        const int end = skeleton.end_of(joint);
        Model model = old_model;
        LimbMirror limb{model, old_model};
        limb.add(skeleton.limb_from(end), joint);

        const Vec3 image = limb.image_of(old_model.parts[end].position);
        for (const int twin : skeleton.order) {
            if (twin == end || skeleton.parents[twin] != skeleton.parents[end] ||
                glm::distance(old_model.parts[twin].position, image) > twin_distance)
                continue;
            std::vector<bool> is_gone = skeleton.limb_from(twin);
            is_gone.resize(model.parts.size());
            cut_off(model, is_gone);
            break;
        }
        return written(model);
    }

    [[nodiscard]] Edit add_neuron(int joint, std::string_view class_name) const override {
        Neuron neuron = make_neuron(class_name);
        if (neuron.type == nullptr) return fail(fmt::format("f0 has no `{}`", class_name));
        const int part = old_model.joints[joint].part2;
        if (neuron.type->site == Site::joint) neuron.joint = joint;
        if (neuron.type->site != Site::joint) neuron.part = part;
        Model model = old_model;
        const int own = add_copy(model.brain.neurons, neuron);
        if (neuron.is(Role::muscle)) {
            model.brain.neurons.emplace_back(make_neuron("Sin")).part = part;
            model.brain.connections.push_back({.target = own, .source = own + 1, .weight = first_stroke});
        }
        return written(model);
    }

    [[nodiscard]] Edit remove_neuron(int neuron) const override {
        Model model = old_model;
        std::vector<bool> doomed(model.brain.neurons.size());
        doomed[neuron] = true;
        remove_neurons(model.brain, doomed);
        return written(model);
    }

    [[nodiscard]] Edit wire(int source, int target) const override {
        Model model = old_model;
        const double weight = model.brain.neurons[target].is(Role::muscle) ? first_stroke : 1;
        model.brain.connections.push_back({.target = target, .source = source, .weight = weight});
        return written(model);
    }

    [[nodiscard]] Edit unwire(int connection) const override {
        return spliced(old_text, {{with_its_room(old_text, old_model.brain.connections[connection].span)}});
    }

    [[nodiscard]] Edit weigh(int connection, double weight) const override {
        Model model = old_model;
        model.brain.connections[connection].weight = weight;
        return written(model);
    }

private:
    /// Pieces are known by their spans. One with none is new, and goes after the last line of its kind, or of the
    /// kinds that it can refer to; `end` is where that is.
    template <class Piece>
    void compare(const std::vector<Piece>& before, const std::vector<Piece>& after, std::size_t& end,
                 std::vector<Splice>& splices) const {
        std::map<std::size_t, const Piece*> kept;
        for (const Piece& piece : after) kept[piece.span.end] = &piece;
        for (const Piece& piece : before) {
            const auto found = kept.find(piece.span.end);
            if (found == kept.end()) splices.push_back({with_its_room(old_text, piece.span)});
            if (found != kept.end() && *found->second != piece)
                splices.push_back({piece.span, line_of(*found->second)});
            end = std::max(end, std::min(old_text.find('\n', piece.span.end), old_text.size() - 1) + 1);
        }
        for (const Piece& piece : after) {
            if (piece.span == Span{}) splices.push_back({{end, end}, line_of(piece).append(line_break_of(old_text))});
        }
    }

    /// A part that has lost the joint that placed it must say where it is.
    void pin_loose_parts(Model& model) const {
        const std::vector<int> before = placers_of(old_model);
        const std::vector<int> after = placers_of(model);
        for (std::size_t i = 0, old = 0; i < model.parts.size() && model.parts[i].span != Span{}; ++i) {
            Part& part = model.parts[i];
            while (old_model.parts[old].span != part.span) ++old;
            if (before[old] < 0 || after[i] >= 0) continue;
            part.angles = angles_from_frame(part.frame);
            part.frame = Frame{0};  // So that it differs.
        }
    }

    [[nodiscard]] Edit written(Model model) const {
        pin_loose_parts(model);
        std::vector<Splice> splices;
        std::size_t end = 0;
        compare(old_model.parts, model.parts, end, splices);
        compare(old_model.joints, model.joints, end, splices);
        compare(old_model.brain.neurons, model.brain.neurons, end, splices);
        compare(old_model.brain.connections, model.brain.connections, end, splices);
        for (const Diagnostic& warning : old_model.was_mended ? old_model.warnings : std::vector<Diagnostic>{}) {
            const auto rewrites = [&](const Splice& one) {
                return !one.text.empty() && one.span.contains(warning.span.begin);
            };
            if (std::ranges::any_of(splices, rewrites))
                return fail("a line that must be written anew has a warning, and could lose some of its text",
                            "mend it first");
        }
        const auto is_last = [&](const Splice& splice) { return splice.span.begin == old_text.size(); };
        if (const auto last = std::ranges::find_if(splices, is_last);
            last != splices.end() && !old_text.ends_with('\n'))
            last->text.insert(0, line_break_of(old_text));
        return spliced(old_text, std::move(splices));
    }
};

}  // namespace

std::unique_ptr<Editor> edit_f0(const ParsedGenotype& genotype) {
    return std::make_unique<F0Editor>(genotype);
}

}  // namespace phasmid::gestures
