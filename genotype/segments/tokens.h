// The words, numbers and signs of a `segments` text.
#pragma once

#include <string_view>

#include "base/diagnostic.h"

namespace phasmid::segments {

struct Token {
    enum class Kind { word, number, sign, comment, end };

    Kind kind = Kind::end;
    Span span;
};

/// The first at or after `at`. Any text has them: what is nothing else is a sign of one character.
[[nodiscard]] Token scan_token(std::string_view text, std::size_t at);
/// Likewise, but past any comments.
[[nodiscard]] Token token_after(std::string_view text, std::size_t at);

}  // namespace phasmid::segments
