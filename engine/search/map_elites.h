#pragma once

#include "engine/search/search.h"

namespace phasmid {

/// From 0 along each axis. A feature beyond an end of its axis is in the last cell there.
[[nodiscard]] std::vector<int> cell_of(const Individual& individual, const MapSettings& map);

}  // namespace phasmid
