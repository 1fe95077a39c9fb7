// The 3D view, with what is written over it.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/screen.h"

namespace phasmid {

class StagePanel {
public:
    void draw(Workspace& workspace, Renderer& renderer, const Area& area);

private:
    struct Grab {
        int part = 0;
        double depth = 0;  ///< It is dragged in the plane this far in front of the camera.
        Vec3 offset{0};    ///< From the point under the mouse to the part.
    };

    void handle_mouse(Workspace& workspace, const Scene& scene, const Area& area);
    void drag(Stage& stage, const Ray& ray);

    std::optional<Grab> grab_;
    Piece pressed_;
    bool has_dragged_ = false;
};

}  // namespace phasmid
