// A world that was saved, taken up under settings that may differ from its own.
#pragma once

#include <filesystem>

#include "engine/run/inputs.h"
#include "engine/store/ecosystem_file.h"

namespace phasmid {

/// From a .world file, or the latest of a run. `layers` go on top of its settings, and hold from its next step on.
/// A key that a world which is already alive never reads is refused.
[[nodiscard]] Result<LivingWorld> open_world(const std::filesystem::path& path, const SettingLayers& layers);

}  // namespace phasmid
