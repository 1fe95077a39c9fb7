// The keyboard, as the studio sees it. Only the windows know GLFW's, the browser's or Dear ImGui's key codes.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace phasmid {

enum class Key { text, character, left, right, up, down, home, end, backspace, del, enter, escape, f1, f5, f12, other };

/// Either typed text, or a press of a key.
struct KeyEvent {
    Key key = Key::other;
    std::string text;      ///< For `Key::text`.
    char character = 0;    ///< For `Key::character`: what the key types by itself in the user's layout.
    bool command = false;  ///< Ctrl, or a Mac's command key.
    bool shift = false;

    [[nodiscard]] bool is_command(char c) const { return key == Key::character && command && character == c; }
};

/// What a key counts as in a shortcut, given what it types, which may be nothing, and what it would on a US keyboard.
/// Digits go by position, and so do the letters of layouts that have no Latin ones. 0 if it counts as nothing.
[[nodiscard]] constexpr char shortcut_character(std::string_view typed, char at_its_place) {
    constexpr unsigned char first_byte_of_greek = 0xCE;
    const bool is_latin = !typed.empty() && static_cast<unsigned char>(typed[0]) < first_byte_of_greek;
    if (typed.size() == 1 && is_lower(typed[0])) return typed[0];
    if (is_digit(at_its_place) || at_its_place == ' ' || (!typed.empty() && !is_latin)) return at_its_place;
    return typed.size() == 1 ? typed[0] : '\0';
}

}  // namespace phasmid
