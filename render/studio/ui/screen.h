// Puts scenes into areas of the window, under the interface.
#pragma once

#include "render/scene/renderer.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

[[nodiscard]] Viewport viewport_of(const Area& area);

[[nodiscard]] ViewPoint to_view(const Area& area, ImVec2 point);
[[nodiscard]] ImVec2 from_view(const Area& area, ViewPoint point);

/// The item that takes the mouse over a scene.
void view_button(const Area& area);

void zoom_by_wheel(Camera& camera);
void orbit_by_drag(Camera& camera);

/// By this frame's move of a drag: it orbits with the left button, and else pans. Returns whether it panned.
bool steer_camera(Camera& camera, const Area& area);

}  // namespace phasmid
