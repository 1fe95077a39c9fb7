// Everything that a menu item or a key can do, in one table.
#pragma once

#include <functional>
#include <vector>

#include "render/studio/file_dialog.h"
#include "render/studio/genotype_panel.h"
#include "render/studio/help_window.h"
#include "render/studio/state/recorder.h"
#include "render/studio/ui/window.h"

namespace phasmid {

struct Action {
    std::string_view menu;
    const char* title = "";
    const char* shortcut = "";  ///< Such as "Ctrl+Shift+S", "F5" or "Space". It is both shown and obeyed.
    std::function<void()> run;
    bool* setting = nullptr;  ///< If there is one, the action turns it on and off.
    bool starts_group = false;

    void operator()() const;
    /// A shortcut that is a plain character counts only when nothing is being typed.
    [[nodiscard]] bool answers(const KeyEvent& event, bool is_typing) const;
};

/// What the actions work on. It must outlive them.
struct ActionTargets {
    Workspace& workspace;
    Window& window;
    FileDialog& files;
    GenotypePanel& editor;
    Recorder& recorder;
    HelpWindow& help;
};

/// To open, or a folder to race.
void choose_files(const ActionTargets& targets, bool is_folder);

/// Some act on whichever of the stage and the living world is shown now.
[[nodiscard]] std::vector<Action> make_actions(const ActionTargets& targets);

}  // namespace phasmid
