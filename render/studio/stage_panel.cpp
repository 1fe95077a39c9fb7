#include "render/studio/stage_panel.h"

#include <algorithm>

#include "render/studio/stage_overlay.h"
#include "render/studio/standings.h"

namespace phasmid {
namespace {

int nearest_part(const Pose& pose, const Vec3& point) {
    const auto closest =
        std::ranges::min_element(pose.positions, {}, [&](const Vec3& at) { return glm::distance(at, point); });
    return static_cast<int>(closest - pose.positions.begin());
}

}  // namespace

bool StagePanel::Held::is_in(const Replay& replay) const {
    return index < (is_object ? std::ssize(replay.pose().objects) : std::ssize(replay.pose().positions));
}

void StagePanel::Held::pull(Replay& replay, std::optional<Vec3> target) const {
    is_object ? replay.pull_object(index, target) : replay.pull(index, target);
}

void StagePanel::draw(Workspace& workspace, Renderer& renderer, const Area& area) {
    Stage& stage = workspace.stage;
    begin_panel("stage", area, false);
    stage.camera.aspect = area.size.x / area.size.y;
    const Scene scene = stage.scene(workspace.selected);
    view_button(area);
    handle_mouse(workspace, scene, area);
    renderer.draw(scene, stage.camera, viewport_of(area));
    draw_stage_overlay(workspace, area);
    ImGui::End();
    if (stage.is_race()) draw_standings(workspace, area);
}

void StagePanel::handle_mouse(Workspace& workspace, const Scene& scene, const Area& area) {
    Stage& stage = workspace.stage;
    Replay* replay = stage.soloist();
    const ImGuiIO& io = ImGui::GetIO();
    const Ray ray = stage.camera.ray_through(to_view(area, io.MousePos));
    const bool can_pick = replay != nullptr && ImGui::IsItemHovered();
    std::optional<Hit> hit = can_pick ? pick(scene, ray, px(4) * 2 * Camera::lens / area.size.y) : std::nullopt;
    const std::optional<ObjectHit> object = can_pick ? object_under(replay->trial().arena(), ray) : std::nullopt;
    if (hit && object && object->distance < glm::distance(ray.origin, hit->point)) hit.reset();
    if (hit || object || held_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemHovered()) zoom_by_wheel(stage.camera);

    if (ImGui::IsItemActivated()) {
        has_dragged_ = !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        pressed_ = hit ? hit->piece : Piece{};
        if (hit && !has_dragged_ && !io.KeyShift) {
            const int part = nearest_part(replay->pose(), hit->point);
            held_ = Held{Grab::upright(stage.camera, ray, replay->pose().positions[part]), part};
        } else if (object && !has_dragged_ && !io.KeyShift) {
            held_ = Held{Grab::of_object(stage.camera, ray, replay->trial().arena(), *object), object->index, true};
        }
    }
    if (replay == nullptr || (held_ && !held_->is_in(*replay))) held_.reset();
    stage.is_handled = held_.has_value();
    follow_button(workspace, ray, area);
}

void StagePanel::follow_button(Workspace& workspace, const Ray& ray, const Area& area) {
    Stage& stage = workspace.stage;
    Replay* replay = stage.soloist();
    if (ImGui::IsItemActive()) {
        has_dragged_ = has_dragged_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4));
        if (has_dragged_ && held_) drag(stage, ray);
        if (has_dragged_ && !held_ && steer_camera(stage.camera, area)) stage.follows = false;
    } else if (ImGui::IsItemDeactivated()) {
        if (held_ && has_dragged_) held_->pull(*replay, std::nullopt);
        if (!has_dragged_ && replay != nullptr) workspace.select(pressed_);
        held_.reset();
    }
}

void StagePanel::drag(Stage& stage, const Ray& ray) {
    if (stage.soloist()->trial().is_over()) stage.restart();
    held_->pull(*stage.soloist(), held_->grab.target(ray));
    stage.is_playing = true;
}

}  // namespace phasmid
