#pragma once

#include <optional>

#include "render/studio/state/brain_chart.h"
#include "render/studio/state/game_bench.h"
#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// A brain from The Bibites has no body to show, so its graph, sliders and oscilloscope take the stage's place.
class GameBrainPanel {
public:
    /// Whether the editor holds such a brain.
    [[nodiscard]] static bool suits(const Workspace& workspace);

    /// `seconds` of real time have passed since the last frame.
    void draw(Workspace& workspace, const Area& area, double seconds);

private:
    void draw_controls(Stage& stage);
    void draw_slider(const GameBench::Slider& slider, float width);

    BrainChart chart_;
    std::optional<GameBench> bench_;
};

}  // namespace phasmid
