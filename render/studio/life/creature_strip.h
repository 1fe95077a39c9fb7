// Why the selected creature does what it does.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

class CreatureStrip {
public:
    /// A living creature must be selected.
    void draw(Workspace& workspace, const Area& area);

private:
    int chemistry_page_ = 0;
};

}  // namespace phasmid
