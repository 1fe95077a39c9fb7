// The parts from which `node_classes()` is put together.
#pragma once

#include <vector>

#include "neuro/node_class.h"

namespace phasmid {

/// In the order of the game's type numbers, 1 to 13, and then `Input`.
[[nodiscard]] std::vector<NodeClass> bibites_classes();
[[nodiscard]] std::vector<NodeClass> framsticks_classes();
[[nodiscard]] std::vector<NodeClass> channel_classes();
[[nodiscard]] std::vector<NodeClass> fuzzy_classes();
[[nodiscard]] std::vector<NodeClass> organ_classes();
[[nodiscard]] std::vector<NodeClass> intent_classes();

}  // namespace phasmid
