#include "engine/store/folder.h"

#include "base/file.h"
#include "base/format.h"
#include "base/output.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/settings/experiment.h"
#include "engine/settings/setting.h"

namespace phasmid {
namespace {

namespace fs = std::filesystem;

std::string experiment_text(const Settings& settings) {
    return fmt::format("{} Phasmid {}, run format {}.\n\n{}", run_settings_mark, version(), record_format_version,
                       write_experiment(settings));
}

bool has(const fs::path& folder, std::string_view name) {
    std::error_code ignored;
    return fs::exists(folder / name, ignored);
}

/// Whoever holds it is the only one to make drafts here, so any that are there were left by a killed process.
Result<FileLock> take_lock(const fs::path& folder) {
    Result<FileLock> lock = FileLock::take(folder / run_file::lock, FileLock::Patience::none);
    if (!lock) return lock;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        if (is_draft(entry.path())) fs::remove(entry.path(), ignored);
    }
    return lock;
}

/// A run that was killed before its settings were written leaves nothing worth keeping.
Status check_unused(const fs::path& folder) {
    if (is_run_folder(folder)) {
        return fail(
            fmt::format("{} already holds a run", folder.string()),
            fmt::format("choose another folder, or go on with it: phasmid resume {}", shell_word(folder.string())));
    }
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        const fs::path name = entry.path().filename();
        if (name == run_file::lock || is_draft(name)) continue;
        return fail(fmt::format("{} is not empty", folder.string()), "choose a new or empty folder");
    }
    return {};
}

Status check_is_run(const fs::path& path) {
    if (is_run_folder(path)) return {};
    return fail(fmt::format("{} is not a run folder", path.string()), "`phasmid run` makes one, with run.sqlite in it");
}

/// The record's own copy of the settings holds. Only the budget is taken from experiment.toml.
Result<RunFolder> with_settings(const fs::path& path, FileLock lock, Record record) {
    Settings original;
    const Status read = record.origin().and_then([&](const Record::Origin& origin) {
        return read_stored_settings(original, origin.experiment, {(path / run_file::record).string()});
    });
    if (!read) return pass_on(read);

    Settings current = original;
    if (has(path, run_file::experiment)) {
        const Status status = read_text(path / run_file::experiment).and_then([&](const std::string& text) {
            return read_stored_settings(current, text, {(path / run_file::experiment).string()});
        });
        if (!status) return pass_on(status);
    }
    const Result<Epoch> epoch = record.last_epoch();
    if (!epoch) return pass_on(epoch);
    if (!epoch->function.empty()) {
        current.fitness_function = original.fitness_function = epoch->function;
        current.function_digest = original.function_digest = epoch->function_digest;
    }
    if (const std::string key = find_changed_setting(original, current); !key.empty()) {
        const Result<const Setting*> setting = find_setting(key);
        return fail(
            fmt::format("`{}` was changed in {} after the run began", key, (path / run_file::experiment).string()),
            setting
                ? fmt::format("set it back to {}; --set tries other settings", format_value((*setting)->get(original)))
                : "put it back as it was; --set tries other settings");
    }
    return RunFolder{path, std::move(current), std::move(lock), std::move(record)};
}

Result<RunFolder> open_locked(const fs::path& path, FileLock lock) {
    // A run may have been killed between the writing of its settings and the making of its record. Once it has
    // champions, though, a new record would overwrite the only copy of them.
    const Result<std::string> text = read_text(path / run_file::experiment);
    Result<Record> record =
        text && !has(path, run_file::best)
            ? Record::open_or_create(path / run_file::record, {std::string{version()}, *text, score_revision})
            : Record::open(path / run_file::record);
    if (!record) return pass_on(record);
    if (const Status status = record->database().check_whole(true); !status) return pass_on(status);
    return with_settings(path, std::move(lock), std::move(*record));
}

}  // namespace

Result<fs::path> make_numbered_folder(const fs::path& parent, std::string_view name) {
    std::error_code error;
    fs::create_directories(parent, error);
    for (int number = 1; !error || error == std::errc::file_exists; ++number) {
        fs::path path = parent / fmt::format("{}-{}", name, number);
        if (fs::create_directory(path, error)) return path;
    }
    return fail(fmt::format("cannot make a folder in {}: {}", parent.string(), error.message()));
}

Result<RunFolder> create_run(const fs::path& path, const Settings& settings) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) return fail(fmt::format("cannot make the folder {}: {}", path.string(), error.message()));

    // Checked before locking, to leave no lock file in a stranger's folder; and after, as another run may have won.
    if (const Status status = check_unused(path); !status && !has(path, run_file::lock)) return pass_on(status);
    Result<FileLock> lock = take_lock(path);
    if (!lock) return pass_on(lock);
    const Status status =
        check_unused(path).and_then([&] { return write_file(path / run_file::experiment, experiment_text(settings)); });
    if (!status) return pass_on(status);
    return open_locked(path, std::move(*lock));
}

Result<RunFolder> reopen_run(const fs::path& path) {
    Result<FileLock> lock = check_is_run(path).and_then([&] { return take_lock(path); });
    if (!lock) return pass_on(lock);
    return open_locked(path, std::move(*lock));
}

Result<RunFolder> read_run(const fs::path& path) {
    Result<Record> record = check_is_run(path).and_then([&] { return Record::open(path / run_file::record); });
    if (!record) return pass_on(record);
    return with_settings(path, {}, std::move(*record));
}

Status set_budget(RunFolder& run, const Settings& wanted) {
    if (experiment_text(wanted) == experiment_text(run.settings)) return {};
    const std::int64_t evaluations = wanted.search.evaluations;
    const auto generations = run.record.generations();
    if (!generations) return pass_on(generations);
    if (!generations->empty() && evaluations < generations->back().evaluations) {
        return fail(fmt::format("this run has already made {} evaluations, more than {}",
                                generations->back().evaluations, evaluations));
    }
    run.settings = wanted;
    return write_run_settings(run);
}

Status write_run_settings(const RunFolder& run) {
    return write_file(run.path / run_file::experiment, experiment_text(run.settings));
}

Result<Settings> read_run_settings(const fs::path& folder) {
    const fs::path file = folder / run_file::experiment;
    Settings settings;
    return read_text(file)
        .and_then([&](const std::string& text) { return read_stored_settings(settings, text, {file.string()}); })
        .map([&] { return std::move(settings); });
}

}  // namespace phasmid
