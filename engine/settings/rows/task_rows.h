// The settings of what a trial asks of its creatures: paths, drills, targets, homes for objects, events and contests.
#pragma once

#include "engine/settings/rows/table_builder.h"

namespace phasmid {

void add_task_settings(TableBuilder& t);

}  // namespace phasmid
