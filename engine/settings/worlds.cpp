#include "engine/settings/worlds.h"

#include <algorithm>
#include <tuple>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/experiment.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

constexpr std::string_view worlds_prefix = "worlds.";
constexpr std::string_view stages_prefix = "stages.";

bool is_world_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char c) {
        return is_lower(to_lower(c)) || is_digit(c) || c == '_' || c == '-';
    });
}

Result<SettingPlace> find_stage_place(std::string_view key) {
    const std::string_view rest = key.substr(stages_prefix.size());
    const std::string_view name = rest.substr(0, rest.find('.'));
    const std::int64_t number = parse_integer(name).value_or(0);
    if (number < 1 || number > most_stages || name.size() == rest.size()) {
        return fail(fmt::format("`{}` is no setting of a stage", key),
                    fmt::format("a stage has a number from 1 to {}, and a setting follows: stages.1.trial.duration",
                                most_stages));
    }
    const Result<const Setting*> setting = find_setting(rest.substr(name.size() + 1));
    if (!setting) return pass_on(setting);
    if (!may_differ_by_stage(**setting))
        return fail(fmt::format("`{}` cannot differ from stage to stage", (*setting)->key));
    return SettingPlace{.setting = *setting, .stage = number};
}

}  // namespace

Status SettingPlace::assign_in(Settings& settings, const SettingValue& given, const UsersFolder& folder) const {
    if (folder && setting->take_in != nullptr)
        return setting->take_in(given, *folder).and_then([&](const SettingValue& whole) {
            return assign_in(settings, whole, {});
        });
    if (world.empty() && stage == 0) {
        return assign(settings, *setting, given).map([&] {
            for (Variant& changes : settings.stages) {
                if (!setting->is_budget && setting->key != "search.until_fitness") changes.values.erase(setting->key);
            }
            std::erase_if(settings.stages, [](const Variant& changes) { return changes.values.empty(); });
        });
    }
    Settings scratch;
    if (Status status = assign(scratch, *setting, given); !status) return status;
    std::vector<Variant>& all = stage > 0 ? settings.stages : settings.variants;
    const std::string name = stage > 0 ? std::to_string(stage) : world;
    auto changes = std::ranges::find_if(
        all, [&](const Variant& other) { return stage > 0 ? parse_integer(other.name) >= stage : other.name >= name; });
    if (changes == all.end() || changes->name != name) changes = all.insert(changes, {name});
    changes->values[setting->key] = format_value(setting->get(scratch));
    return {};
}

void SettingPlace::impose_in(Settings& settings, std::string given_at) const {
    settings.given[key()] = {std::move(given_at), true};
    if (!world.empty() || stage > 0 || !setting->is_per_world) return;
    for (Variant& changes : settings.variants) {
        // One key can turn another on or off, so the world is made to be all that the assignment would leave it.
        Settings wanted{.simulation = changed_world(settings, changes)};
        setting->put(wanted, setting->get(settings));
        Settings now{.simulation = changed_world(settings, changes)};
        for (const Setting& row : setting_table()) {
            if (row.get(now) == row.get(wanted)) continue;
            changes.values[row.key] = format_value(row.get(wanted));
            now.simulation = changed_world(settings, changes);
        }
    }
}

std::string SettingPlace::key() const {
    if (stage > 0) return fmt::format("{}{}.{}", stages_prefix, stage, setting->key);
    return world.empty() ? setting->key : fmt::format("{}{}.{}", worlds_prefix, world, setting->key);
}

Result<SettingPlace> find_place(std::string_view key) {
    if (key.starts_with(stages_prefix)) return find_stage_place(key);
    if (!key.starts_with(worlds_prefix))
        return find_setting(key).map([](const Setting* found) { return SettingPlace{found}; });
    const std::string_view rest = key.substr(worlds_prefix.size());
    const std::string_view name = rest.substr(0, rest.find('.'));
    if (!is_world_name(name) || name.size() == rest.size()) {
        return fail(
            fmt::format("`{}` is no setting of a further world", key),
            "a world's name has only letters, digits, - and _, and a setting follows: worlds.sea.world.water_level");
    }
    const Result<const Setting*> setting = find_setting(rest.substr(name.size() + 1));
    if (!setting) return pass_on(setting);
    if (!(*setting)->is_per_world) return fail(fmt::format("`{}` cannot differ from world to world", (*setting)->key));
    return SettingPlace{*setting, std::string{name}};
}

std::vector<std::pair<std::string, std::string>> variant_keys(const Settings& settings) {
    std::vector<std::pair<std::string, std::string>> keys;
    for (const auto& [prefix, variants] :
         {std::pair{worlds_prefix, &settings.variants}, {stages_prefix, &settings.stages}}) {
        for (const Variant& changes : *variants) {
            for (const auto& [key, value] : changes.values)
                keys.emplace_back(fmt::format("{}{}.{}", prefix, changes.name, key), value);
        }
    }
    return keys;
}

void apply_variant(Settings& settings, const Variant& changes) {
    for (const Setting& setting : setting_table()) {
        // The values were checked as they were given.
        if (const auto own = changes.values.find(setting.key); own != changes.values.end())
            std::ignore = apply_assignment(settings, fmt::format("{}={}", setting.key, own->second));
    }
}

SimulationSettings changed_world(Settings settings, const Variant& changes) {
    apply_variant(settings, changes);
    return settings.simulation;
}

Status enter_world(Settings& settings, std::string_view name) {
    std::vector<std::string> names;
    for (const Variant& changes : settings.variants) {
        names.push_back(changes.name);
        if (changes.name != name) continue;
        settings.simulation = changed_world(settings, changes);
        for (const auto& [key, value] : changes.values) {
            if (auto given = settings.given.extract(fmt::format("{}{}.{}", worlds_prefix, name, key)))
                settings.given[key] = given.mapped();
        }
        settings.variants.clear();
        return {};
    }
    return fail(
        fmt::format("there is no further world `{}`", name),
        names.empty() ? "an experiment names one with a table such as [worlds.sea]" : "there is " + join(names, ", "));
}

std::vector<SimulationSettings> worlds_of(const Settings& settings) {
    std::vector<SimulationSettings> worlds{settings.simulation};
    for (const Variant& changes : settings.variants) worlds.push_back(changed_world(settings, changes));
    return worlds;
}

}  // namespace phasmid
