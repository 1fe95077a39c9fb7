// The opened creatures as a table with thumbnails.
#pragma once

#include <map>

#include "render/scene/canvas.h"
#include "render/studio/state/workspace.h"

namespace phasmid {

class GalleryPanel {
public:
    /// Returns whether the user wants to open a file.
    bool draw(Workspace& workspace, Renderer& renderer);

private:
    void draw_row(Workspace& workspace, Renderer& renderer, int index);
    /// Null if it is not made yet.
    const Canvas* thumbnail(const Input& input, Renderer& renderer, int index);

    std::map<int, std::unique_ptr<Canvas>> thumbnails_;  ///< By index in the library.
    int edition_ = 0;
    int thumbnails_allowed_ = 0;  ///< In this frame.
};

}  // namespace phasmid
