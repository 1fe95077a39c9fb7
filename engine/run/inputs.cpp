#include "engine/run/inputs.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/provenance.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/experiment.h"
#include "engine/settings/framsticks/sim_file.h"
#include "engine/settings/stages.h"
#include "engine/settings/unread.h"
#include "engine/settings/worlds.h"
#include "engine/sim/springs_limits.h"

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

/// Gives entries the settings that they are to live under. It reads the layers once for each world that it meets.
class InputLoader {
public:
    explicit InputLoader(const SettingLayers& layers) : layers_(layers) {}

    Status add(const std::string& argument) {
        Result<CreatureSource> source = read_creatures(argument);
        if (!source) {
            inputs_.errors.push_back(source.error());
            return {};
        }
        std::vector<Diagnostic>& warnings = inputs_.warnings;
        warnings.insert(warnings.end(), source->pool.warnings.begin(), source->pool.warnings.end());
        if (source->has_lost_settings && layers_.experiments.empty()) {
            warnings.push_back({.message = fmt::format("{} does not say what settings its creatures evolved under, so "
                                                       "they get the defaults",
                                                       argument),
                                .hint = "give their run's folder, or its experiment.toml with --experiment"});
        }
        const Provenance provenance = provenance_of(source->pool);
        for (std::size_t i = 0; i < source->pool.entries.size(); ++i) {
            PoolEntry& entry = source->pool.entries[i];
            auto home = homes_.find({entry.settings, provenance});
            if (home == homes_.end()) {
                const Result<Settings> base =
                    source->home ? in_own_round(*source->home, entry) : base_for(entry, provenance);
                if (!base) {
                    inputs_.errors.push_back(base.error());
                    return {};
                }
                const Result<Home> made = make_home(*base);
                if (!made) return pass_on(made);
                home = homes_.emplace(std::pair{entry.settings, provenance}, *made).first;
            }
            if (const auto note =
                    has_noted_rules_ ? std::nullopt : note_guessed_rules(entry.genotype(), *home->second.settings)) {
                warnings.push_back(*note);
                has_noted_rules_ = true;
            }
            home->second.label.move_in(entry);
            inputs_.inputs.push_back(make_input(std::move(entry), home->second.settings, i));
        }
        return {};
    }

    LoadedInputs finish() { return std::move(inputs_); }

private:
    struct Home {
        std::shared_ptr<const Settings> settings;
        SettingsLabel label;
    };

    /// A run's champions may each be of another round.
    [[nodiscard]] static Result<Settings> in_own_round(Settings run, const PoolEntry& entry) {
        run.rules_basis = RulesBasis::known;
        if (run.ecosystem.is_on() || !has_rounds(run)) return run;
        return settings_of(entry).map([&](const Settings& own) {
            take_scoring(run, own);
            return run;
        });
    }

    /// The rules of f1 belong to the genotype, whatever world it is put in.
    [[nodiscard]] Result<Settings> base_for(const PoolEntry& entry, Provenance provenance) {
        Result<Settings> own = settings_of(entry);
        if (own && entry.settings) own->rules_basis = RulesBasis::known;
        if (own) use_rules_for(provenance, *own);
        if (layers_.experiments.empty())
            return !entry.settings && provenance.is_from_framsticks ? in_framsticks_world(*own) : own;
        Settings base;
        if (own) {
            base.variation.f1_rules = own->variation.f1_rules;
            base.rules_basis = own->rules_basis;
        }
        return base;
    }

    /// Unless the layers ask for something that only Bullet has.
    [[nodiscard]] Settings in_framsticks_world(const Settings& plain) {
        Settings theirs = plain;
        use_framsticks_physics(theirs);
        const Result<Settings> wanted = layers_.applied_to(theirs);
        if (!wanted) return theirs;
        Settings in_bullet = *wanted;
        in_bullet.simulation.physics.solver = Solver::block;
        const bool needs_bullet = std::ranges::any_of(wanted->given, [&](const auto& given) {
            return is_read(in_bullet, given.first, Job::audit) && !is_read(*wanted, given.first, Job::audit);
        });
        const bool stays = wanted->simulation.has_springs() && check_springs(wanted->simulation) && !needs_bullet;
        if (!stays && !wanted->given.contains("physics.solver")) {
            add_warning(
                inputs_.warnings,
                {.message =
                     "these creatures are from Framsticks, but live in Bullet, as a setting that you gave needs it",
                 .hint = "without it they get their own physics, `springs`"});
        }
        return stays ? theirs : plain;
    }

    Result<Home> make_home(const Settings& base) {
        std::vector<Diagnostic> notes;
        const Result<Settings> settings = layers_.applied_to(base, &notes);
        for (Diagnostic& note : notes) {
            if (said_.insert(summarize(note)).second) inputs_.warnings.push_back(std::move(note));
        }
        return settings.map(
            [](const Settings& all) { return Home{std::make_shared<const Settings>(all), SettingsLabel{all}}; });
    }

    const SettingLayers& layers_;
    LoadedInputs inputs_;
    std::map<std::pair<std::shared_ptr<const Field>, Provenance>, Home> homes_;
    bool has_noted_rules_ = false;
    std::set<std::string> said_;
};

/// The first with that name; an error if a later one has it too, and another genotype.
Result<const Input*> find_named(std::span<const Input> inputs, std::string_view name) {
    const Input* found = nullptr;
    for (const Input& input : inputs) {
        if (input.name != name) continue;
        if (found == nullptr) found = &input;
        if (found->entry.genotype() == input.entry.genotype()) continue;
        return fail(fmt::format("several entries are named `{}`", name),
                    fmt::format("pick index:{} or index:{}", found - inputs.data(), &input - inputs.data()));
    }
    return found;
}

}  // namespace

Result<Settings> SettingLayers::applied_to(Settings settings, std::vector<Diagnostic>* notes) const {
    std::vector<Diagnostic> unheard;
    if (notes == nullptr) notes = &unheard;
    for (auto next = experiments.begin(); next != experiments.end();) {
        // The keys of .sim files depend on each other, so those that follow one another are read together.
        const auto end = std::max(std::find_if_not(next, experiments.end(), is_sim_file), next + 1);
        const Status status = is_sim_file(*next) ? load_sim_files(settings, {next, end}, *notes)
                                                 : load_experiment(settings, *next, *notes);
        if (!status) return pass_on(status);
        next = end;
    }
    if (const Status status = impose_assignments(settings, assignments, assignments_place); !status)
        return pass_on(status);
    if (seed) settings.seed = *seed;
    if (const Status status = world.empty() ? Status{} : enter_world(settings, world); !status) return pass_on(status);
    return settings;
}

Result<LoadedInputs> load_inputs(std::span<const std::string> arguments, const SettingLayers& layers) {
    InputLoader loader{layers};
    for (const std::string& argument : arguments) {
        if (const Status status = loader.add(argument); !status) return pass_on(status);
    }
    return loader.finish();
}

Input make_input(PoolEntry entry, std::shared_ptr<const Settings> settings, std::size_t index) {
    std::string name = name_for(entry, index);
    return {std::move(entry), std::move(name), std::move(settings)};
}

Result<Input> pick_input(std::span<const Input> inputs, std::string_view name_or_index) {
    const bool is_name = name_or_index.starts_with("name:");
    const bool is_index = name_or_index.starts_with("index:");
    const std::string_view word = name_or_index.substr(is_name || is_index ? name_or_index.find(':') + 1 : 0);
    const Result<const Input*> named = is_index ? nullptr : find_named(inputs, word);
    if (!named) return pass_on(named);
    const std::int64_t index = is_name ? -1 : parse_integer(word).value_or(-1);
    const Input* placed = index >= 0 && index < std::ssize(inputs) ? &inputs[index] : nullptr;
    if (*named != nullptr && placed != nullptr && *named != placed) {
        return fail(fmt::format("`{}` is ambiguous: it is the name of one entry, and the index of another", word),
                    fmt::format("write name:{0} or index:{0}", word));
    }
    if (*named != nullptr || placed != nullptr) return *(placed != nullptr ? placed : *named);

    std::vector<std::string> names;
    for (const Input& input : inputs) names.push_back(input.name);
    const std::string count = fmt::format("the input has {}, numbered from 0", counted(std::ssize(inputs), "genotype"));
    return fail(fmt::format("there is no entry `{}` to pick", name_or_index),
                parse_integer(word) ? count : suggest(word, names, count));
}

}  // namespace phasmid
