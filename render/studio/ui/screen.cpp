#include "render/studio/ui/screen.h"

#include <cmath>

namespace phasmid {

Viewport viewport_of(const Area& area) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto pixels = [&](float length) {
        return static_cast<int>(std::lround(length * io.DisplayFramebufferScale.x));
    };
    return {pixels(area.corner.x), pixels(io.DisplaySize.y - area.end().y), pixels(area.size.x), pixels(area.size.y)};
}

ViewPoint to_view(const Area& area, ImVec2 point) {
    return {2 * (point.x - area.corner.x) / area.size.x - 1, 1 - 2 * (point.y - area.corner.y) / area.size.y};
}

ImVec2 from_view(const Area& area, ViewPoint point) {
    return area.at(static_cast<float>(0.5 + 0.5 * point.x), static_cast<float>(0.5 - 0.5 * point.y));
}

void view_button(const Area& area) {
    ImGui::InvisibleButton(
        "view", area.size,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
}

void zoom_by_wheel(Camera& camera) {
    camera.zoom(std::pow(0.88, ImGui::GetIO().MouseWheel));
}

void orbit_by_drag(Camera& camera) {
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    camera.orbit(-moved.x / px(170), moved.y / px(220));
}

bool steer_camera(Camera& camera, const Area& area) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool pans = !ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyShift;
    if (pans) camera.pan(to_view(area, io.MouseDelta) - to_view(area, {}));
    if (!pans) orbit_by_drag(camera);
    return pans;
}

}  // namespace phasmid
