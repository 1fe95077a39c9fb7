#include "render/studio/brain_panel.h"

#include <algorithm>

#include "base/format.h"
#include "base/math.h"
#include "render/studio/brain_graph.h"
#include "render/studio/brain_scope.h"
#include "render/studio/build/weights.h"

namespace phasmid {
namespace {

/// The selected neuron or, so that there is always one to play with, the first muscle.
int neuron_to_inspect(const Workspace& workspace, const Model& model) {
    if (workspace.selected.kind == Piece::Kind::neuron) return workspace.selected.index;
    const std::vector<int> muscles = acting_muscles(model);
    return muscles.empty() ? 0 : muscles.front();
}

std::string particulars(const Neuron& neuron, const NodeRange& range) {
    std::string text =
        fmt::format("Receives {:.3g} to {:.3g}", range.stimulation.low + 0.0, range.stimulation.high + 0.0);
    if (neuron.is(Role::receptor) || neuron.is(Role::source))
        text = fmt::format("Gives {:.3g} to {:.3g}", range.output.low, range.output.high);
    for (std::size_t i = 0; i < neuron.type->parameters.size(); ++i) {
        const Parameter& parameter = neuron.type->parameters[i];
        const double value = neuron.parameters[i];
        text += fmt::format("  ·  {} {}", parameter.name,
                            parameter.is_whole ? parameter.write(value) : fmt::format("{:.3g}", value));
    }
    return text;
}

void draw_hold(Replay& replay, int index) {
    const Neuron& neuron = replay.model().brain.neurons[index];
    bool is_held = replay.holds().contains(index);
    const double value = math::round_to(replay.pose().outputs[index], 2);
    if (ImGui::Checkbox("Hold", &is_held)) replay.hold(index, is_held ? std::optional{value} : std::nullopt);
    hint("Fix this neuron's output at the slider's value");

    const double reach = neuron.type != nullptr && neuron.type->range.high > 1 ? 2 : 1;
    ImGui::SameLine();
    if (const auto held = signed_scrubber("output", value, reach, ImGui::GetContentRegionAvail().x - px(88)))
        replay.hold(index, held);
    hint("Drag to hold the output");

    std::string reading = fmt::format("{:.2f}", value);
    if (neuron.is(Role::muscle) && can_run(neuron)) {
        const Axis axis = neuron.type->organ == Organ::bend ? Axis::bend : Axis::rotate;
        const double angle = replay.trial().creature().body().angle(neuron.joint, axis);
        reading += fmt::format(" → {}°", math::round_to(angle * 180 / math::pi, 0));
    }
    ImGui::SameLine(0, 0);
    write_at(reserve({px(86), ImGui::GetFrameHeight()}).at(1, 0.5), reading, theme::text, Font::small, {1, 0.5});
}

/// Returns whether the weights are to follow.
bool draw_heading(Workspace& workspace, const Neuron& neuron, int index) {
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    label(fit(fmt::format("n{}  {}", index, neuron.class_name), width - px(workspace.shows_bench() ? 0 : 160),
              Font::strong),
          ink(neuron_colour(neuron)), Font::strong);
    if (workspace.shows_bench()) return true;
    align_right(px(156));
    if (choice_button("Weights", workspace.shows_weights)) workspace.shows_weights = !workspace.shows_weights;
    hint("A slider for each of its inputs. To add one, drag from another neuron to it.");
    ImGui::SameLine();
    if (bool is_scoped = workspace.scoped.contains(index);
        ImGui::Checkbox("Scope", &is_scoped) && workspace.scoped.erase(index) == 0)
        workspace.scoped.insert(index);
    hint("Keep it on the oscilloscope. A right click on a neuron does the same.");
    return workspace.shows_weights;
}

void draw_inspector(Replay& replay, int index, const NodeRange& range) {
    const Neuron& neuron = replay.model().brain.neurons[index];
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(7), px(3)});
    const std::string help{neuron.type != nullptr ? neuron.type->help : "an unknown class, which does nothing"};
    ImGui::BeginChild("help", {0, 2 * measure("", Font::small).y}, false, ImGuiWindowFlags_NoScrollbar);
    paragraph(help, theme::dim, Font::small);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    const std::string facts = neuron.type != nullptr ? particulars(neuron, range) : "";
    paragraph(facts, theme::text, Font::small);
    draw_hold(replay, index);
}

}  // namespace

void draw_brain_panel(Workspace& workspace, BrainChart& chart, const Area& area) {
    begin_panel("brain", area);
    Replay* replay = workspace.stage.soloist();
    // A creature that is on stage alone is the editor's.
    const std::shared_ptr<const Model> model = workspace.document.model();
    if (replay == nullptr || &replay->model() != model.get() || replay->model().brain.neurons.empty()) {
        write_at(area.at(0.5, 0.42F), "No brain yet", theme::text, Font::strong, {0.5, 1});
        write_at(area.at(0.5, 0.46F),
                 workspace.shows_bench() ? "Drag Bend or Twist onto a stick."
                                         : "Press Build, or type  [Sin][|,-1:0.3]  after a stick.",
                 theme::dim, Font::body, {0.5, 0});
    } else {
        chart.follow(model, workspace.settings.simulation.brain.cap);
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const std::optional<Gesture> wiring =
            draw_brain_graph(workspace, chart, replay->pose().outputs, replay->holds(),
                             {room.x - std::min(px(290), 0.5F * room.x), room.y});
        ImGui::SameLine(0, px(12));
        ImGui::BeginChild("inspector", {}, false, ImGuiWindowFlags_NoScrollbar);
        const int inspected = neuron_to_inspect(workspace, replay->model());
        if (draw_heading(workspace, model->brain.neurons[inspected], inspected)) {
            draw_weights(workspace, chart, inspected);
        } else {
            draw_inspector(*replay, inspected, chart.ranges()[inspected]);
            std::set<int> shown = workspace.scoped;
            shown.insert(inspected);
            draw_brain_scope(*model, replay->signals(), shown, Replay::scope_steps, step_seconds);
        }
        ImGui::EndChild();
        if (wiring) workspace.perform(*wiring);
        workspace.shows_weights = workspace.shows_weights || wiring;
    }
    ImGui::End();
}

}  // namespace phasmid
