// Settings that were pasted from a web page or a word processor, with its non-breaking spaces and minus signs.
// Each such character becomes one plain one, so lines and columns stay as they were.
#pragma once

#include <string>
#include <string_view>

namespace phasmid {

[[nodiscard]] std::string with_plain_characters(std::string_view text);

/// The same, but leaving strings alone, as they may name files.
[[nodiscard]] std::string plain_toml(std::string_view text);

}  // namespace phasmid
