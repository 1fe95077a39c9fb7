#include "engine/settings/pasted.h"

#include <algorithm>

#include "base/text.h"

namespace phasmid {
namespace {

/// Of the string or comment that the text starts with.
std::size_t length_of_quoted(std::string_view text) {
    if (text[0] == '#') return std::min(text.find('\n'), text.size());
    const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, is_long ? 3 : 1);
    std::size_t end = quote.size();
    while (end < text.size() && !text.substr(end).starts_with(quote))
        end += text[0] == '"' && text[end] == '\\' ? 2 : 1;
    end = std::min(end + quote.size(), text.size());
    // A long string may end in quotes of its own.
    return is_long ? std::min(text.find_first_not_of(text[0], end), text.size()) : end;
}

}  // namespace

std::string with_plain_characters(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character = text.substr(at, next_character(text, at) - at);
        at += character.size();
        if (std::ranges::count(pasted_blanks, character) > 0) {
            plain += ' ';
        } else {
            plain += std::ranges::count(pasted_dashes, character) > 0 ? "-" : character;
        }
    }
    return plain;
}

std::string plain_toml(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t start = std::min(text.find_first_of("\"'#"), text.size());
        const std::size_t length = start < text.size() ? length_of_quoted(text.substr(start)) : 0;
        plain.append(with_plain_characters(text.substr(0, start))).append(text.substr(start, length));
        text.remove_prefix(start + length);
    }
    return plain;
}

}  // namespace phasmid
