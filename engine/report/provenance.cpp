// The exact settings of each group, and where they differ.
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "base/text.h"
#include "engine/report/sections.h"
#include "engine/settings/experiment.h"
#include "engine/settings/worlds.h"

namespace phasmid {
namespace {

constexpr std::size_t longest_shown_value = 70;

using SettingTexts = std::map<std::string, std::string>;

SettingTexts texts_of(const Settings& settings) {
    SettingTexts texts;
    for (const Setting& setting : setting_table()) texts[setting.key] = format_value(setting.get(settings));
    for (const auto& [key, value] : variant_keys(settings)) texts[key] = value;
    return texts;
}

/// The keys that have not the same value in all.
std::set<std::string> varying_keys(const std::vector<SettingTexts>& all) {
    std::set<std::string> keys;
    for (const SettingTexts& texts : all) {
        SettingTexts differences;
        std::ranges::set_symmetric_difference(texts, all.front(), std::inserter(differences, differences.end()));
        for (const auto& [key, value] : differences) keys.insert(key);
    }
    return keys;
}

Markup group_settings(const std::string& name, const RunGroup& group, const std::set<std::string>& varying) {
    const SettingTexts texts = texts_of(group.settings);
    std::vector<std::string> own;
    for (const std::string& key : varying) {
        if (texts.contains(key)) own.push_back(key + " = " + shortened(texts.at(key), longest_shown_value));
    }
    Settings first = group.settings;
    if (!group.runs.empty()) first.seed = group.runs.front().seed;
    return folded(name + styled("div", "dim", join(own, "  ·  ")), element("pre", write_experiment(first)));
}

}  // namespace

Markup settings_section(const Survey& survey) {
    Markup section = styled("p", "dim",
                            "Under each name are the settings that set it apart within its task. Each opens to an "
                            "experiment file that repeats its first run.");
    for (const Comparison& comparison : survey.comparisons) {
        std::vector<SettingTexts> all;
        all.reserve(comparison.groups.size());
        for (const RunGroup& group : comparison.groups) all.push_back(texts_of(group.settings));
        const std::set<std::string> varying = varying_keys(all);
        for (const RunGroup& group : comparison.groups) {
            const bool needs_task = !comparison.name.empty() && comparison.name != group.name;
            section += group_settings(needs_task ? comparison.name + ", " + group.name : group.name, group, varying);
        }
    }
    return section;
}

}  // namespace phasmid
