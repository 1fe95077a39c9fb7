// The settings of an ecosystem.
#pragma once

#include "engine/run/settings/table_builder.h"

namespace phasmid {

void add_ecosystem_settings(TableBuilder& t);

}  // namespace phasmid
