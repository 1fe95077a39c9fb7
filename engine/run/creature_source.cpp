#include "engine/run/creature_source.h"

#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "base/output.h"
#include "base/text.h"
#include "engine/run/ecosystem_exports.h"
#include "engine/run/ecosystem_run.h"
#include "engine/settings/earlier/pool_upgrade.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/finding.h"
#include "engine/store/exports.h"
#include "engine/store/layout.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

bool has_extension(std::string_view path, std::string_view extension) {
    return path.size() >= extension.size() &&
           std::ranges::equal(path.substr(path.size() - extension.size()), extension, {}, to_lower);
}

CreatureSource from_home(std::vector<PoolEntry> entries, const Settings& home) {
    SettingsLabel{home}.vouch_for(entries);
    return {{std::move(entries)}, home};
}

CreatureSource living_in(const LivingWorld& world) {
    return from_home(living_entries(world.ecosystem), world.settings);
}

Result<CreatureSource> read_champions(const std::filesystem::path& path) {
    Result<RunFolder> run = read_run(path);
    if (!run) return pass_on(run);
    if (run->settings.ecosystem.is_on()) return world_of_run(*run).map(living_in);
    return run->record.champions().map([&](const std::vector<ScoredChild>& champions) {
        std::vector<PoolEntry> entries = to_champion_entries(champions, run->settings);
        for (PoolEntry& entry : entries) entry.object.file = (path / run_file::best).string();
        return CreatureSource{{std::move(entries)}, run->settings};
    });
}

/// A run's pools of format 1 do not say what they were measured under. Only the folder that they are in can tell.
void find_lost_settings(CreatureSource& source, const std::filesystem::path& path) {
    std::vector<PoolEntry>& entries = source.pool.entries;
    if (source.pool.format != 1) return;
    const std::filesystem::path file = destination_of(path);
    if (std::ranges::count(run_file::all, file.filename().string()) > 0) {
        // Not from the record, as the pool is what is left to start from when that is damaged.
        const Result<Settings> settings = read_run_settings(file.parent_path());
        if (settings) return SettingsLabel{*settings}.vouch_for(entries);
    }
    source.has_lost_settings = std::ranges::any_of(
        entries, [](const PoolEntry& entry) { return !entry.settings && entry.object.find("gnum") != nullptr; });
}

CreatureSource from_pool(GenePool pool) {
    upgrade_pool(pool);
    return {std::move(pool)};
}

Result<CreatureSource> read_found(const FoundFile& file) {
    const std::string& path = file.path;
    if (is_settings_file(path))
        return fail(fmt::format("{} holds settings, not creatures", path), "`run` and --experiment take it");
    if (file.is_shipped()) return read_gene_pool(file.shipped, path.substr(shipped_prefix.size())).map(from_pool);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        std::optional<GenePool> brains = is_run_folder(path) ? std::nullopt : read_bibites_folder(path);
        return brains ? from_pool(std::move(*brains)) : read_champions(path);
    }
    if (has_extension(path, world_extension)) return load_world(path).map(living_in);
    if (path.ends_with(".sqlite"))
        return fail(fmt::format("{} is a run's record", path), "give the folder that it is in");
    Result<CreatureSource> source = read_pool_file(path).map(from_pool);
    if (source) find_lost_settings(*source, path);
    return source;
}

Result<CreatureSource> read_argument(const std::string& argument) {
    if (argument == "-") {
        return read_text(stdin, "standard input")
            .and_then([](const std::string& text) { return read_gene_pool(text, "stdin"); })
            .map(from_pool);
    }
    if (!names_file(argument)) return read_source(argument).map(from_pool);
    std::vector<Diagnostic> notes;
    Result<CreatureSource> source = find_file(argument, notes).and_then(read_found);
    if (source) source->pool.warnings.insert(source->pool.warnings.begin(), notes.begin(), notes.end());
    return source;
}

}  // namespace

Result<CreatureSource> read_creatures(const std::string& argument) {
    Result<CreatureSource> source = read_argument(argument);
    if (!source || !source->pool.entries.empty()) return source;
    const std::string_view lack = !source->home                     ? "genotype"
                                  : source->home->ecosystem.is_on() ? "living creature"
                                                                    : "champion yet";
    return fail(fmt::format("{} holds no {}", argument, lack));
}

bool is_settings_file(std::string_view path) {
    return has_extension(path, ".toml") || has_extension(path, ".sim");
}

bool is_sim_file(std::string_view path) {
    return has_extension(path, ".sim") || has_extension(path, ".expt");
}

}  // namespace phasmid
