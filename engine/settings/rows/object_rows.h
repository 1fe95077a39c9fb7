// The settings of balls, boxes and ramps.
#pragma once

#include "engine/settings/rows/table_builder.h"

namespace phasmid {

void add_object_settings(TableBuilder& t);

}  // namespace phasmid
