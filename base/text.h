// Small string helpers. None depends on the locale.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace phasmid {

inline constexpr std::string_view blanks = " \t\r\n";

/// What web pages and word processors put in place of a blank, and of a minus sign.
inline constexpr auto pasted_blanks = std::to_array<std::string_view>(
    {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"});
inline constexpr auto pasted_dashes =
    std::to_array<std::string_view>({"\u2010", "\u2011", "\u2012", "\u2013", "\u2212"});

[[nodiscard]] constexpr bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}
[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
[[nodiscard]] constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
[[nodiscard]] constexpr char to_upper(char c) {
    return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}
[[nodiscard]] constexpr char to_lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
[[nodiscard]] constexpr bool is_utf8_continuation(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

/// These return views into `text`, even empty ones, so `span_in` can tell where they came from. `trim` also takes off
/// non-breaking and other pasted blanks.
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// Removes the first line from `text`, and returns it without its line break.
std::string_view take_line(std::string_view& text);

/// With the blanks of web pages and word processors made plain, and likewise their minus signs where they start a
/// number or its exponent. Padding keeps every offset as it was, so a span in the result fits the original.
[[nodiscard]] std::string without_typography(std::string_view text);

/// If it has more characters than `most`, the last three of those become dots and the rest go.
[[nodiscard]] std::string shortened(std::string_view utf8, std::size_t most);

/// Each piece is text or a character. It is much faster than formatting.
void append(std::string& text, const auto&... pieces) {
    ((text += pieces), ...);
}

[[nodiscard]] std::string join(std::span<const std::string> pieces, std::string_view separator);
[[nodiscard]] std::size_t count_characters(std::string_view utf8);
/// Where the character after the one at `offset` starts; at most the end of the text.
[[nodiscard]] std::size_t next_character(std::string_view utf8, std::size_t offset);

/// Control characters become blanks, so that a user's text cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// As one word for a POSIX shell.
[[nodiscard]] std::string shell_word(std::string_view text);

/// As part of a file name: all ASCII but letters and digits becomes a hyphen, and it is cut short if it is long.
[[nodiscard]] std::string file_word(std::string_view text);

/// "1 part", "2 parts".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// A finite number that uses up the whole text, such as `-.4`, `+2` or `1e-05`.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);

/// The shortest text that reads back as the same bits; negative zero is written as 0.
[[nodiscard]] std::string format_real(double value);

/// Of its ASCII letters.
[[nodiscard]] std::string in_lower_case(std::string_view text);

/// FNV-1a, which may go on from an earlier `hash`. Any one changed byte changes it.
[[nodiscard]] std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = 0xCBF29CE484222325);
/// That, as 16 hex digits.
[[nodiscard]] std::string checksum_of(std::string_view bytes);

/// The fewest bytes to insert, remove or replace to make one from the other (Levenshtein).
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// "did you mean `speed`?" for the name closest to a misspelt one, or `otherwise` if none is close.
[[nodiscard]] std::string suggest(std::string_view wrong, std::span<const std::string> names,
                                  std::string otherwise = {});

}  // namespace phasmid
