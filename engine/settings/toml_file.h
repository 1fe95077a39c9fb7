// Settings from TOML that has been parsed, for the readers of experiment and sweep files.
#pragma once

#include <string_view>

#include <toml++/toml.h>

#include "engine/settings/worlds.h"

namespace phasmid {

/// Here and below, an error's span is in `text`.
[[nodiscard]] Result<toml::table> parse_toml(std::string_view text);

[[nodiscard]] Span span_of(std::string_view text, const toml::source_region& region);

/// Assigns each key of the table. After an error some may have been assigned. Each is noted as given, with its
/// line if there is a `users_file`.
[[nodiscard]] Status read_settings(Settings& settings, const toml::table& table, std::string_view text,
                                   const std::string& users_file);

/// Its error has no span.
[[nodiscard]] Status assign_node(Settings& settings, const SettingPlace& place, const toml::node& node,
                                 const UsersFolder& folder);

}  // namespace phasmid
