// Breeding by eye.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/code_view.h"
#include "render/studio/ui/screen.h"

namespace phasmid {

/// In the side panel.
void draw_breed_controls(Workspace& workspace, CodeView& parent_view);

/// In place of the stage: the parent in the middle of its mutants.
void draw_breed_grid(Workspace& workspace, Renderer& renderer, const Area& area);

}  // namespace phasmid
