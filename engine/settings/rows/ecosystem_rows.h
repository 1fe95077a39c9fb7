// The settings of an ecosystem.
#pragma once

#include "engine/settings/rows/table_builder.h"

namespace phasmid {

void add_ecosystem_settings(TableBuilder& t);

}  // namespace phasmid
