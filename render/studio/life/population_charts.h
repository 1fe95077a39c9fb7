// How an ecosystem has changed over time.
#pragma once

#include "render/studio/state/ecosystem_view.h"

namespace phasmid {

/// The species' numbers, their tree, and the census column at `column`, which the user can change. A click on a living
/// species selects one of its members.
void draw_population_charts(EcosystemView& ecosystem_view, int& column);

}  // namespace phasmid
