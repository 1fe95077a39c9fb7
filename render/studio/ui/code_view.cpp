#include "render/studio/ui/code_view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/file.h"

namespace phasmid {
namespace {

using Move = TextEditor::Move;

ImU32 colour_of(Ink kind) {
    // In the order of `Ink`.
    constexpr std::array colours{0xE4E8ECU, 0xA5E072U, 0x7FB8F0U, 0xF2C14EU, 0x76818EU, 0xEDEFF2U,
                                 0xFF8A76U, 0x5CD3CBU, 0xC4A6F7U, 0xB4BDC8U, 0x6B7683U};
    return ink(colours[static_cast<int>(kind)]);
}

void underline(const Area& cell, ImU32 colour) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (int i = 0; i <= 4; ++i)
        draw.PathLineTo(cell.at(0.25F * static_cast<float>(i), 1) - ImVec2{0, px(i % 2 == 0 ? 1 : 3)});
    draw.PathStroke(colour, 0, px(1.3F));
}

std::optional<Move> move_for(const KeyEvent& event) {
    switch (event.key) {
        case Key::left:
        case Key::backspace:
            return event.command ? Move::word_left : Move::left;
        case Key::right:
        case Key::del:
            return event.command ? Move::word_right : Move::right;
        case Key::up:
            return Move::up;
        case Key::down:
            return Move::down;
        case Key::home:
            return event.command ? Move::start : Move::row_start;
        case Key::end:
            return event.command ? Move::end : Move::row_end;
        default:
            return std::nullopt;
    }
}

bool apply_clipboard_key(TextEditor& editor, const KeyEvent& event, bool may_edit) {
    const std::string selected{editor.selection().of(editor.text())};
    if ((event.is_command('c') || event.is_command('x')) && !selected.empty()) {
        ImGui::SetClipboardText(selected.c_str());
        if (event.is_command('x') && may_edit) editor.insert("");
        return true;
    }
    if (!event.is_command('v') || !may_edit) return false;
    if (const char* pasted = ImGui::GetClipboardText()) editor.insert(decode_text(pasted));
    return true;
}

}  // namespace

CodeView::Response CodeView::draw(const char* id, TextEditor& editor, const Marks& marks, float height) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::well);
    const ImU32 rim = has_focus ? faded(theme::accent, 0.55F) : theme::line;
    ImGui::PushStyleColor(ImGuiCol_Border, marks.error ? faded(theme::error, 0.7F) : rim);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(7)});
    ImGui::BeginChild(id, {0, height}, true);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);

    // The scroll bar's room is always left free, or its coming would rewrap the text and make it go again.
    const ImVec2 cell{measure("X", Font::code).x, std::round(px(20))};
    editor.wrap(static_cast<int>((ImGui::GetWindowWidth() - px(18) - ImGui::GetStyle().ScrollbarSize) / cell.x));
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::InvisibleButton(
        "text", {std::max(room.x, 1.0F), std::max(room.y, cell.y * static_cast<float>(editor.rows().size()))});

    Response response{.was_clicked = ImGui::IsItemActive()};
    const ImVec2 mouse = ImGui::GetMousePos() - origin;
    const auto row = static_cast<int>(std::floor(mouse.y / cell.y));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        has_focus = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (ImGui::IsItemActive()) {
        editor.place(editor.offset_at({row, static_cast<int>(std::lround(mouse.x / cell.x))}),
                     !ImGui::IsItemActivated() || ImGui::GetIO().KeyShift);
    } else if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
        const TextEditor::Cell under{row, static_cast<int>(mouse.x / cell.x)};
        if (editor.cell_of(editor.offset_at(under)) == under) response.hovered = editor.offset_at(under);
    }

    const bool cursor_moved = std::exchange(last_cursor_, editor.cursor()) != editor.cursor();
    const bool light_moved = std::exchange(last_lit_, marks.lit.begin) != marks.lit.begin && marks.lit.end > 0;
    if (cursor_moved) last_move_time_ = ImGui::GetTime();
    if (cursor_moved || light_moved) {
        const float top =
            cell.y *
            static_cast<float>(
                editor.cell_of(cursor_moved ? editor.cursor() : std::min(marks.lit.begin, editor.text().size())).row);
        ImGui::SetScrollY(
            std::min(top, std::max(ImGui::GetScrollY(), top + cell.y + px(14) - ImGui::GetWindowHeight())));
    }
    draw_rows(editor, marks, origin, cell);
    ImGui::EndChild();
    return response;
}

void CodeView::draw_rows(const TextEditor& editor, const Marks& marks, ImVec2 origin, ImVec2 cell) {
    const std::string& text = editor.text();
    if (text != coloured_text_) inks_ = colour_text(coloured_text_ = text);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const auto area_of = [&](std::size_t offset) {
        const auto [row, column] = editor.cell_of(offset);
        return Area{origin + ImVec2{std::round(cell.x * static_cast<float>(column)), cell.y * static_cast<float>(row)},
                    {std::ceil(cell.x), cell.y}};
    };

    const auto first_row = static_cast<int>(ImGui::GetScrollY() / cell.y) - 1;
    const std::size_t end = editor.offset_at({first_row + 3 + static_cast<int>(ImGui::GetWindowHeight() / cell.y), 0});
    for (std::size_t at = editor.offset_at({first_row, 0}); at < end; at = editor.next(at)) {
        const Area area = area_of(at);
        if (marks.lit.contains(at)) draw.AddRectFilled(area.corner, area.end(), ink(0x3D3A1E));
        if (editor.selection().contains(at)) draw.AddRectFilled(area.corner, area.end(), ink(0x2F4A66));
        if (static_cast<unsigned char>(text[at]) > ' ')
            write_at(area.at(0, 0.5), Span{at, editor.next(at)}.of(text), colour_of(inks_[at]), Font::code, {0, 0.5});
        if (std::ranges::any_of(marks.warnings, [&](Span span) { return span.contains(at); }))
            underline(area, theme::warning);
        if (marks.error && (marks.error->contains(at) || marks.error->begin == at)) underline(area, theme::error);
    }

    if (!has_focus) return;
    if (const auto pair = match_brackets(text, editor.cursor())) {
        for (const std::size_t at : {pair->first, pair->second})
            draw.AddRect(area_of(at).corner, area_of(at).end(), theme::dim, px(2), 0, px(1));
    }
    if (std::fmod(ImGui::GetTime() - last_move_time_, 1.1) < 0.7) {
        const Area area = area_of(editor.cursor());
        draw.AddRectFilled(area.corner - ImVec2{px(1), 0}, area.at(0, 1) + ImVec2{px(1), 0}, theme::text);
    }
}

bool apply_key(TextEditor& editor, const KeyEvent& event, bool may_edit) {
    if (const auto move = move_for(event)) {
        if (event.key != Key::backspace && event.key != Key::del) {
            editor.move(*move, event.shift);
        } else if (may_edit) {
            editor.erase(*move);
        }
    } else if (event.is_command('a')) {
        editor.select({0, editor.text().size()});
    } else if (event.key == Key::text || event.key == Key::enter) {
        if (may_edit) editor.type(event.key == Key::text ? event.text : "\n");
    } else {
        return apply_clipboard_key(editor, event, may_edit);
    }
    return true;
}

}  // namespace phasmid
