// The editor, with the f0 translation and a reference under it.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/code_view.h"

namespace phasmid {

class GenotypePanel {
public:
    void draw(Workspace& workspace);

    /// Returns whether one of its two texts has the focus and took the key.
    bool take_key(Workspace& workspace, const KeyEvent& event);

    [[nodiscard]] bool has_focus() const { return editor_view_.has_focus || translation_view_.has_focus; }
    void set_focus(bool on_editor);

private:
    void draw_editor(Workspace& workspace, float height);
    void draw_translation(Workspace& workspace);

    CodeView editor_view_;
    CodeView translation_view_;
    TextEditor translation_;
    std::shared_ptr<const Model> translated_;  ///< What the translation is of.
    Model translation_model_;                  ///< The same, with spans in the translation.
    int lower_tab_ = 0;
};

}  // namespace phasmid
