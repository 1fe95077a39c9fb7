// Text with a cursor, a selection and a history, wrapped to a width in characters. It knows nothing of screens.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

class TextEditor {
public:
    enum class Move { left, right, word_left, word_right, up, down, row_start, row_end, start, end };

    /// A row and a column of the wrapped text.
    struct Cell {
        int row = 0;
        int column = 0;
        bool operator==(const Cell&) const = default;
    };

    [[nodiscard]] const std::string& text() const { return now_.text; }
    [[nodiscard]] std::size_t cursor() const { return now_.cursor; }
    [[nodiscard]] Span selection() const;

    /// Starts afresh, with no history.
    void reset(std::string text);

    /// Each replaces the selection. A run of typed characters is undone as one.
    void type(std::string_view character);
    void insert(std::string_view text);
    void replace_all(std::string_view text);
    /// Replaces only the stretch that differs, and selects it.
    void rewrite(std::string_view text);
    /// Removes the selection or, if there is none, what the move would pass over.
    void erase(Move direction);

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    void move(Move direction, bool extend);
    void place(std::size_t offset, bool extend);
    /// Leaves the cursor at the start.
    void select(Span span);

    /// Rows break after a gene where they can.
    void wrap(int columns);
    [[nodiscard]] const std::vector<Span>& rows() const { return rows_; }  ///< Without their line breaks.
    [[nodiscard]] Cell cell_of(std::size_t offset) const;
    [[nodiscard]] std::size_t offset_at(Cell cell) const;

    /// Where the character after the one at `offset` starts.
    [[nodiscard]] std::size_t next(std::size_t offset) const;

private:
    struct State {
        std::string text;
        std::size_t cursor = 0;
        std::size_t anchor = 0;  ///< The other end of the selection.
    };

    [[nodiscard]] std::size_t previous(std::size_t offset) const;
    [[nodiscard]] std::size_t destination(Move direction) const;
    void replace(Span span, std::string_view text, bool joins_last_edit);
    void travel(std::vector<State>& from, std::vector<State>& to);
    void lay_out();

    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
    bool is_typing_ = false;
    int columns_ = 80;
    std::vector<Span> rows_{Span{}};
};

}  // namespace phasmid
