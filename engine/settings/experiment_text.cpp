// Settings written as TOML.
#include <algorithm>

#include "base/format.h"
#include "engine/settings/defaults.h"
#include "engine/settings/experiment.h"
#include "engine/settings/worlds.h"

namespace phasmid {

std::string write_briefly(const Settings& settings, Job job) {
    std::string text = fmt::format("defaults = {}", defaults_edition);
    for (const Setting* row : changed_rows(settings)) {
        if (row->readers.include(job)) text += fmt::format("\n{} = {}", row->key, format_value(row->get(settings)));
    }
    for (const auto& [key, value] : variant_keys(settings)) {
        if (job == Job::search || !key.starts_with("stages.")) text += fmt::format("\n{} = {}", key, value);
    }
    return text;
}

std::string write_experiment(const Settings& settings, Keys keys) {
    std::vector<const Setting*> changed = changed_rows(settings);
    // Left out, they would be those of whatever pool comes with the text.
    if (settings.has_read_sim)
        changed.insert(changed.end(),
                       {find_setting("genotype.f1_modifiers").value(), find_setting("genotype.f1_curves").value()});
    std::string text;
    if (keys == Keys::all)
        text = fmt::format("# The edition of the defaults, for keys that later versions add.\ndefaults = {}\n",
                           defaults_edition);
    std::string_view section;
    for (const Setting& setting : setting_table()) {
        if ((keys == Keys::changed || setting.section() == "legacy") && std::ranges::count(changed, &setting) == 0)
            continue;
        if (setting.section() != section) text += fmt::format("\n[{}]\n", section = setting.section());

        text += fmt::format("# {}{}\n{} = {}\n", setting.help,
                            setting.unit.empty() ? "" : fmt::format(" ({})", setting.unit), setting.name(),
                            format_value(setting.get(settings)));
    }
    for (const auto& [kind, variants] : {std::pair{"worlds", &settings.variants}, {"stages", &settings.stages}}) {
        for (const Variant& variant : *variants) {
            text += fmt::format("\n[{}.{}]\n", kind, variant.name);
            for (const auto& [key, value] : variant.values) text += fmt::format("{} = {}\n", key, value);
        }
    }
    return text;
}

}  // namespace phasmid
