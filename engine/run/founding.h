// From an experiment's settings to the first moment of its ecosystem.
#pragma once

#include "engine/store/ecosystem_file.h"

namespace phasmid {

/// Checks the settings, and gives them one text in `ecosystem.mind` and one in `ecosystem.temperament` for each start:
/// what those settings say, or else what its entry had. No file is needed after that.
[[nodiscard]] Status prepare_world(Settings& settings, std::span<const PoolEntry> starts);

/// Food must grow inside it.
[[nodiscard]] Status check_border(const Settings& settings);

/// These two take settings from `prepare_run`.
[[nodiscard]] std::vector<PoolEntry> founders_of(const Settings& settings);
[[nodiscard]] Result<LivingWorld> found_world(const Settings& settings);

}  // namespace phasmid
