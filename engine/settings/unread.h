// A setting that a user gives takes effect, or is refused.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/settings/setting.h"

namespace phasmid {

/// Whether that job can build it at all.
[[nodiscard]] Status check_simulation(const SimulationSettings& world, Job job);

/// A search or an ecosystem.
[[nodiscard]] Job run_job(const Settings& settings);

/// `key` is a setting's, or that of one in a further world.
[[nodiscard]] bool is_read(const Settings& settings, const std::string& key, Job job);

/// Of a key that is not read: says when it is.
[[nodiscard]] Diagnostic explain_unread(const std::string& key, const std::string& place);

/// Fails for a key that was given directly, and that the job reads under none of the settings that have it. A run
/// also warns of such a key in a file, unless it has its default. It fails too for objects that cannot be where they
/// are put, and for a task that cannot work.
[[nodiscard]] Status check_given(std::span<const Settings* const> all, Job job, std::vector<Diagnostic>& warnings);
[[nodiscard]] Status check_given(const Settings& settings, Job job, std::vector<Diagnostic>& warnings);

}  // namespace phasmid
