#pragma once

#include "render/studio/state/recorder.h"
#include "render/studio/state/stage.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// The row under the stage: play, the timeline, the speed, and the camera's buttons.
void draw_transport_bar(Stage& stage, Recorder& recorder, const Area& area);

}  // namespace phasmid
