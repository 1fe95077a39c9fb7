#pragma once

#include "engine/settings/framsticks/sim_keys.h"

namespace phasmid {

/// The keys of a .sim file that concern fitness, selection and mutation.
void translate_evolution(SimKeys& keys);

}  // namespace phasmid
