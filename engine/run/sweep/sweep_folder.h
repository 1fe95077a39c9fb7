// A sweep's folder: plan.toml, results.csv, and its runs. Any number of processes may work in it at once. They take
// turns at those two files, and each run has a lock of its own.
#pragma once

#include <filesystem>

#include "engine/run/sweep/plan.h"
#include "engine/run/sweep/results.h"
#include "engine/store/layout.h"

namespace phasmid {

/// `wanted`, unless that is empty; or `source`, if that is a sweep's folder; or else runs/NAME.
[[nodiscard]] std::filesystem::path sweep_destination(const std::string& source, const std::string& wanted);

[[nodiscard]] Result<SweepPlan> read_plan(const std::filesystem::path& folder);

/// Makes the folder, or checks that the runs which were begun in it fit `plan`. Those that `plan` no longer lists stay
/// in the stored plan, so that no result drops out of sight.
[[nodiscard]] Status adopt_plan(const std::filesystem::path& folder, const SweepPlan& plan);

/// Writes results.csv anew, for the stored plan.
[[nodiscard]] Status write_results(const std::filesystem::path& folder, ResultsTable& results);

}  // namespace phasmid
