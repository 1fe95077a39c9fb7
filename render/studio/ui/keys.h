// The keyboard, as the studio sees it. Only window.cpp knows about GLFW's or Dear ImGui's key codes.
#pragma once

#include <string>

namespace phasmid {

enum class Key { text, character, left, right, up, down, home, end, backspace, del, enter, escape, f5, f12, other };

/// Either typed text, or a press of a key.
struct KeyEvent {
    Key key = Key::other;
    std::string text;      ///< For `Key::text`.
    char character = 0;    ///< For `Key::character`: what the key types by itself in the user's layout.
    bool command = false;  ///< Ctrl, or a Mac's command key.
    bool shift = false;

    [[nodiscard]] bool is_command(char c) const { return key == Key::character && command && character == c; }
};

}  // namespace phasmid
