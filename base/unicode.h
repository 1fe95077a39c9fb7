// From other character encodings to UTF-8. ICU stays behind this header.
#pragma once

#include <string>
#include <string_view>

namespace phasmid {

/// From UTF-8, UTF-16 or Windows-1252. A byte-order mark is kept.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

void append_utf8(std::string& text, char32_t code);

}  // namespace phasmid
