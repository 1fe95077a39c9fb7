#pragma once

#include "render/studio/state/workspace.h"

namespace phasmid {

/// Over everything else, while there is a question. Any button takes it away.
void draw_question(std::optional<Question>& question);

}  // namespace phasmid
