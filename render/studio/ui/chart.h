// The axes of the studio's charts.
#pragma once

#include "engine/report/scale.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

struct Chart {
    /// `area` includes room for the ticks' numbers, and for a line of text on top.
    Chart(const Area& area, const Scale& across, const Scale& up);

    /// Kept within the plot.
    [[nodiscard]] ImVec2 at(double across, double up) const;

    void draw_x_ticks() const;
    void draw_y_ticks() const;

    Area plot;
    Scale x;
    Scale y;
};

}  // namespace phasmid
