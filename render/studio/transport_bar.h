#pragma once

#include <functional>

#include "render/studio/state/recorder.h"
#include "render/studio/state/stage.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// The row under the stage: play, the timeline, the speed, and the camera's buttons.
void draw_transport_bar(Stage& stage, Recorder& recorder, const Area& area);

// The pieces that a living world's bar has too.
void draw_play_controls(bool& is_playing, double& speed, const std::function<void()>& single_step);
/// At the right end of the line.
void draw_camera_controls(Recorder& recorder, const std::function<void()>& frame_all);

}  // namespace phasmid
