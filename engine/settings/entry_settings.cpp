#include "engine/settings/entry_settings.h"

#include <algorithm>
#include <array>

#include "engine/settings/experiment.h"
#include "engine/settings/setting.h"

namespace phasmid {
namespace {

std::string scoring_text(const Settings& settings) {
    return write_briefly(settings, Job::audit);
}

}  // namespace

Result<Settings> settings_of(const PoolEntry& entry) {
    Settings settings;
    if (!entry.settings) return settings;
    Settings said;
    const Origin origin{entry.object.file, std::max(entry.settings->line, 1), std::max(entry.settings->column, 1)};
    return read_stored_settings(said, entry.settings->value, origin).map([&] {
        take_scoring(settings, said);
        return std::move(settings);
    });
}

void take_scoring(Settings& settings, const Settings& from) {
    settings.seed = from.seed;
    settings.variation.f1_rules = from.variation.f1_rules;
    settings.simulation = from.simulation;
    settings.variants = from.variants;
    settings.maximize = from.maximize;
    settings.maximize_is_list = from.maximize_is_list;
    settings.fitness_function = from.fitness_function;
    settings.function_digest = from.function_digest;
}

void forget_measures(PoolEntry& entry) {
    constexpr auto results = std::to_array<std::string_view>(
        {"fitness", "objective", "feature", "lifespan", "velocity", "distance", "vertvel", "vertpos"});
    std::erase_if(entry.object.fields, [&](const Field& field) {
        return std::ranges::count(results, field.key.substr(0, field.key.find_last_not_of("0123456789") + 1)) > 0;
    });
}

SettingsLabel::SettingsLabel(const Settings& settings)
    : field_(std::make_shared<const Field>(Field{.value = scoring_text(settings)})),
      is_default_(field_->value.find('\n') == std::string::npos) {}

void SettingsLabel::vouch_for(std::span<PoolEntry> entries) const {
    for (PoolEntry& entry : entries) entry.settings = field_;
}

void SettingsLabel::move_in(PoolEntry& entry) {
    if (!entry.settings && is_default_) return;
    if (entry.settings && entry.settings != last_seen_) {
        last_seen_ = entry.settings;
        last_was_same_ = settings_of(entry).map(scoring_text) == field_->value;
    }
    if (entry.settings && !last_was_same_) forget_measures(entry);
    entry.settings = field_;
}

}  // namespace phasmid
