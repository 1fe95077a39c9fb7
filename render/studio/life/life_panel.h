// The side panel of a living world.
#pragma once

#include "render/studio/life/dial_panel.h"
#include "render/studio/life/hand_panel.h"

namespace phasmid {

class LifePanel {
public:
    void draw(Workspace& workspace);

private:
    HandPanel hand_;
    DialPanel dials_;
    int page_ = 0;
    int column_ = 2;  ///< Of the census.
};

}  // namespace phasmid
