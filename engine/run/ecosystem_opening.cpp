#include "engine/run/ecosystem_opening.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/founding.h"
#include "engine/settings/experiment.h"
#include "engine/settings/unread.h"
#include "engine/store/layout.h"

namespace phasmid {
namespace {

bool is_read_at_founding(std::string_view key) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"genotype.start", "food.places", "ecosystem.founder", "ecosystem.mind", "ecosystem.temperament",
         "thickets.count", "thickets.places", "balls.", "boxes.", "ramps."});
    return std::ranges::any_of(starts, [&](std::string_view start) { return key.starts_with(start); });
}

Status check_changes(const Settings& settings) {
    for (const auto& [key, mention] : settings.given) {
        if (mention.is_direct && is_read_at_founding(key))
            return fail(fmt::format("`{}` has no effect here", key), "it is read only when a world is founded");
    }
    std::vector<Diagnostic> of_files;
    return check_given(settings, Job::ecosystem, of_files).and_then([&] { return check_border(settings); });
}

}  // namespace

Result<LivingWorld> open_world(const std::filesystem::path& path, const SettingLayers& layers) {
    Result<LivingWorld> world = is_run_folder(path)
                                    ? read_run(path).and_then([](RunFolder run) { return world_of_run(run); })
                                    : load_world(path);
    if (!world) return world;
    Result<Settings> settings = layers.applied_to(world->settings);
    if (!settings) return pass_on(settings);
    if (const Status status = check_changes(*settings); !status) return pass_on(status);

    // Its founders, its thickets and its objects are history, whatever an experiment says of them.
    const Settings& own = world->settings;
    settings->start = own.start;
    settings->ecosystem.founders = own.ecosystem.founders;
    settings->ecosystem.minds = own.ecosystem.minds;
    settings->ecosystem.temperaments = own.ecosystem.temperaments;
    for (const auto shape : {&SimulationSettings::balls, &SimulationSettings::boxes, &SimulationSettings::ramps})
        settings->simulation.*shape = own.simulation.*shape;
    ThicketSettings& thickets = settings->ecosystem.thickets;
    thickets.count = own.ecosystem.thickets.count;
    thickets.places = own.ecosystem.thickets.places;
    if (const auto centres = world->ecosystem.habitats.thickets();
        !std::ranges::equal(centres, Habitats{rules_of(*settings)}.thickets())) {
        thickets.count = 0;
        thickets.places.clear();
        for (const Vec2& centre : centres) thickets.places.emplace_back(centre, 0);
    }
    if (write_experiment(*settings) == write_experiment(own)) return world;
    return read_world(write_world(*settings, save_world(world->ecosystem)), path.string())
        .map_error([&](const Diagnostic& /*fault*/) {
            return Diagnostic{.message = fmt::format("the creatures in {} do not fit these settings", path.string()),
                              .hint = "a living body cannot change its build, as `physics.sticks` would make it"};
        });
}

}  // namespace phasmid
