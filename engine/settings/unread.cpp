#include "engine/settings/unread.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/stages.h"
#include "engine/settings/worlds.h"
#include "engine/sim/objects.h"
#include "engine/sim/springs_limits.h"
#include "engine/trial/task.h"

namespace phasmid {
namespace {

bool holds_in(Settings settings, const Variant& world, const Setting& setting, Job job) {
    settings.simulation = changed_world(settings, world);
    return setting.proviso.holds(settings, job);
}

bool has_default(const Settings& settings, const std::string& key) {
    const Result<const Setting*> setting = find_setting(key);
    return setting && std::ranges::count(changed_rows(settings), *setting) == 0;
}

Status check_worlds(const Settings& settings, Job job) {
    if (!read_by::lives.include(job)) return {};
    for (const std::int64_t stage : stage_numbers(settings)) {
        for (const SimulationSettings& world : worlds_of(in_stage(settings, stage))) {
            if (Status status = check_simulation(world, job); !status) return status;
        }
    }
    return {};
}

}  // namespace

Status check_simulation(const SimulationSettings& world, Job job) {
    return (job == Job::ecosystem ? check_springs(world, true) : check_trial(world)).and_then([&] {
        return check_objects(world);
    });
}

Job run_job(const Settings& settings) {
    return settings.ecosystem.is_on() ? Job::ecosystem : Job::search;
}

bool is_read(const Settings& settings, const std::string& key, Job job) {
    const SettingPlace place = find_place(key).value();
    const Setting& setting = *place.setting;
    if (!setting.readers.include(job)) return false;
    if (place.stage > 0) {
        return job == Job::search && settings.search.uses_stages &&
               (key.ends_with(".until_fitness") || is_read(in_stage(settings, place.stage), setting.key, job));
    }
    if (place.world.empty() && (!setting.proviso.holds || setting.proviso.holds(settings, job))) return true;
    for (const Variant& stage : settings.stages) {
        const bool has_it = job == Job::search && settings.search.uses_stages && !stage.values.contains(key);
        if (has_it && is_read(in_stage(settings, parse_integer(stage.name).value()), key, job)) return true;
    }
    if (!read_by::scores.include(job) || !setting.is_per_world) return false;
    return std::ranges::any_of(settings.variants, [&](const Variant& world) {
        const bool has_it = place.world.empty() ? !world.values.contains(key) : world.name == place.world;
        return has_it && (!setting.proviso.holds || holds_in(settings, world, setting, job));
    });
}

Diagnostic explain_unread(const std::string& key, const std::string& place) {
    const SettingPlace found = find_place(key).value();
    return {.message = fmt::format("`{}` has no effect here", key),
            .hint = fmt::format("it is read only {}{}", found.setting->when_read(),
                                found.world.empty() ? "" : "; and a further world only for a fitness, or with --world"),
            .place = place};
}

Status check_given(std::span<const Settings* const> all, Job job, std::vector<Diagnostic>& warnings) {
    struct Fate {
        bool is_direct = false;
        bool is_harmless = false;
    };
    std::map<std::pair<std::string, std::string>, Fate> fates;  // By key and place.
    for (const Settings* settings : all) {
        if (Status status = check_worlds(*settings, job); !status) return status;
        for (const auto& [key, mention] : settings->given) {
            if (!mention.is_direct && (mention.place.empty() || !read_by::runs.include(job))) continue;
            Fate& fate = fates.try_emplace({key, mention.place}, Fate{mention.is_direct}).first->second;
            fate.is_harmless =
                fate.is_harmless || is_read(*settings, key, job) || (!mention.is_direct && has_default(*settings, key));
        }
    }
    for (const auto& [where, fate] : fates) {
        if (fate.is_harmless) continue;
        if (fate.is_direct) return tl::unexpected(explain_unread(where.first, where.second));
        add_warning(warnings, explain_unread(where.first, where.second));
    }
    return {};
}

Status check_given(const Settings& settings, Job job, std::vector<Diagnostic>& warnings) {
    return check_given(std::array{&settings}, job, warnings);
}

}  // namespace phasmid
