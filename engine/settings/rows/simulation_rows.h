// The rows of the setting table that a creature's life depends on.
#pragma once

#include "engine/settings/rows/table_builder.h"

namespace phasmid {

void add_simulation_settings(TableBuilder& t);

/// Of all node classes, as the choices of a setting.
[[nodiscard]] std::vector<std::string> class_names();

}  // namespace phasmid
