// The small pieces that all panels are made of. Text given to these is never taken for a format or an id.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "render/studio/ui/theme.h"

namespace phasmid {

[[nodiscard]] inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
[[nodiscard]] inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
[[nodiscard]] inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

/// A rectangle of the window.
struct Area {
    ImVec2 corner;
    ImVec2 size;

    [[nodiscard]] ImVec2 end() const { return corner + size; }
    [[nodiscard]] ImVec2 at(float across, float down) const { return corner + ImVec2{size.x * across, size.y * down}; }

    /// Off its foot.
    [[nodiscard]] Area take_strip(float height) {
        size.y = std::max(size.y - height, 1.0F);
        return {at(0, 1), {size.x, height}};
    }
};

/// A fixed panel, whose background is the window's. End it with `ImGui::End`.
void begin_panel(const char* id, const Area& area, bool padded = true);

/// Takes up this much room, and returns it.
Area reserve(ImVec2 size);

void label(std::string_view text, ImU32 colour = theme::text, Font which = Font::body);
void paragraph(std::string_view text, ImU32 colour = theme::dim, Font which = Font::body);

[[nodiscard]] ImVec2 measure(std::string_view text, Font which);
/// `anchor` says which point of the text goes at `at`: {0, 0} its top left, {1, 1} its bottom right.
void write_at(ImVec2 at, std::string_view text, ImU32 colour, Font which = Font::small, ImVec2 anchor = {0, 0});
/// The same on a dark plate, to be read over the scene.
void caption_at(ImVec2 at, std::string_view text, ImU32 colour, ImVec2 anchor);

/// Cut short with an ellipsis if it is wider.
[[nodiscard]] std::string fit(std::string_view text, float width, Font which = Font::body);

/// A user's text as the label of a Dear ImGui widget, where ## would hide the rest.
[[nodiscard]] std::string as_label(std::string_view text);

/// Its message and its hint, as a user should read them in the window.
[[nodiscard]] std::string sentence(const Diagnostic& diagnostic);

void tooltip(std::string_view text);
/// For the last widget.
void hint(std::string_view text);

bool button(const char* text, bool enabled = true);
bool main_button(const char* text, float width = 0, bool enabled = true);
/// One of several, of which one is chosen.
bool choice_button(const char* text, bool is_chosen);
/// Continues the line if a button with this text still fits on it.
void flow(std::string_view next);

enum class Icon { play, pause, step, restart, frame, photo, record, dice, cross };
bool icon_button(Icon icon, std::string_view help, bool is_on = false);

/// A row of titles, of which `chosen` is underlined.
void tabs(std::span<const char* const> titles, int& chosen, bool fill_width);

/// A thin slider for a value from 0 to 1. Returns whether it is being moved.
bool scrubber(const char* id, float& share, float width);
/// From -`reach` to `reach`, in twentieths of that, so that round values are easy to hit. Absent unless it is moved.
[[nodiscard]] std::optional<double> signed_scrubber(const char* id, double value, double reach, float width);

/// Continues the line so that something of this width ends at the right edge.
void align_right(float width);

}  // namespace phasmid
