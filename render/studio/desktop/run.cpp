#include <imgui.h>

#include "render/scene/renderer.h"
#include "render/studio/desktop/window.h"
#include "render/studio/studio.h"

namespace phasmid {

Result<double> run_studio(StudioOptions options) {
    const auto window = DesktopWindow::open(options.width, options.height, options.scale);
    if (!window) return pass_on(window);
    const auto renderer = Renderer::create();
    if (!renderer) return pass_on(renderer);

    const std::stop_token stop = options.stop;
    const std::unique_ptr<Studio> studio = Studio::open(**window, **renderer, std::move(options));
    while ((*window)->is_open() && !stop.stop_requested()) studio->frame();
    return ImGui::GetFrameCount() / ImGui::GetTime();
}

}  // namespace phasmid
