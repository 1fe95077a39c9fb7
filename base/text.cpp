#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#ifdef __EMSCRIPTEN__
#include <fast_float/fast_float.h>
#endif

namespace phasmid {
namespace {

/// The size of the one of `characters` that the text starts with, or ends with; 0 if there is none.
std::size_t size_of_match(std::string_view text, std::span<const std::string_view> characters, bool at_end = false) {
    if (text.empty() || static_cast<unsigned char>(at_end ? text.back() : text.front()) < 0x80) return 0;
    for (const std::string_view character : characters) {
        if (at_end ? text.ends_with(character) : text.starts_with(character)) return character.size();
    }
    return 0;
}

/// What stands for the three bytes of a dash, given the text on each side; empty if it is no minus sign.
std::string_view plain_minus(std::string_view before, std::string_view after) {
    if (after.empty()) return {};
    const bool is_exponent = before.size() >= 2 && to_lower(before.back()) == 'e' && is_digit(after[0]) &&
                             (is_digit(before[before.size() - 2]) || before[before.size() - 2] == '.');
    if (is_exponent) return "-00";
    // The second case is f4's gene that lowers a parameter.
    const bool is_sign =
        is_digit(after[0]) || after[0] == '.' || (before.ends_with(':') && after.substr(1).starts_with(':'));
    return is_sign ? "  -" : "";
}

template <class Number>
auto read_number(const char* begin, const char* end, Number& value) {
#ifdef __EMSCRIPTEN__
    // Its standard library reads only whole numbers.
    if constexpr (std::is_floating_point_v<Number>)
        return fast_float::from_chars(begin, end, value);
    else
#endif
        return std::from_chars(begin, end, value);
}

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = read_number(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

}  // namespace

std::string in_lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::string_view trim(std::string_view text) {
    const auto is_plain = [](char c) { return c > ' ' && c <= '~'; };
    if (!text.empty() && is_plain(text.front()) && is_plain(text.back())) return text;
    for (std::size_t size = 1; size > 0 && !text.empty(); text.remove_suffix(size))
        size = is_blank(text.back()) ? 1 : size_of_match(text, pasted_blanks, true);
    for (std::size_t size = 1; size > 0 && !text.empty(); text.remove_prefix(size))
        size = is_blank(text.front()) ? 1 : size_of_match(text, pasted_blanks);
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string without_typography(std::string_view text) {
    std::string plain{text};
    const auto next_wide = [&](std::size_t from) -> std::size_t {
        return std::find_if(text.begin() + from, text.end(), [](unsigned char c) { return c >= 0xC0; }) - text.begin();
    };
    for (std::size_t at = next_wide(0); at < text.size(); at = next_wide(at + 1)) {
        std::fill_n(&plain[at], size_of_match(text.substr(at), pasted_blanks), ' ');
        if (const std::size_t size = size_of_match(text.substr(at), pasted_dashes); size > 0)
            std::ranges::copy(plain_minus(text.substr(0, at), text.substr(at + size)), &plain[at]);
    }
    return plain;
}

std::string shortened(std::string_view utf8, std::size_t most) {
    constexpr std::string_view dots = "...";
    if (count_characters(utf8) <= most) return std::string{utf8};
    std::size_t end = 0;
    for (std::size_t kept = dots.size(); kept < most; ++kept) end = next_character(utf8, end);
    return std::string{utf8.substr(0, end)}.append(dots);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    pieces.reserve(std::ranges::count(text, separator) + 1);
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
        pieces.push_back(text.substr(0, end));
    }
    pieces.push_back(text);
    return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    std::string text;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) text += separator;
        text += piece;
    }
    return text;
}

std::size_t count_characters(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, is_utf8_continuation));
}

std::size_t next_character(std::string_view utf8, std::size_t offset) {
    offset = std::min(offset + 1, utf8.size());
    while (offset < utf8.size() && is_utf8_continuation(utf8[offset])) ++offset;
    return offset;
}

std::string printable(std::string_view text) {
    std::string clean{text};
    std::ranges::replace_if(clean, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }, ' ');
    return clean;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char c) {
        return is_digit(c) || is_upper(c) || is_lower(c) || c == '/' || c == '.' || c == '-' || c == '_';
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string{text};
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? std::string{"'\\''"} : std::string(1, c);
    return word + "'";
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<double> parse_real(std::string_view text) {
    const auto value = parse_number<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_number<std::int64_t>(text);
}

std::string format_real(double value) {
    return fmt::to_string(value + 0.0);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    // Ukkonen (1985): how far along `a` each diagonal gets with so many edits. So texts that are alike cost little.
    const std::ptrdiff_t rows = std::ssize(a);
    const std::ptrdiff_t columns = std::ssize(b);
    std::vector<std::ptrdiff_t> reached(rows + columns + 3, -rows - columns - 2);
    const auto on = [&](std::ptrdiff_t diagonal) -> std::ptrdiff_t& { return reached[diagonal + rows + 1]; };
    on(0) = -1;
    for (std::ptrdiff_t edits = 0;; ++edits) {
        const std::ptrdiff_t first = std::max(-edits, -rows);
        std::ptrdiff_t before = on(first - 1);
        for (std::ptrdiff_t diagonal = first; diagonal <= std::min(edits, columns); ++diagonal) {
            const std::ptrdiff_t end = std::min(rows, columns - diagonal);
            std::ptrdiff_t row = std::min(end, std::max({before, on(diagonal) + 1, on(diagonal + 1) + 1}));
            while (row < end && a[row] == b[row + diagonal]) ++row;
            before = std::exchange(on(diagonal), row);
        }
        if (on(columns - rows) == rows) return edits;
    }
}

std::string suggest(std::string_view wrong, std::span<const std::string> names, std::string otherwise) {
    constexpr std::size_t longest_name = 100;
    if (wrong.size() > longest_name) return otherwise;
    std::size_t best_distance = (wrong.size() + 1) / 3 + 1;
    const std::string* best = nullptr;
    for (const std::string& name : names) {
        if (const std::size_t distance = edit_distance(in_lower_case(wrong), in_lower_case(name));
            distance < best_distance) {
            best_distance = distance;
            best = &name;
        }
    }
    return best != nullptr ? fmt::format("did you mean `{}`?", *best) : std::move(otherwise);
}

std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash) {
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

std::string checksum_of(std::string_view bytes) {
    return fmt::format("{:016x}", hash_of(bytes));
}

std::string file_word(std::string_view text) {
    std::string word = shortened(text, 50);
    std::ranges::replace_if(
        word, [](char c) { return static_cast<unsigned char>(c) < 128 && !is_lower(to_lower(c)) && !is_digit(c); },
        '-');
    return word;
}

}  // namespace phasmid
