// Defaults change between releases. Stored settings name the edition that they go with, and so keep their meaning.
#pragma once

#include "engine/settings/settings.h"

namespace phasmid {

/// Edition 1 is that of Phasmid 0.1.0, whose stored settings name none.
inline constexpr int defaults_edition = 5;

/// Gives each key whose default has changed since `edition`, or which did not exist, the value that held then, unless
/// it has been given.
void use_defaults_of(int edition, Settings& settings);

}  // namespace phasmid
