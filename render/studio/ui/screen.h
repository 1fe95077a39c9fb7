// Puts scenes into areas of the window, under the interface.
#pragma once

#include "render/scene/renderer.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

[[nodiscard]] Viewport viewport_of(const Area& area);

[[nodiscard]] ViewPoint to_view(const Area& area, ImVec2 point);
[[nodiscard]] ImVec2 from_view(const Area& area, ViewPoint point);

/// By this frame's move of a drag: it orbits with the left button, and else pans. Returns whether it panned.
bool steer_camera(Camera& camera, const Area& area);

}  // namespace phasmid
