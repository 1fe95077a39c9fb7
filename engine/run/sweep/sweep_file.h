// The TOML file in which a user describes a sweep. docs/sweeps.md gives its keys.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/run/inputs.h"
#include "engine/run/sweep/plan.h"

namespace phasmid {

/// Every arm at every point of the grid, checked as `run` would check it. `path` may also be a sweep's folder, which
/// gives its plan. `layers` go on top of each condition, and their seed must be one of the sweep's.
/// If a sweep was begun in `destination`, the file is read with the defaults that it had then.
[[nodiscard]] Result<SweepPlan> load_sweep(const std::filesystem::path& path, const SettingLayers& layers,
                                           std::vector<Diagnostic>& warnings,
                                           const std::filesystem::path& destination = {});

}  // namespace phasmid
