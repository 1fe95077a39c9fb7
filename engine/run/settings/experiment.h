// Experiment files: settings as TOML. Each reader changes only the keys that it is given, so they can be layered.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/run/settings/settings.h"

namespace phasmid {

/// `file` is for messages. On an error `settings` is left as it was.
[[nodiscard]] Status read_experiment(Settings& settings, std::string_view toml, const std::string& file);

/// Paths in it, those of `extends` and `genotype.start`, are relative to the file.
[[nodiscard]] Status load_experiment(Settings& settings, const std::filesystem::path& path);

/// `KEY=VALUE`, as given to `--set`. The value is TOML, but text needs no quotes.
[[nodiscard]] Status apply_assignment(Settings& settings, std::string_view assignment);

enum class Keys { all, changed };

/// Each setting with its description. Reading it gives the same settings.
[[nodiscard]] std::string write_experiment(const Settings& settings, Keys keys = Keys::all);

/// Whether an item of `ecosystem.mind` is a path, and not itself a mind.
[[nodiscard]] bool is_mind_file(std::string_view text);

/// Makes the paths in the value of `key`, which has just been read, relative to `folder`.
void resolve_paths(Settings& settings, std::string_view key, const std::filesystem::path& folder);

}  // namespace phasmid
