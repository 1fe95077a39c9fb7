// How bad input is reported: a value that points at the user's text and suggests a fix.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace phasmid {

/// Half-open byte range in the text the user wrote.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool contains(std::size_t offset) const { return begin <= offset && offset < end; }
    [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const Span&) const = default;
};

/// Where `piece`, a view into `text`, lies in it.
[[nodiscard]] inline Span span_in(std::string_view text, std::string_view piece) {
    const auto begin = static_cast<std::size_t>(piece.data() - text.data());
    return {begin, begin + piece.size()};
}

struct Diagnostic {
    Span span;
    std::string message;   ///< What is wrong: "this branch is never closed".
    std::string hint;      ///< What to try; may be empty.
    std::string place;     ///< "walk.toml:3:7", once the text has been located.
    std::string excerpt;   ///< The offending line with a caret under it, likewise.
    bool is_note = false;  ///< Among warnings: nothing is amiss, but the user should know.
};

template <class T>
using Result = tl::expected<T, Diagnostic>;
using Status = Result<void>;

[[nodiscard]] tl::unexpected<Diagnostic> fail(Span span, std::string message, std::string hint = {});

/// A failure that concerns no particular characters.
[[nodiscard]] tl::unexpected<Diagnostic> fail(std::string message, std::string hint = {});

/// Hands the failure of `result` on to the caller.
template <class T>
[[nodiscard]] tl::unexpected<Diagnostic> pass_on(const Result<T>& result) {
    return tl::unexpected(result.error());
}

/// Locating a warning scans its text, and nobody reads thousands.
inline constexpr std::size_t max_warnings = 100;

/// Keeps the first `max_warnings`, and then one that says where the rest begin.
void add_warning(std::vector<Diagnostic>& warnings, Diagnostic warning);

/// Where a text starts in its file. Lines and columns count from 1, and columns count characters.
struct Origin {
    std::string file;  ///< Empty for text that came from no file.
    int line = 1;
    int column = 1;
};

/// The position in the file of the byte at `offset` of a text that starts at `origin`.
[[nodiscard]] Origin position_of(std::string_view text, std::size_t offset, const Origin& origin = {});

/// Fills in `place` and `excerpt` from the text that the span points into.
[[nodiscard]] Diagnostic locate(Diagnostic diagnostic, std::string_view text, const Origin& origin = {});

/// For a terminal: place, severity and message, then the excerpt and the hint. Ends with a line break.
[[nodiscard]] std::string describe(const Diagnostic& diagnostic, std::string_view severity = "error");

/// The same on one line, without the excerpt.
[[nodiscard]] std::string summarize(const Diagnostic& diagnostic);

}  // namespace phasmid
