#include "base/diagnostic.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::size_t excerpt_margin = 48;  // Bytes shown on each side of the fault, as genotypes are long lines.

std::string make_excerpt(std::string_view text, Span span) {
    const std::size_t at = std::min(span.begin, text.size());
    const std::size_t line_begin = text.substr(0, at).rfind('\n') + 1;
    const std::size_t line_end = std::min(text.find('\n', at), text.size());

    std::size_t begin = at - std::min(at - line_begin, excerpt_margin);
    std::size_t end = std::min(line_end, at + excerpt_margin);
    while (begin < at && is_utf8_continuation(text[begin])) ++begin;
    while (end < line_end && is_utf8_continuation(text[end])) ++end;

    const std::string_view lead = begin > line_begin ? "..." : "";
    const std::size_t indent = lead.size() + count_characters(Span{begin, at}.of(text));
    const std::size_t width = count_characters(Span{at, std::clamp(span.end, at, end)}.of(text));
    return fmt::format("  {}{}{}\n  {}^{}\n", lead, printable(Span{begin, end}.of(text)), end < line_end ? "..." : "",
                       std::string(indent, ' '), std::string(std::max<std::size_t>(width, 1) - 1, '~'));
}

}  // namespace

tl::unexpected<Diagnostic> fail(Span span, std::string message, std::string hint) {
    return tl::unexpected(Diagnostic{.span = span, .message = std::move(message), .hint = std::move(hint)});
}

tl::unexpected<Diagnostic> fail(std::string message, std::string hint) {
    return fail(Span{}, std::move(message), std::move(hint));
}

void add_warning(std::vector<Diagnostic>& warnings, Diagnostic warning) {
    if (warnings.size() > max_warnings) return;
    if (warnings.size() == max_warnings) {
        warning.message = fmt::format("there are more than {} warnings; the rest are not shown", max_warnings);
        warning.hint.clear();
    }
    warnings.push_back(std::move(warning));
}

Origin position_of(std::string_view text, std::size_t offset, const Origin& origin) {
    const std::string_view before = text.substr(0, offset);
    const auto breaks = static_cast<int>(std::ranges::count(before, '\n'));
    const auto width = static_cast<int>(count_characters(before.substr(before.rfind('\n') + 1)));
    return {origin.file, origin.line + breaks, width + (breaks == 0 ? origin.column : 1)};
}

Diagnostic locate(Diagnostic diagnostic, std::string_view text, const Origin& origin) {
    const Origin at = position_of(text, diagnostic.span.begin, origin);
    diagnostic.place = at.file.empty() ? fmt::format("line {}, column {}", at.line, at.column)
                                       : fmt::format("{}:{}:{}", at.file, at.line, at.column);
    if (!text.empty()) diagnostic.excerpt = make_excerpt(text, diagnostic.span);
    return diagnostic;
}

std::string describe(const Diagnostic& diagnostic, std::string_view severity) {
    std::string text = diagnostic.place.empty() ? "" : printable(diagnostic.place) + ": ";
    text += fmt::format("{}: {}\n{}", severity, printable(diagnostic.message), diagnostic.excerpt);
    if (!diagnostic.hint.empty()) text += fmt::format("  hint: {}\n", printable(diagnostic.hint));
    return text;
}

std::string summarize(const Diagnostic& diagnostic) {
    std::string text = diagnostic.place.empty() ? "" : diagnostic.place + ": ";
    text += diagnostic.message;
    if (!diagnostic.hint.empty()) text += fmt::format(" ({})", diagnostic.hint);
    return text;
}

}  // namespace phasmid
