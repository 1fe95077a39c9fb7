// All that is to the right of the side panel while a living world is shown.
#pragma once

#include "render/studio/life/creature_strip.h"
#include "render/studio/state/recorder.h"
#include "render/studio/ui/screen.h"

namespace phasmid {

class LifeView {
public:
    /// Returns the area of the scene.
    Area draw(Workspace& workspace, Renderer& renderer, Recorder& recorder, Area area);

private:
    void handle_mouse(Workspace& workspace, const Area& area);

    CreatureStrip strip_;
    bool has_dragged_ = false;
};

}  // namespace phasmid
