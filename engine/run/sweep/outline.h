// The shape of a sweep file: its seeds, arms and axes, before any setting is looked at.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "base/diagnostic.h"

namespace phasmid {

/// One `key = value` of the file. It points into the parsed table.
struct SweepEntry {
    std::string key;  ///< With its sections, however they were written.
    const toml::node* value = nullptr;
    Span key_span;
    Span value_span;
    bool is_common = false;  ///< It is in `[settings]`, and so sets no condition apart.

    [[nodiscard]] bool names_experiment() const { return key == "experiment"; }
    /// Text has no quotes.
    [[nodiscard]] std::string value_text() const;
};

struct SweepOutline {
    struct Arm {
        std::string name;
        std::vector<SweepEntry> entries;
    };

    std::vector<std::int64_t> seeds{1};
    std::vector<SweepEntry> common;             ///< The experiment, and `[settings]`.
    std::vector<Arm> arms;                      ///< At least one, in the order of the file.
    std::vector<std::vector<SweepEntry>> axes;  ///< Each has an entry for each of its values.
};

/// `table` was parsed from `text`.
[[nodiscard]] Result<SweepOutline> read_outline(const toml::table& table, std::string_view text);

}  // namespace phasmid
