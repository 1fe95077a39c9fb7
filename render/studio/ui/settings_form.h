// Widgets for settings, made from the rows of the setting table.
#pragma once

#include <map>
#include <span>

#include "engine/settings/setting.h"

namespace phasmid {

/// Each row has a label, a tooltip, and a way back to its first value. One that `job` would not read is greyed out.
class SettingsForm {
public:
    /// A field to search by, and then the settings of these sections that it finds. While it is empty, they follow the
    /// `foremost` keys in foldable groups. Returns whether any changed.
    bool draw_sections(Settings& settings, const Settings& first, std::span<const std::string_view> sections, Job job,
                       std::span<const std::string_view> foremost);

private:
    /// One row.
    bool draw(Settings& settings, const Settings& first, const Setting& setting, Job job);
    bool draw_found(Settings& settings, const Settings& first, std::span<const std::string_view> sections, Job job);

    std::string query_;
    std::map<std::string, std::string> typed_;  ///< By key.
    std::string refused_key_;
    std::string refusal_;
};

}  // namespace phasmid
