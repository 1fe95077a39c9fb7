#include "engine/run/prepare.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/creature_source.h"
#include "engine/run/flat_fitness.h"
#include "engine/run/founding.h"
#include "engine/run/provenance.h"
#include "engine/search/algorithms.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/finding.h"
#include "engine/settings/opponents.h"
#include "engine/settings/setting.h"
#include "engine/settings/stages.h"
#include "engine/sim/springs_limits.h"
#include "genotype/encoding.h"
#include "genotype/pool/source.h"
#include "genotype/variation/variation.h"

namespace phasmid {
namespace {

constexpr int most_random_starts = 50;  ///< Of an ecosystem.

Result<std::string> prepare_start(const PoolEntry& entry, const Settings& settings, std::vector<Diagnostic>& warnings) {
    const Result<Model> model = parse_entry(entry, settings.variation.f1_rules);
    if (!model) return pass_on(model);
    warnings.insert(warnings.end(), model->warnings.begin(), model->warnings.end());

    const std::string who =
        entry.name().empty() ? "a starting genotype" : fmt::format("the starting genotype \"{}\"", entry.name());
    if (model->parts.empty()) return fail(who + " has no body");
    if (const auto excess = find_excess(*model, settings.variation.limits)) {
        return fail(fmt::format("{} has {} {}, and the limit is {}", who, excess->count, excess->what, excess->limit),
                    fmt::format("raise `genotype.max_{}`", excess->what));
    }
    if (format_of(entry.genotype()) == settings.format) return std::string{entry.genotype()};
    const Encoding& wanted = encoding_of(settings.format);
    if (wanted.write != nullptr) return wanted.write(*model);
    const std::string_view own = encoding_of(*format_of(entry.genotype())).name;
    return fail(fmt::format("{} is not {}, and cannot be turned into it", who, wanted.name),
                fmt::format("set `genotype.format` to \"f0\"{}", own == "f0" ? "" : fmt::format(" or \"{}\"", own)));
}

/// Whether the user asked for this format, and not before naming the starts.
bool insists_on_format(const Settings& settings) {
    const auto format = settings.given.find("genotype.format");
    if (format == settings.given.end()) return settings.format != Settings{}.format;
    const auto start = settings.given.find("genotype.start");
    const bool is_start_direct = start != settings.given.end() && start->second.is_direct;
    return format->second.is_direct || (!format->second.place.empty() && !is_start_direct);
}

Status add_starts(const std::string& source, Settings& settings, std::vector<std::string>& starts,
                  std::vector<PoolEntry>& entries, std::vector<Diagnostic>& warnings) {
    const Result<CreatureSource> found = read_creatures(source);
    if (!found) return pass_on(found);
    const GenePool& pool = found->pool;
    warnings.insert(warnings.end(), pool.warnings.begin(), pool.warnings.end());
    if (source.starts_with(shipped_prefix)) {
        warnings.push_back(
            {.message = "the run starts from Phasmid's own " + source.substr(shipped_prefix.size()), .is_note = true});
    }
    Result<Settings> own = settings_of(pool.entries.front());
    const Provenance provenance = provenance_of(pool);
    if (own && !pool.entries.front().settings) {
        use_rules_for(provenance, *own);
        if (entries.empty() && (settings.has_read_sim || provenance.is_from_framsticks))
            use_rules_for(provenance, settings);
    }
    if (own && (pool.entries.front().settings || provenance.is_from_framsticks) &&
        own->variation.f1_rules != settings.variation.f1_rules &&
        (own->rules_basis != RulesBasis::guessed || settings.rules_basis == RulesBasis::none)) {
        warnings.push_back(
            {.message = fmt::format("{} was made under other rules for f1, so its bodies may differ here", source),
             .hint = "give `genotype.f1_modifiers`, `f1_curves` and `f1_branch_range` as it has them"});
    }
    if (entries.empty() && encoding_of(settings.format).write == nullptr && !insists_on_format(settings))
        settings.format = format_of(pool.entries.front().genotype()).value_or(settings.format);
    for (const PoolEntry& entry : pool.entries) {
        Result<std::string> genotype = prepare_start(entry, settings, warnings);
        if (!genotype) return pass_on(genotype);
        starts.push_back(std::move(*genotype));
        entries.push_back(entry);
    }
    return {};
}

/// Puts genotypes in the place of what `starts`, the value of `key`, names.
Status read_starts(const std::string& key, std::vector<std::string>& starts, Settings& settings,
                   std::vector<PoolEntry>& entries, std::vector<Diagnostic>& warnings) {
    for (const std::string& source : std::exchange(starts, {})) {
        Status status = add_starts(source, settings, starts, entries, warnings);
        if (status) continue;
        Diagnostic& error = status.error();
        if (!names_file(source)) error.place = error.place.empty() ? key : key + ", " + error.place;
        return status;
    }
    return {};
}

/// None unless they have an author, and all are alike in that and in their name.
Credit shared_credit(std::span<const PoolEntry> entries) {
    const Credit first = entries.empty() ? Credit{} : credit_of(entries.front());
    const auto is_alike = [&](const PoolEntry& entry) { return credit_of(entry) == first; };
    return !first.author.empty() && std::ranges::all_of(entries, is_alike) ? first : Credit{};
}

Status check_events(const Settings& settings) {
    for (const SimulationSettings& world : worlds_of(settings)) {
        const std::optional<double> first = world.events.first_time();
        if (!first || *first < world.trial.duration || world.trial.until_death) continue;
        return fail(fmt::format("no event would happen: the first is at {:g} s, and a life lasts {:g} s", *first,
                                world.trial.duration),
                    "make it earlier, or `trial.duration` longer");
    }
    return {};
}

/// Where the experiment names none. A search draws random founders by itself, so for that one is drawn only to see that
/// it can be.
Status supply_starts(Settings& settings) {
    if (!settings.start.empty() && settings.start != Settings{}.start) return {};
    const Encoding& encoding = encoding_of(settings.format);
    settings.start.clear();
    if (encoding.found == nullptr) settings.start.emplace_back(encoding.start);
    Rng rng = Rng(settings.seed).fork(founder_stream);
    for (int i = 0; encoding.found != nullptr && i < std::clamp(settings.ecosystem.founders, 1, most_random_starts);
         ++i) {
        const Result<Offspring> founder = random_founder(settings.format, settings.variation, rng);
        if (!founder) return pass_on(founder);
        if (settings.ecosystem.is_on()) settings.start.push_back(founder->genotype);
    }
    return {};
}

Status check_tunable(const Settings& settings, std::int64_t stage) {
    const auto has_numbers = [&](const std::string& start) { return !numbers_of(start, settings.variation).empty(); };
    for (const auto& [key, starts] : {std::pair{"genotype.start", &settings.start},
                                      {"coevolution.second_start", &settings.coevolution.second_start}}) {
        if (!algorithm_of(settings.search).only_tunes || starts->empty() || std::ranges::any_of(*starts, has_numbers))
            continue;
        return fail(fmt::format("`{}` only tunes numbers, and the start has none that may change{}",
                                settings.search.algorithm, stage > 0 ? fmt::format(" in stage {}", stage) : ""),
                    fmt::format("set `{}` to a creature with a brain in f1, or to any in f0 or segments", key));
    }
    return {};
}

}  // namespace

Result<Settings> prepare_run(Settings settings, std::vector<Diagnostic>& warnings) {
    if (const Status status = check_springs(settings.simulation, settings.ecosystem.is_on()); !status)
        return pass_on(status);
    if (const Status status = check_stages(settings); !status) return pass_on(status);
    if (const Status status = supply_starts(settings); !status) return pass_on(status);
    std::vector<PoolEntry> entries;
    Status starts = read_starts("genotype.start", settings.start, settings, entries, warnings);
    if (starts && !settings.ecosystem.is_on())
        starts =
            read_starts("coevolution.second_start", settings.coevolution.second_start, settings, entries, warnings);
    if (!starts) return pass_on(starts);
    if (settings.credit == Credit{}) settings.credit = shared_credit(entries);
    for (const PoolEntry& entry : entries) {
        const std::optional<Diagnostic> note = note_guessed_rules(entry.genotype(), settings);
        if (!note) continue;
        warnings.push_back(*note);
        break;
    }
    if (settings.ecosystem.is_on()) return prepare_world(settings, entries).map([&] { return settings; });
    for (const std::int64_t stage : stage_numbers(settings)) {
        const Settings own = in_stage(settings, stage);
        const Status status = check_tunable(own, stage).and_then([&] { return check_events(own); }).and_then([&] {
            return check_given_opponents(own);
        });
        if (!status) return pass_on(status);
    }
    if (const std::optional<Diagnostic> idle = find_idle_measure(settings)) warnings.push_back(*idle);
    if (std::ranges::any_of(entries, has_layers)) {
        warnings.push_back({.message = "a search evolves genotypes alone, and leaves out minds and temperaments",
                            .hint = "those evolve in an ecosystem: set `ecosystem.founders`"});
    }
    return settings;
}

Status change_budget(RunFolder& run, const SettingLayers& layers) {
    const Result<Settings> wanted = layers.applied_to(run.settings);
    if (!wanted) return pass_on(wanted);
    const bool is_world = run.settings.ecosystem.is_on();
    std::string key = find_changed_setting(run.settings, *wanted);
    for (const Setting& setting : setting_table()) {
        const bool is_foreign = setting.is_budget && (setting.section() == "ecosystem") != is_world;
        if (is_foreign && setting.get(run.settings) != setting.get(*wanted)) key = setting.key;
    }
    if (!key.empty()) {
        return fail(fmt::format("`{}` cannot change in the middle of a run; only {} can", key,
                                is_world ? "`ecosystem.generations` and `ecosystem.duration`" : "`search.evaluations`"),
                    "start a new run from this one's creatures, with genotype.start set to its folder");
    }
    return set_budget(run, *wanted);
}

}  // namespace phasmid
