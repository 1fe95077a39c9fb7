#include "render/studio/build/bench_view.h"

#include <array>

#include "genotype/skeleton.h"

namespace phasmid {
namespace {

/// Parts are small and sticks end in them, so a part that is near the pointer comes first.
Piece piece_under(const Builder& builder, const Model& model, const Area& area, bool is_generous) {
    const Ray ray = builder.camera.ray_through(to_view(area, ImGui::GetMousePos()));
    const double pixel = px(1) * 2 * Camera::lens / area.size.y;
    Scene scene = builder.scene(model, {}, false);
    std::optional<Hit> any = pick(scene, ray, 2 * pixel);
    if (!any) any = pick(scene, ray, (is_generous ? 16 : 5) * pixel);
    std::erase_if(scene.capsules, [](const Capsule& capsule) { return capsule.piece.kind != Piece::Kind::part; });
    const std::optional<Hit> part = pick(scene, ray, 6 * pixel);
    return part ? part->piece : any ? any->piece : Piece{};
}

std::string_view prompt_for(const Workspace& workspace, Piece hovered) {
    if (workspace.document.error()) return "The text is not valid, so this is the last body that was";
    if (!workspace.builder.carried.empty()) return "Drop it on a stick";
    if (hovered.kind == Piece::Kind::part) return "Drag to pull a new stick out of this part";
    if (hovered.kind != Piece::Kind::none) return "Drag to move this stick's end  ·  click to select";
    return "Drag a ball to pull out a stick, a stick to move it, or the ground to orbit";
}

void draw_views(Builder& builder, const Area& area) {
    constexpr std::array names{"3D", "Top", "Side", "End"};
    ImGui::SetCursorScreenPos(area.corner + ImVec2{px(10), px(10)});
    for (int i = 0; i < std::ssize(names); ++i) {
        if (i > 0) ImGui::SameLine(0, px(3));
        if (button(names[i])) builder.look_from(static_cast<Builder::View>(i));
    }
}

/// At a click, or where a drag from the palette ends.
void drop_carried(Workspace& workspace, int stick) {
    if (stick < 0 || !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return;
    workspace.perform({.kind = Gesture::Kind::add_neuron, .index = stick, .class_name = workspace.builder.carried});
    workspace.builder.carried.clear();
}

}  // namespace

void BenchView::draw(Workspace& workspace, Renderer& renderer, const Area& area) {
    Builder& builder = workspace.builder;
    begin_panel("bench", area, false);
    if (ImGui::IsWindowAppearing()) drag_.reset();
    builder.camera.aspect = area.size.x / area.size.y;
    // The buttons come first, so that they get the clicks on them.
    draw_views(builder, area);
    const bool is_on_button = ImGui::IsAnyItemHovered();
    ImGui::SetCursorScreenPos(area.corner);
    view_button(area);
    const bool is_over = ImGui::IsMouseHoveringRect(area.corner, area.end()) &&
                         (ImGui::IsItemHovered() || (!builder.carried.empty() && !is_on_button));
    const Model* model = workspace.document.current_model();
    const Ray ray = builder.camera.ray_through(to_view(area, ImGui::GetMousePos()));
    Piece hovered =
        is_over && model != nullptr && !drag_ ? piece_under(builder, *model, area, !builder.carried.empty()) : Piece{};
    if (is_over) zoom_by_wheel(builder.camera);
    if (hovered.kind != Piece::Kind::none || drag_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

    if (!builder.carried.empty() && hovered.kind != Piece::Kind::none) {
        hovered = {Piece::Kind::joint, stick_of(*model, hovered)};
        drop_carried(workspace, hovered.index);
    }
    if (ImGui::IsItemActivated()) press(workspace, builder.carried.empty() ? hovered : Piece{}, ray);
    follow_button(workspace, ray, area);

    Scene scene{.is_plain = true};
    if (const std::shared_ptr<const Model>& shown = workspace.document.model()) {
        const bool is_pointing = hovered.kind != Piece::Kind::none && !ImGui::IsMouseReleased(ImGuiMouseButton_Left);
        scene = builder.scene(*shown, is_pointing ? hovered : workspace.selected, workspace.stage.overlays.axes);
    }
    renderer.draw(scene, builder.camera, viewport_of(area));
    caption_at(area.at(0.5, 1) - ImVec2{0, px(8)},
               fit(refusal_.empty() ? prompt_for(workspace, hovered) : refusal_, area.size.x - px(30), Font::small),
               refusal_.empty() ? theme::text : theme::warning, {0.5, 1});
    ImGui::End();
}

void BenchView::press(const Workspace& workspace, Piece piece, const Ray& ray) {
    has_dragged_ = !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    pressed_ = piece;
    drag_.reset();
    if (has_dragged_ || piece.kind == Piece::Kind::none || ImGui::GetIO().KeyShift) return;
    const Model& model = *workspace.document.model();
    const bool pulls = piece.kind == Piece::Kind::part;
    const int index = pulls ? piece.index : stick_of(model, piece);
    const int part = pulls ? index : index < 0 ? -1 : Skeleton{model}.end_of(index);
    if (part < 0) return;
    const Builder& builder = workspace.builder;
    drag_ = Drag{{pulls ? Gesture::Kind::pull : Gesture::Kind::move, index, {.view = builder.camera.axes()[2]}},
                 Grab::upright(builder.camera, ray, model.parts[part].position + builder.lift())};
}

void BenchView::follow_button(Workspace& workspace, const Ray& ray, const Area& area) {
    Builder& builder = workspace.builder;
    if (ImGui::IsItemActive()) {
        has_dragged_ = has_dragged_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(6));
        if (has_dragged_ && !drag_) steer_camera(builder.camera, area);
        const Vec3 point = drag_ ? drag_->grab.target(ray) - builder.lift() : Vec3{0};
        if (!has_dragged_ || !drag_ || std::exchange(drag_->gesture.aim.point, point) == point) return;
        const Status status = workspace.drag(drag_->gesture);
        refusal_ = status ? "" : sentence(status.error());
    } else if (ImGui::IsItemDeactivated()) {
        if (!has_dragged_ && !workspace.document.error()) workspace.select(pressed_);
        if (!has_dragged_) builder.carried.clear();
        if (drag_ && has_dragged_ && workspace.document.model()) builder.keep_in_view(*workspace.document.model());
        drag_.reset();
        refusal_.clear();
    }
}

}  // namespace phasmid
