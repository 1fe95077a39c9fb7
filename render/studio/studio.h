// The studio: `phasmid view`.
#pragma once

#include <stop_token>

#include "engine/run/inputs.h"

namespace phasmid {

struct StudioOptions {
    std::vector<std::string> arguments;  ///< What was named on the command line,
    std::vector<Input> inputs;           ///< the creatures in it,
    std::optional<Input> picked;         ///< and the one to start on, if not the first.
    SettingLayers layers;
    SettingLayers later_layers;  ///< For what is opened in the window.
    int threads = 0;
    int width = 1280;
    int height = 720;
    double scale = 0;  ///< 0 follows the display.
    std::stop_token stop;
};

class Renderer;
class Window;
class Workspace;

/// All the panels, on one workspace.
class Studio {
public:
    /// The window and the renderer must outlast it.
    [[nodiscard]] static std::unique_ptr<Studio> open(Window& window, Renderer& renderer, StudioOptions options);
    virtual ~Studio() = default;

    virtual void frame() = 0;
    [[nodiscard]] virtual Workspace& workspace() = 0;
};

/// On a desktop. Returns when the window is closed, with the mean frames per second that it drew.
[[nodiscard]] Result<double> run_studio(StudioOptions options);

}  // namespace phasmid
