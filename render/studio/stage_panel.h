// The 3D view, with what is written over it.
#pragma once

#include "render/play/picking.h"
#include "render/studio/state/workspace.h"
#include "render/studio/ui/screen.h"

namespace phasmid {

class StagePanel {
public:
    void draw(Workspace& workspace, Renderer& renderer, const Area& area);

private:
    struct Held {
        Grab grab;
        int index = 0;  ///< Of a part of the creature, or of an object.
        bool is_object = false;

        [[nodiscard]] bool is_in(const Replay& replay) const;
        void pull(Replay& replay, std::optional<Vec3> target) const;
    };

    void handle_mouse(Workspace& workspace, const Scene& scene, const Area& area);
    void follow_button(Workspace& workspace, const Ray& ray, const Area& area);
    void drag(Stage& stage, const Ray& ray);

    std::optional<Held> held_;
    Piece pressed_;
    bool has_dragged_ = false;
};

}  // namespace phasmid
