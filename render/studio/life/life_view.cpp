#include "render/studio/life/life_view.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/format.h"
#include "engine/ecosystem/hand.h"
#include "render/play/world_scene.h"
#include "render/studio/transport_bar.h"

namespace phasmid {
namespace {

/// In the order of `Tool`.
constexpr auto tool_prompts = std::to_array<std::string_view>(
    {"Click a creature to see why it does what it does", "Click to place food",
     "Click where the editor's creature is to land", "Click what it should look at", "Click where it should go",
     "Click the place to guard", "Click whom it should attack"});

void draw_life_bar(EcosystemView& ecosystem_view, Recorder& recorder, const Area& area) {
    begin_panel("life bar", area);
    draw_play_controls(ecosystem_view.is_playing, ecosystem_view.speed, [&] { ecosystem_view.single_step(); });
    ImGui::SameLine(0, px(14));
    if (ecosystem_view.selected() != nullptr) {
        ImGui::Checkbox("Follow", &ecosystem_view.follows);
        hint("The camera keeps up with the selected creature. Key: L");
    } else {
        ImGui::Checkbox("Roam", &ecosystem_view.seeks_action);
        hint("The camera seeks out fights and births. Key: L");
    }
    ImGui::SameLine(0, px(14));
    label(fmt::format("{:.0f} s  ·  {:.1f}×{}", ecosystem_view.ecosystem().time(), ecosystem_view.pace(),
                      area.size.x > px(600) ? " real time" : ""),
          theme::dim);
    draw_camera_controls(recorder, [&] { ecosystem_view.frame_all(); });
    ImGui::End();
}

void draw_life_captions(EcosystemView& ecosystem_view, const Area& area) {
    std::string text{tool_prompts[static_cast<int>(ecosystem_view.tool)]};
    if (ecosystem_view.tool == Tool::select && ecosystem_view.selected() != nullptr) text.clear();
    if (const std::optional<Death> fate = ecosystem_view.selected_fate(); fate && ecosystem_view.tool == Tool::select)
        text =
            fmt::format("Creature {} is dead: {}", ecosystem_view.selected_id(), death_names[static_cast<int>(*fate)]);
    if (ecosystem_view.ecosystem().inhabitants.empty() && ecosystem_view.tool == Tool::select) text = "All are dead";
    if (!text.empty()) caption_at(area.at(0.5, 0) + ImVec2{0, px(12)}, text, theme::text, {0.5, 0});
}

}  // namespace

Area LifeView::draw(Workspace& workspace, Renderer& renderer, Recorder& recorder, Area area) {
    EcosystemView& ecosystem_view = workspace.ecosystem_view;
    if (ecosystem_view.selected() != nullptr && workspace.shows_brain)
        strip_.draw(workspace, area.take_strip(std::round(std::clamp(0.36F * area.size.y, px(250), px(330)))));
    draw_life_bar(ecosystem_view, recorder, area.take_strip(std::round(px(46))));

    begin_panel("life", area, false);
    ecosystem_view.camera.aspect = area.size.x / area.size.y;
    view_button(area);
    handle_mouse(workspace, area);
    renderer.draw(scene_of(ecosystem_view.ecosystem(), ecosystem_view.selected_id(), ecosystem_view.camera.target,
                           workspace.stage.overlays.is_plain()),
                  ecosystem_view.camera, viewport_of(area));
    draw_life_captions(ecosystem_view, area);
    if (workspace.trainer.is_busy()) {
        caption_at(area.at(0.5, 1) - ImVec2{0, px(12)},
                   fmt::format("A newcomer is in training for {:.0f} s more", workspace.trainer.seconds_left()),
                   theme::text, {0.5, 1});
    }
    ImGui::End();
    return area;
}

void LifeView::handle_mouse(Workspace& workspace, const Area& area) {
    EcosystemView& ecosystem_view = workspace.ecosystem_view;
    Ecosystem& ecosystem = ecosystem_view.ecosystem();
    const ImGuiIO& io = ImGui::GetIO();
    const Ray ray = ecosystem_view.camera.ray_through(to_view(area, io.MousePos));
    if (!ecosystem_view.shows_hand) move_hand(ecosystem, std::nullopt);
    if (ImGui::IsItemHovered()) {
        zoom_by_wheel(ecosystem_view.camera);
        if (const auto ground = ground_under(ecosystem, ray); ground && ecosystem_view.shows_hand)
            move_hand(ecosystem, ground);
        if (ecosystem.inhabitant(thing_under(ecosystem, ray)) != nullptr) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (ImGui::IsItemActivated()) {
        has_dragged_ = !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        if (!has_dragged_ && !io.KeyShift) ecosystem_view.grab_object(ray);
    }
    if (ImGui::IsItemActive()) {
        has_dragged_ = has_dragged_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4));
        const ViewPoint moved = (to_view(area, io.MouseDelta) - to_view(area, {})) * Camera::lens;
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyShift) {
            ecosystem_view.fly(-moved.x * ecosystem_view.camera.aspect,
                               -moved.y / std::max(0.3, std::sin(ecosystem_view.camera.pitch)));
        } else if (has_dragged_ && !ecosystem_view.drag_object(ray)) {
            orbit_by_drag(ecosystem_view.camera);
        }
        return;
    }
    ecosystem_view.let_go();
    if (ImGui::IsItemDeactivated() && !has_dragged_)
        workspace.click_in_world(thing_under(ecosystem, ray), ground_under(ecosystem, ray));
}

}  // namespace phasmid
