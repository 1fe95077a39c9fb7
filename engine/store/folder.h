// A run folder: its settings, its record, and the lock that keeps it to one writer.
#pragma once

#include <filesystem>

#include "engine/settings/settings.h"
#include "engine/store/layout.h"
#include "engine/store/lock.h"
#include "engine/store/record.h"

namespace phasmid {

struct RunFolder {
    std::filesystem::path path;
    Settings settings;
    FileLock lock;  ///< Only a writer holds it.
    Record record;
};

/// Makes the first folder of `parent/name-1`, `parent/name-2`, ... that does not exist yet.
[[nodiscard]] Result<std::filesystem::path> make_numbered_folder(const std::filesystem::path& parent,
                                                                 std::string_view name);

/// The folder may be missing or empty. `settings` must need no other file.
[[nodiscard]] Result<RunFolder> create_run(const std::filesystem::path& path, const Settings& settings);

/// For going on with a run.
[[nodiscard]] Result<RunFolder> reopen_run(const std::filesystem::path& path);

/// For looking at a run, even while another process writes to it.
[[nodiscard]] Result<RunFolder> read_run(const std::filesystem::path& path);

/// `wanted` may differ from the run's settings only in when it ends.
[[nodiscard]] Status set_budget(RunFolder& run, const Settings& wanted);

/// Brings experiment.toml up to date.
[[nodiscard]] Status write_run_settings(const RunFolder& run);

/// As its experiment.toml has them. The record is not opened.
[[nodiscard]] Result<Settings> read_run_settings(const std::filesystem::path& folder);

}  // namespace phasmid
