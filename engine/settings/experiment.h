// Experiment files: settings as TOML. Each reader changes only the keys that it is given, so they can be layered.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/settings/finding.h"
#include "engine/settings/job.h"
#include "engine/settings/settings.h"

namespace phasmid {

/// `file` is for messages. On an error `settings` is left as it was.
[[nodiscard]] Status read_experiment(Settings& settings, std::string_view toml, const std::string& file);

/// For what Phasmid stored, in this version or an earlier one. It reads no file.
[[nodiscard]] Status read_stored_settings(Settings& settings, std::string_view toml, const Origin& origin);

/// The file is found by `find_file`, and so are those that it names, from its folder.
[[nodiscard]] Status load_experiment(Settings& settings, const std::string& name, std::vector<Diagnostic>& notes,
                                     const std::filesystem::path& folder = {});

/// `KEY=VALUE`, as given to `--set`. The value is TOML, but text needs no quotes. Only with a `folder` may it name a
/// picture.
[[nodiscard]] Status apply_assignment(Settings& settings, std::string_view assignment,
                                      const std::optional<std::filesystem::path>& folder = {});

/// Several that a user gives directly, at `place`. Each also holds in the further worlds.
[[nodiscard]] Status impose_assignments(Settings& settings, std::span<const std::string> assignments,
                                        const std::string& place);

/// By its path without `.toml`. There must be one.
[[nodiscard]] Settings shipped_experiment(std::string_view name);

enum class Keys { all, changed };

/// Each setting with its description. Reading it gives the same settings.
[[nodiscard]] std::string write_experiment(const Settings& settings, Keys keys = Keys::all);

/// Only the keys that `job` may read and that differ from their defaults, a line for each.
[[nodiscard]] std::string write_briefly(const Settings& settings, Job job);

/// A run's experiment.toml starts with this.
inline constexpr std::string_view run_settings_mark = "# Every setting of this run.";

/// Whether an item of `ecosystem.mind` is a path, and not itself a mind.
[[nodiscard]] bool is_mind_file(std::string_view text);

/// Finds the files in the value of `key`, which has just been read from `file`.
void resolve_paths(Settings& settings, std::string_view key, const FoundFile& file);

}  // namespace phasmid
