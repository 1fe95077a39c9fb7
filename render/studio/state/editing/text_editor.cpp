#include "render/studio/state/editing/text_editor.h"

#include <algorithm>

#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::size_t longest_history = 1000;

bool is_word(char c) {
    return is_upper(c) || is_lower(c) || is_digit(c) || c == '.' || c == '-';
}

/// How good a place it is to end a row after this character.
int break_rank(char c) {
    if (c == ']' || c == '(' || c == ')') return 2;
    return c == ',' || c == ' ' ? 1 : 0;
}

}  // namespace

Span TextEditor::selection() const {
    return {std::min(now_.cursor, now_.anchor), std::max(now_.cursor, now_.anchor)};
}

void TextEditor::reset(std::string text) {
    const std::size_t end = text.size();
    now_ = {std::move(text), end, end};
    past_.clear();
    future_.clear();
    is_typing_ = false;
    lay_out();
}

void TextEditor::type(std::string_view character) {
    replace(selection(), character, is_typing_);
    is_typing_ = break_rank(character.back()) < 2;
}

void TextEditor::insert(std::string_view text) {
    replace(selection(), text, false);
}

void TextEditor::replace_all(std::string_view text) {
    replace({0, now_.text.size()}, text, false);
}

void TextEditor::rewrite(std::string_view text) {
    const std::string_view old = now_.text;
    auto begin = static_cast<std::size_t>(std::ranges::mismatch(old, text).in1 - old.begin());
    while (begin > 0 && begin < old.size() && is_utf8_continuation(old[begin])) --begin;
    std::size_t tail = 0;
    while (begin + tail < std::min(old.size(), text.size()) &&
           old[old.size() - 1 - tail] == text[text.size() - 1 - tail])
        ++tail;
    while (tail > 0 && is_utf8_continuation(old[old.size() - tail])) --tail;
    const Span changed{begin, text.size() - tail};
    replace({begin, old.size() - tail}, changed.of(text), false);
    select(changed);
}

void TextEditor::erase(Move direction) {
    Span span = selection();
    if (span.begin == span.end)
        span = {std::min(now_.cursor, destination(direction)), std::max(now_.cursor, destination(direction))};
    replace(span, "", false);
}

void TextEditor::move(Move direction, bool extend) {
    const Span selected = selection();
    const bool collapses =
        !extend && selected.begin != selected.end && (direction == Move::left || direction == Move::right);
    const std::size_t edge = direction == Move::left ? selected.begin : selected.end;
    place(collapses ? edge : destination(direction), extend);
}

void TextEditor::place(std::size_t offset, bool extend) {
    now_.cursor = std::min(offset, now_.text.size());
    if (!extend) now_.anchor = now_.cursor;
    is_typing_ = false;
}

void TextEditor::select(Span span) {
    place(span.end, false);
    place(span.begin, true);
}

void TextEditor::wrap(int columns) {
    if (std::max(columns, 2) == columns_) return;
    columns_ = std::max(columns, 2);
    lay_out();
}

TextEditor::Cell TextEditor::cell_of(std::size_t offset) const {
    const auto row = std::ranges::upper_bound(rows_, offset, {}, &Span::begin) - 1;
    return {static_cast<int>(row - rows_.begin()),
            static_cast<int>(count_characters(Span{row->begin, offset}.of(now_.text)))};
}

std::size_t TextEditor::offset_at(Cell cell) const {
    if (cell.row < 0) return 0;
    if (cell.row >= std::ssize(rows_)) return now_.text.size();
    const Span row = rows_[cell.row];
    // The end of a wrapped row is also the start of the next, and is shown there.
    const bool is_wrapped = cell.row + 1 < std::ssize(rows_) && rows_[cell.row + 1].begin == row.end;
    const std::size_t last = is_wrapped ? previous(row.end) : row.end;
    std::size_t offset = row.begin;
    for (int column = 0; column < cell.column && offset < last; ++column) offset = next(offset);
    return offset;
}

std::size_t TextEditor::next(std::size_t offset) const {
    return next_character(now_.text, offset);
}

std::size_t TextEditor::previous(std::size_t offset) const {
    offset -= offset > 0 ? 1 : 0;
    while (offset > 0 && is_utf8_continuation(now_.text[offset])) --offset;
    return offset;
}

std::size_t TextEditor::destination(Move direction) const {
    const std::string& text = now_.text;
    std::size_t at = now_.cursor;
    const Cell cell = cell_of(at);
    switch (direction) {
        case Move::left:
            return previous(at);
        case Move::right:
            return next(at);
        case Move::word_left:
            at = previous(at);
            while (at > 0 && is_word(text[at]) && is_word(text[at - 1])) --at;
            return at;
        case Move::word_right:
            at = next(at);
            while (at < text.size() && is_word(text[at]) && is_word(text[at - 1])) ++at;
            return at;
        case Move::up:
            return offset_at({cell.row - 1, cell.column});
        case Move::down:
            return offset_at({cell.row + 1, cell.column});
        case Move::row_start:
            return rows_[cell.row].begin;
        case Move::row_end:
            return offset_at({cell.row, columns_});
        case Move::start:
            return 0;
        case Move::end:
            break;
    }
    return text.size();
}

void TextEditor::replace(Span span, std::string_view text, bool joins_last_edit) {
    if (span.begin == span.end && text.empty()) return;
    if (!joins_last_edit) past_.push_back(now_);
    if (past_.size() > longest_history) past_.erase(past_.begin());
    future_.clear();
    now_.text.replace(span.begin, span.end - span.begin, text);
    place(span.begin + text.size(), false);
    lay_out();
}

void TextEditor::travel(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty()) return;
    to.push_back(std::move(now_));
    now_ = std::move(from.back());
    from.pop_back();
    is_typing_ = false;
    lay_out();
}

void TextEditor::lay_out() {
    const std::string& text = now_.text;
    rows_.clear();
    for (std::size_t begin = 0; begin <= text.size();) {
        std::size_t end = begin;
        std::size_t best_break = begin;
        int best_rank = 0;
        for (int column = 1; column <= columns_ && end < text.size() && text[end] != '\n'; ++column) {
            const bool ends_branch = text[end] == ',' && end > 0 && break_rank(text[end - 1]) == 2;
            const bool is_too_soon = 5 * column <= 2 * columns_ || text[end + 1] == ',' || text[end + 1] == ')';
            const int rank = is_too_soon ? 0 : break_rank(text[end]) + int{ends_branch};
            end = next(end);
            if (rank < best_rank) continue;
            best_rank = rank;
            best_break = end;
        }
        const bool ends_line = end == text.size() || text[end] == '\n';
        rows_.push_back({begin, ends_line ? end : best_break});
        begin = ends_line ? end + 1 : best_break;
    }
}

}  // namespace phasmid
