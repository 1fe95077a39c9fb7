#pragma once

#include <vector>

#include "engine/run/inputs.h"
#include "engine/settings/settings.h"
#include "engine/store/folder.h"

namespace phasmid {

/// Checks that a run can be made with these settings, and makes them need no other file: the gene pools in `start`
/// are replaced by their genotypes, in the format that is to evolve. What is odd in those is added to `warnings`.
[[nodiscard]] Result<Settings> prepare_run(Settings settings, std::vector<Diagnostic>& warnings);

/// For resuming. Fails if the layers change anything but when the run ends.
[[nodiscard]] Status change_budget(RunFolder& run, const SettingLayers& layers);

}  // namespace phasmid
