#include "render/studio/stage_panel.h"

#include <algorithm>
#include <cmath>

#include "render/studio/stage_overlay.h"

namespace phasmid {
namespace {

Vec3 at_depth(const Camera& camera, const Ray& ray, double depth) {
    return ray.origin + ray.direction * (depth / glm::dot(ray.direction, camera.axes()[2]));
}

int nearest_part(const Pose& pose, const Vec3& point) {
    const auto closest =
        std::ranges::min_element(pose.positions, {}, [&](const Vec3& at) { return glm::distance(at, point); });
    return static_cast<int>(closest - pose.positions.begin());
}

void move_camera(Stage& stage, const Area& area) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift) {
        stage.camera.orbit(-io.MouseDelta.x / px(170), io.MouseDelta.y / px(220));
    } else {
        stage.camera.pan(to_view(area, io.MouseDelta) - to_view(area, {}));
        stage.follows = false;
    }
}

}  // namespace

void StagePanel::draw(Workspace& workspace, Renderer& renderer, const Area& area) {
    Stage& stage = workspace.stage;
    begin_panel("stage", area, false);
    stage.camera.aspect = area.size.x / area.size.y;
    const Scene scene = stage.scene(workspace.selected);
    ImGui::InvisibleButton(
        "view", area.size,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    handle_mouse(workspace, scene, area);
    renderer.draw(scene, stage.camera, viewport_of(area));
    draw_stage_overlay(workspace, area);
    ImGui::End();
}

void StagePanel::handle_mouse(Workspace& workspace, const Scene& scene, const Area& area) {
    Stage& stage = workspace.stage;
    Replay* replay = stage.soloist();
    const ImGuiIO& io = ImGui::GetIO();
    const Ray ray = stage.camera.ray_through(to_view(area, io.MousePos));
    const bool can_pick = replay != nullptr && ImGui::IsItemHovered();
    const std::optional<Hit> hit = can_pick ? pick(scene, ray, px(4) * 2 * Camera::lens / area.size.y) : std::nullopt;
    if (hit || grab_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemHovered()) stage.camera.zoom(std::pow(0.88, io.MouseWheel));

    if (ImGui::IsItemActivated()) {
        has_dragged_ = !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        pressed_ = hit ? hit->piece : Piece{};
        if (hit && !has_dragged_ && !io.KeyShift) {
            const int part = nearest_part(replay->pose(), hit->point);
            const Vec3& position = replay->pose().positions[part];
            const double depth = glm::dot(position - ray.origin, stage.camera.axes()[2]);
            grab_ = Grab{part, depth, position - at_depth(stage.camera, ray, depth)};
        }
    }
    if (replay == nullptr || (grab_ && grab_->part >= std::ssize(replay->pose().positions))) grab_.reset();
    stage.is_handled = grab_.has_value();

    if (ImGui::IsItemActive()) {
        has_dragged_ = has_dragged_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4));
        if (has_dragged_ && grab_) drag(stage, ray);
        if (has_dragged_ && !grab_) move_camera(stage, area);
    } else if (ImGui::IsItemDeactivated()) {
        if (grab_ && has_dragged_) replay->pull(grab_->part, std::nullopt);
        if (!has_dragged_ && replay != nullptr) workspace.select(pressed_);
        grab_.reset();
    }
}

void StagePanel::drag(Stage& stage, const Ray& ray) {
    Vec3 target = at_depth(stage.camera, ray, grab_->depth) + grab_->offset;
    // Below the ground the hand would only press the part down, so it slides along the ground instead.
    if (target.z < 0 && ray.direction.z < -0.02) target = ray.origin - ray.direction * (ray.origin.z / ray.direction.z);
    target.z = std::max(target.z, 0.0);
    if (stage.soloist()->trial().is_over()) stage.restart();
    stage.soloist()->pull(grab_->part, target);
    stage.is_playing = true;
}

}  // namespace phasmid
