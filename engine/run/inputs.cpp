#include "engine/run/inputs.h"

#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/run/record/exports.h"
#include "engine/run/settings/experiment.h"
#include "engine/run/settings/sim_file.h"
#include "engine/run/settings/worlds.h"
#include "engine/run/shipped.h"
#include "engine/run/world/world_exports.h"
#include "engine/run/world/world_run.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

constexpr std::size_t longest_made_up_name = 40;

bool has_extension(std::string_view path, std::string_view extension) {
    return path.size() >= extension.size() &&
           std::ranges::equal(path.substr(path.size() - extension.size()), extension, {}, to_lower);
}

/// An .expt file has creatures too, but as a layer only its settings count.
bool is_sim_file(const std::string& path) {
    return has_extension(path, ".sim") || has_extension(path, ".expt");
}

std::string name_for(const PoolEntry& entry, std::size_t index) {
    if (!entry.name().empty()) return std::string{entry.name()};
    if (!entry.object.file.empty())
        return fmt::format("{} {}", std::filesystem::path{entry.object.file}.stem().string(), index);
    const std::string text = printable(trim(entry.genotype()));
    return text.size() <= longest_made_up_name ? text : text.substr(0, longest_made_up_name - 3) + "...";
}

/// Also replaces `settings` by the world's.
Result<GenePool> living_in(const Result<LivingWorld>& world, Settings& settings) {
    if (!world) return pass_on(world);
    settings = world->settings;
    return GenePool{living_entries(world->ecosystem)};
}

/// Likewise.
Result<GenePool> read_champions(const std::filesystem::path& path, Settings& settings) {
    Result<RunFolder> run = read_run(path);
    if (!run) return pass_on(run);
    if (run->settings.ecosystem.is_on()) return living_in(world_of_run(*run), settings);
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
    if (has_extension(argument, world_extension)) return living_in(load_world(argument), settings);
    if (argument.ends_with(".sqlite"))
        return fail(fmt::format("{} is a run's record", argument), "give the folder that it is in");
    if (is_settings_file(argument))
        return fail(fmt::format("{} holds settings, not creatures", argument), "`run` and --experiment take it");
    if (const std::string_view shipped = shipped_in_place_of(argument); !shipped.empty())
        return read_gene_pool(shipped, argument);
    if (argument != "-") return read_source(argument);
    return read_text(stdin, "standard input").and_then([](const std::string& text) {
        return read_gene_pool(text, "stdin");
    });
}

}  // namespace

bool is_settings_file(std::string_view path) {
    return has_extension(path, ".toml") || has_extension(path, ".sim");
}

Result<Settings> SettingLayers::applied_to(Settings settings, std::vector<Diagnostic>* notes) const {
    std::vector<Diagnostic> unheard;
    if (notes == nullptr) notes = &unheard;
    for (auto next = experiments.begin(); next != experiments.end();) {
        // The keys of .sim files depend on each other, so those that follow one another are read together.
        const auto end = std::max(std::find_if_not(next, experiments.end(), is_sim_file), next + 1);
        const Status status =
            is_sim_file(*next) ? load_sim_files(settings, {next, end}, *notes) : load_experiment(settings, *next);
        if (!status) return pass_on(status);
        next = end;
    }
    for (const std::string& assignment : assignments) {
        if (Status status = apply_assignment(settings, assignment); !status) {
            status.error().place = "--set";
            return pass_on(status);
        }
    }
    if (seed) settings.seed = *seed;
    if (const Status status = world.empty() ? Status{} : enter_world(settings, world); !status) return pass_on(status);
    const F1Rules& rules = settings.variation.f1_rules;
    if (rules.modifiers == F1Rules::Modifiers::modern || rules.curves == F1Rules::Curves::immediate) {
        notes->push_back({.message = "f1 is read by Framsticks' modern rules, which Phasmid has only approximately",
                          .hint = "for genotypes from before June 2023, set genotype.f1_modifiers=classic and "
                                  "genotype.f1_curves=delayed"});
    }
    return settings;
}

Result<Inputs> load_inputs(std::span<const std::string> arguments, const SettingLayers& layers) {
    Inputs inputs;
    for (const std::string& argument : arguments) {
        Settings base;
        Result<GenePool> pool = read_argument(argument, base);
        if (pool && pool->entries.empty())
            pool = fail(fmt::format("{} holds no {}", argument,
                                    base.ecosystem.is_on()    ? "living creature"
                                    : is_run_folder(argument) ? "champion yet"
                                                              : "genotype"));
        if (!pool) {
            inputs.errors.push_back(pool.error());
            continue;
        }
        Result<Settings> settings =
            layers.applied_to(std::move(base), inputs.specimens.empty() ? &inputs.warnings : nullptr);
        if (!settings) return pass_on(settings);

        const auto shared = std::make_shared<const Settings>(std::move(*settings));
        inputs.warnings.insert(inputs.warnings.end(), pool->warnings.begin(), pool->warnings.end());
        for (std::size_t i = 0; i < pool->entries.size(); ++i)
            inputs.specimens.push_back(make_specimen(std::move(pool->entries[i]), shared, i));
    }
    return inputs;
}

Specimen make_specimen(PoolEntry entry, std::shared_ptr<const Settings> settings, std::size_t index) {
    std::string name = name_for(entry, index);
    return {std::move(entry), std::move(name), std::move(settings)};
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
