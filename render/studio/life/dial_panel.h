// The dials of a living world: food, climate, mutation and gravity.
#pragma once

#include "render/studio/state/workspace.h"

namespace phasmid {

class DialPanel {
public:
    void draw(Workspace& workspace);

private:
    int held_ = -1;  ///< The dial whose slider is being dragged. The world gets its value when it is let go.
    float value_ = 0;
};

}  // namespace phasmid
