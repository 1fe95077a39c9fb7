#pragma once

#include "render/studio/actions.h"

namespace phasmid {

/// Returns its height.
float draw_menu_bar(Workspace& workspace, std::span<const Action> actions);

}  // namespace phasmid
