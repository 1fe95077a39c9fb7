// The worlds of earlier releases. Some of their laws were wrong guesses at Framsticks', and some imitated it in Bullet.
// What was stored then keeps them, as the settings of `[legacy]`.
#pragma once

#include <toml++/toml.h>

#include "engine/settings/rows/table_builder.h"

namespace phasmid {

/// The last edition of the defaults whose worlds were so.
inline constexpr int last_legacy_edition = 3;

void add_legacy_settings(TableBuilder& t);

/// Rewrites the keys of those editions that are gone, or mean something else now. The table is to go on top of
/// `so_far`.
[[nodiscard]] Status upgrade_keys(toml::table& table, const SimulationSettings& so_far);

}  // namespace phasmid
