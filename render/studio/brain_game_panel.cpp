#include "render/studio/brain_game_panel.h"

#include <algorithm>

#include "base/format.h"
#include "render/studio/brain_graph.h"
#include "render/studio/brain_scope.h"

namespace phasmid {
namespace {

/// Those that the user chose or, until there are any, the first few that something feeds.
std::set<int> game_neurons_to_scope(const Workspace& workspace, const Brain& brain) {
    std::set<int> shown = workspace.scoped;
    if (workspace.selected.kind == Piece::Kind::neuron) shown.insert(workspace.selected.index);
    if (!shown.empty()) return shown;
    for (auto c = brain.connections.begin(); c != brain.connections.end() && shown.size() < 2; ++c)
        shown.insert(c->target);
    return shown;
}

}  // namespace

bool GameBrainPanel::suits(const Workspace& workspace) {
    return workspace.document.model() && is_game_brain(*workspace.document.model()) && !workspace.stage.is_race();
}

void GameBrainPanel::draw(Workspace& workspace, const Area& area, double seconds) {
    const std::shared_ptr<const Model>& model = workspace.document.model();
    if (chart_.follow(model, cap_for(*model, 0))) bench_.emplace(*model);
    if (workspace.stage.is_playing) bench_->advance(seconds);

    begin_panel("game brain", area);
    draw_controls(workspace.stage);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float strip = std::min(px(170), 0.4F * room.y);
    draw_brain_graph(workspace, chart_, bench_->brain.outputs(), {}, {room.x, room.y - strip});

    ImGui::BeginChild("inputs", {room.x - std::min(px(270), 0.35F * room.x), 0});
    const float width = ImGui::GetContentRegionAvail().x;
    const int columns = std::max(1, static_cast<int>(width / px(270)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    int count = 0;
    for (const GameBench::Slider& slider : bench_->sliders()) {
        if (count++ % columns != 0) ImGui::SameLine();
        draw_slider(slider, width / static_cast<float>(columns));
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::SameLine(0, px(12));
    draw_brain_scope(*model, bench_->signals(), game_neurons_to_scope(workspace, model->brain), GameBench::scope_steps,
                     GameBrain::step_seconds);
    ImGui::End();
}

void GameBrainPanel::draw_controls(Stage& stage) {
    if (icon_button(Icon::restart, "Back to birth, with these inputs")) bench_->restart();
    ImGui::SameLine(0, px(3));
    if (icon_button(stage.is_playing ? Icon::pause : Icon::play, "Play or pause (Space)"))
        stage.is_playing = !stage.is_playing;
    ImGui::SameLine(0, px(3));
    if (icon_button(Icon::step, "One step")) {
        stage.is_playing = false;
        bench_->step();
    }
    ImGui::SameLine(0, px(12));
    const Area line = reserve({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    write_at(line.at(0, 0.5),
             fit("A brain from The Bibites, updated in the game's order. The sliders are its senses.",
                 line.size.x - px(70), Font::small),
             theme::dim, Font::small, {0, 0.5});
    write_at(line.at(1, 0.5), fmt::format("{:.2f} s", bench_->seconds()), theme::dim, Font::small, {1, 0.5});
}

void GameBrainPanel::draw_slider(const GameBench::Slider& slider, float width) {
    const auto [neuron, reach, is_read] = slider;
    const ImU32 colour = is_read ? theme::text : faded(theme::dim, 0.7F);
    const float height = ImGui::GetFrameHeight();
    const std::string name = short_name(chart_.model(), neuron);
    write_at(reserve({px(116), height}).at(0, 0.5), fit(name, px(114), Font::small), colour, Font::small, {0, 0.5});
    hint(is_read ? name : name + ": no synapse reads it");

    ImGui::SameLine();
    ImGui::PushID(neuron);
    if (const auto input = signed_scrubber("sense", bench_->brain.input(neuron), reach, width - px(166)))
        bench_->brain.set_input(neuron, *input);
    ImGui::PopID();
    ImGui::SameLine();
    write_at(reserve({px(50), height}).at(0.1F, 0.5), fmt::format("{:.2f}", bench_->brain.input(neuron) + 0.0), colour,
             Font::small, {0, 0.5});
}

}  // namespace phasmid
