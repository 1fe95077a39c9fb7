#include "render/studio/state/editing/builder.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "genotype/skeleton.h"

namespace phasmid {
namespace {

constexpr double leg_room = 2.1;
constexpr double pulling_room = 1.1;

/// Of the sticks that end where none did before, the one nearest to the aim.
Piece changed_stick(const Model& before, const Model& after, const Aim& aim) {
    Piece nearest;
    double least = unbounded;
    for (int i = 0; i < std::ssize(after.joints); ++i) {
        const Vec3& end = after.parts[after.joints[i].part2].position;
        const double miss = glm::distance(end, aim.point);
        if (miss >= least || std::ranges::count(before.parts, end, &Part::position) > 0) continue;
        least = miss;
        nearest = {Piece::Kind::joint, i};
    }
    return nearest;
}

}  // namespace

Result<Piece> Builder::perform(Document& document, const Gesture& gesture, const F1Rules& rules) {
    TextEditor& editor = document.editor;
    if (!start_) {
        const Result<Model> model = parse_genotype(editor.text(), rules);
        if (!model) return fail("the text is not valid", "mend it, or undo");
        start_ = ParsedGenotype{last_text_ = editor.text(), *model};
    }
    if (editor.text() != last_text_) return fail("the text has changed since this drag began");
    const Result<ParsedGenotype> result = apply_gesture(*start_, gesture, rules);
    if (!result) return pass_on(result);
    if (result->text != last_text_) {
        if (last_text_ != start_->text) editor.undo();
        if (result->text != start_->text) editor.rewrite(result->text);
        last_text_ = result->text;
    }
    const bool is_aimed = gesture.kind == Gesture::Kind::pull || gesture.kind == Gesture::Kind::move;
    return is_aimed ? changed_stick(start_->model, result->model, gesture.aim) : Piece{};
}

void Builder::frame(const Model& model) {
    lift_ = leg_room;
    for (const Part& part : model.parts) lift_ = std::max(lift_, 0.2 - part.position.z);
    Vec3 low{unbounded};
    Vec3 high{-unbounded};
    for (const Part& part : model.parts) {
        low = glm::min(low, part.position);
        high = glm::max(high, part.position);
    }
    if (model.parts.empty()) return;
    // It may be turned any way, so what must fit is a ball.
    const double radius = glm::distance(low, high) / 2 + pulling_room;
    camera.target = 0.5 * (low + high) + lift();
    camera.distance = std::max(radius, 2.0) / (Camera::lens * std::min(camera.aspect, 1.0));
}

void Builder::keep_in_view(const Model& model) {
    const auto is_in_view = [&](const Part& part) {
        const std::optional<ViewPoint> seen = camera.project(part.position + lift());
        return part.position.z + lift_ > 0 && seen && std::max(std::abs(seen->x), std::abs(seen->y)) < 0.92;
    };
    if (!std::ranges::all_of(model.parts, is_in_view)) frame(model);
}

void Builder::look_from(View view) {
    camera.yaw = view == View::around ? Camera{}.yaw : view == View::end ? math::pi : -math::pi / 2;
    camera.pitch = 0;
    camera.orbit(0, view == View::around ? 0.7 : view == View::top ? math::pi / 2 : 0.05);
}

Scene Builder::scene(const Model& model, Piece lit, bool shows_axes) const {
    static const SimulationSettings bench;
    Pose pose{.touching = std::vector<bool>(model.parts.size())};
    for (const Part& part : model.parts) {
        pose.positions.push_back(part.position);
        pose.frames.push_back(part.frame);
    }
    // A whisker that feels nothing reads -1.
    for (const Neuron& neuron : model.brain.neurons)
        pose.outputs.push_back(neuron.type != nullptr && neuron.type->mark == Mark::whisker ? -1 : 0);
    Scene scene;
    add_figure(scene,
               {.model = model, .settings = bench, .pose = pose, .placement = {.shift = lift()}, .highlight = lit},
               {.axes = shows_axes, .sticks = true});
    return scene;
}

int stick_of(const Model& model, Piece piece) {
    if (piece.kind == Piece::Kind::none || model.joints.empty()) return -1;
    if (piece.kind == Piece::Kind::joint) return piece.index;
    const Neuron* neuron = piece.kind == Piece::Kind::neuron ? &model.brain.neurons[piece.index] : nullptr;
    if (neuron != nullptr && neuron->part < 0) return neuron->joint;
    return std::max(Skeleton{model}.stems[neuron != nullptr ? neuron->part : piece.index], 0);
}

}  // namespace phasmid
