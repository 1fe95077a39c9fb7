// A mind's lobes, firing.
#pragma once

#include "render/studio/ui/widgets.h"

namespace phasmid {

class Mind;

/// A cell is bright with its output and dull with its state. A click fires it.
void draw_lobe_map(Mind& mind, const Area& area);

}  // namespace phasmid
