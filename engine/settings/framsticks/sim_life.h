#pragma once

#include "engine/settings/framsticks/sim_keys.h"

namespace phasmid {

/// The keys of a .sim file that concern the world and a creature's life in it.
void translate_life(SimKeys& keys);

}  // namespace phasmid
