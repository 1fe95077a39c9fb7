// The body at rest, where the mouse pulls and moves its sticks.
#pragma once

#include "render/play/picking.h"
#include "render/studio/state/workspace.h"
#include "render/studio/ui/screen.h"

namespace phasmid {

class BenchView {
public:
    void draw(Workspace& workspace, Renderer& renderer, const Area& area);

private:
    struct Drag {
        Gesture gesture;
        Grab grab;
    };

    void press(const Workspace& workspace, Piece piece, const Ray& ray);
    void follow_button(Workspace& workspace, const Ray& ray, const Area& area);

    std::optional<Drag> drag_;
    Piece pressed_;
    bool has_dragged_ = false;
    std::string refusal_;  ///< Of the drag as it stands.
};

}  // namespace phasmid
