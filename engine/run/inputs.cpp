#include "engine/run/inputs.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/file.h"
#include "base/text.h"
#include "engine/run/record/exports.h"
#include "engine/run/settings/experiment.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

constexpr std::size_t longest_made_up_name = 40;

std::string name_for(const PoolEntry& entry, std::size_t index) {
    if (!entry.name().empty()) return std::string{entry.name()};
    if (!entry.object.file.empty())
        return fmt::format("{} {}", std::filesystem::path{entry.object.file}.stem().string(), index);
    const std::string text = printable(trim(entry.genotype()));
    return text.size() <= longest_made_up_name ? text : text.substr(0, longest_made_up_name - 3) + "...";
}

/// Also replaces `settings` by the run's.
Result<GenePool> read_champions(const std::filesystem::path& path, Settings& settings) {
    Result<RunFolder> run = read_run(path);
    if (!run) return pass_on(run);
    settings = run->settings;
    return run->record.champions().map([](const std::vector<Birth>& champions) {
        GenePool pool;
        for (const Birth& champion : champions) pool.entries.push_back(to_pool_entry(champion));
        return pool;
    });
}

Result<GenePool> read_argument(const std::string& argument, Settings& settings) {
    if (std::error_code ignored; std::filesystem::is_directory(argument, ignored))
        return read_champions(argument, settings);
    if (argument.ends_with(".sqlite"))
        return fail(fmt::format("{} is a run's record", argument), "give the folder that it is in");
    if (argument.ends_with(".toml"))
        return fail(fmt::format("{} holds settings, not creatures", argument), "`run` and --experiment take it");
    if (argument != "-") return read_source(argument);
    return read_text(stdin, "standard input").and_then([](const std::string& text) {
        return read_gene_pool(text, "stdin");
    });
}

}  // namespace

Result<Settings> SettingLayers::applied_to(Settings settings) const {
    for (const std::string& experiment : experiments) {
        if (const Status status = load_experiment(settings, experiment); !status) return pass_on(status);
    }
    for (const std::string& assignment : assignments) {
        if (Status status = apply_assignment(settings, assignment); !status) {
            status.error().place = "--set";
            return pass_on(status);
        }
    }
    if (seed) settings.seed = *seed;
    return settings;
}

Result<Inputs> load_inputs(std::span<const std::string> arguments, const SettingLayers& layers) {
    Inputs inputs;
    for (const std::string& argument : arguments) {
        Settings base;
        Result<GenePool> pool = read_argument(argument, base);
        if (pool && pool->entries.empty())
            pool = fail(fmt::format("{} holds no {}", argument, is_run_folder(argument) ? "champion yet" : "genotype"));
        if (!pool) {
            inputs.errors.push_back(pool.error());
            continue;
        }
        Result<Settings> settings = layers.applied_to(std::move(base));
        if (!settings) return pass_on(settings);

        const auto shared = std::make_shared<const Settings>(std::move(*settings));
        inputs.warnings.insert(inputs.warnings.end(), pool->warnings.begin(), pool->warnings.end());
        for (std::size_t i = 0; i < pool->entries.size(); ++i) {
            std::string name = name_for(pool->entries[i], i);
            inputs.specimens.push_back({std::move(pool->entries[i]), std::move(name), shared});
        }
    }
    return inputs;
}

Result<Specimen> pick_specimen(std::span<const Specimen> specimens, std::string_view name_or_index) {
    if (const auto named = std::ranges::find(specimens, name_or_index, &Specimen::name); named != specimens.end())
        return *named;
    const std::optional<std::int64_t> index = parse_integer(name_or_index);
    if (index && *index >= 0 && *index < std::ssize(specimens)) return specimens[*index];

    std::vector<std::string> names;
    for (const Specimen& specimen : specimens) names.push_back(specimen.name);
    const std::string count =
        fmt::format("the input has {}, numbered from 0", counted(std::ssize(specimens), "genotype"));
    return fail(fmt::format("there is no entry `{}` to pick", name_or_index),
                index ? count : suggest(name_or_index, names, count));
}

}  // namespace phasmid
