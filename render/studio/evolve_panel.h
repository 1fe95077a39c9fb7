// Choosing an experiment, running it, and following a run.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/settings_form.h"

namespace phasmid {

class EvolvePanel {
public:
    void draw(Workspace& workspace);

private:
    void draw_setup(Workspace& workspace);

    SettingsForm form_;
};

}  // namespace phasmid
