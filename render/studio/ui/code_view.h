// Genotype text on screen: coloured, wrapped, with a cursor and a selection.
#pragma once

#include <optional>

#include "render/studio/state/editing/syntax.h"
#include "render/studio/state/editing/text_editor.h"
#include "render/studio/ui/keys.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

class CodeView {
public:
    struct Marks {
        Span lit;  ///< The text of the selected piece.
        std::optional<Span> error;
        std::vector<Span> warnings;
    };

    struct Response {
        bool was_clicked = false;
        std::optional<std::size_t> hovered;  ///< The offset of the character under the mouse.
    };

    Response draw(const char* id, TextEditor& editor, const Marks& marks, float height);

    bool has_focus = false;

private:
    void draw_rows(const TextEditor& editor, const Marks& marks, ImVec2 origin, ImVec2 cell);

    std::string coloured_text_;
    std::vector<Ink> inks_;
    std::size_t last_cursor_ = 0;
    std::size_t last_lit_ = 0;
    double last_move_time_ = 0;
};

/// Returns whether the key meant anything to the editor.
bool apply_key(TextEditor& editor, const KeyEvent& event, bool may_edit);

}  // namespace phasmid
