#include "render/studio/ui/widgets.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/text.h"

namespace phasmid {
namespace {

void draw_icon(Icon icon, ImVec2 centre, ImU32 colour) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) { return centre + ImVec2{px(x), px(y)}; };
    switch (icon) {
        case Icon::play:
            return draw.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), colour);
        case Icon::pause:
            draw.AddRectFilled(at(-5, -6), at(-1, 6), colour, px(1));
            return draw.AddRectFilled(at(1, -6), at(5, 6), colour, px(1));
        case Icon::step:
            draw.AddTriangleFilled(at(-5, -5), at(3, 0), at(-5, 5), colour);
            return draw.AddRectFilled(at(3, -5), at(5, 5), colour);
        case Icon::restart:
            draw.AddTriangleFilled(at(5, -5), at(5, 5), at(-3, 0), colour);
            return draw.AddRectFilled(at(-5, -5), at(-3, 5), colour);
        case Icon::frame:
            for (const ImVec2 s : {ImVec2{-1, -1}, ImVec2{1, -1}, ImVec2{1, 1}, ImVec2{-1, 1}}) {
                for (const ImVec2 point : {at(6 * s.x, 2 * s.y), at(6 * s.x, 6 * s.y), at(2 * s.x, 6 * s.y)})
                    draw.PathLineTo(point);
                draw.PathStroke(colour, 0, px(1.6F));
            }
            return;
        case Icon::photo:
            draw.AddRectFilled(at(-7, -4), at(7, 6), colour, px(2));
            draw.AddRectFilled(at(-3, -6), at(3, -3), colour, px(1));
            return draw.AddCircle(at(0, 1), px(2.8F), theme::control, 16, px(1.5F));
        case Icon::record:
            return draw.AddCircleFilled(centre, px(5.5F), colour, 24);
        case Icon::dice:
            draw.AddRect(at(-6, -6), at(6, 6), colour, px(2.5F), 0, px(1.4F));
            for (const float pip : {-2.6F, 0.0F, 2.6F}) draw.AddCircleFilled(at(pip, pip), px(1.2F), colour, 8);
            return;
        case Icon::cross:
            draw.AddLine(at(-4, -4), at(4, 4), colour, px(1.6F));
            return draw.AddLine(at(-4, 4), at(4, -4), colour, px(1.6F));
    }
}

}  // namespace

void begin_panel(const char* id, const Area& area, bool padded) {
    ImGui::SetNextWindowPos(area.corner);
    ImGui::SetNextWindowSize(area.size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padded ? ImGui::GetStyle().WindowPadding : ImVec2{});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2{});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
}

Area reserve(ImVec2 size) {
    const Area area{ImGui::GetCursorScreenPos(), size};
    ImGui::Dummy(size);
    return area;
}

void label(std::string_view text, ImU32 colour, Font which) {
    ImGui::PushFont(font(which));
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(std::string{text}.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view text, ImU32 colour, Font which) {
    ImGui::PushTextWrapPos(0);
    label(text, colour, which);
    ImGui::PopTextWrapPos();
}

ImVec2 measure(std::string_view text, Font which) {
    if (text.empty()) return {0, size_of(which)};
    return font(which)->CalcTextSizeA(size_of(which), FLT_MAX, 0, text.data(), text.data() + text.size());
}

void write_at(ImVec2 at, std::string_view text, ImU32 colour, Font which, ImVec2 anchor) {
    if (text.empty()) return;
    const ImVec2 size = measure(text, which);
    ImGui::GetWindowDrawList()->AddText(font(which), size_of(which), at - ImVec2{size.x * anchor.x, size.y * anchor.y},
                                        colour, text.data(), text.data() + text.size());
}

void caption_at(ImVec2 at, std::string_view text, ImU32 colour, ImVec2 anchor) {
    const ImVec2 margin{px(8), px(4)};
    const ImVec2 size = measure(text, Font::small) + margin * 2;
    const ImVec2 corner = at - ImVec2{size.x * anchor.x, size.y * anchor.y};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, theme::glass, px(5));
    write_at(corner + margin, text, colour);
}

std::string fit(std::string_view text, float width, Font which) {
    std::string shown = printable(text.substr(0, 400));
    if (measure(shown, which).x <= width) return shown;
    const char* end = nullptr;
    font(which)->CalcTextSizeA(size_of(which), std::max(0.0F, width - measure("…", which).x), 0, shown.c_str(), nullptr,
                               &end);
    return std::string{shown.c_str(), end} + "…";
}

std::string as_label(std::string_view text) {
    std::string shown = printable(text);
    for (std::size_t at = 0; (at = shown.find("##", at)) != std::string::npos;) shown.insert(++at, " ");
    return shown;
}

std::string sentence(const Diagnostic& diagnostic) {
    std::string text = diagnostic.message + (diagnostic.hint.empty() ? "." : ": " + diagnostic.hint);
    std::erase(text, '`');
    if (!diagnostic.message.starts_with('`')) text[0] = to_upper(text[0]);
    return text;
}

void tooltip(std::string_view text) {
    if (text.empty()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void hint(std::string_view text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive()) tooltip(text);
}

bool button(const char* text, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(text);
    ImGui::EndDisabled();
    return pressed;
}

bool main_button(const char* text, float width, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    ImGui::PushFont(font(Font::strong));
    ImGui::PushStyleColor(ImGuiCol_Text, theme::well);
    ImGui::PushStyleColor(ImGuiCol_Button, theme::accent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ink(0xA9E073));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, ink(0x7DB847));
    const bool pressed = ImGui::Button(text, {width, 0});
    ImGui::PopStyleColor(4);
    ImGui::PopFont();
    ImGui::EndDisabled();
    return pressed;
}

bool choice_button(const char* text, bool is_chosen) {
    ImGui::PushStyleColor(ImGuiCol_Text, is_chosen ? theme::accent : theme::text);
    ImGui::PushStyleColor(ImGuiCol_Button, is_chosen ? ink(0x33452A) : theme::control);
    const bool pressed = ImGui::Button(text);
    ImGui::PopStyleColor(2);
    return pressed;
}

void flow(std::string_view next) {
    ImGui::SameLine(0, px(3));
    if (measure(next, Font::body).x + 2 * ImGui::GetStyle().FramePadding.x > ImGui::GetContentRegionAvail().x)
        ImGui::NewLine();
}

bool icon_button(Icon icon, std::string_view help, bool is_on) {
    const Area area{ImGui::GetCursorScreenPos(), {px(30), ImGui::GetFrameHeight()}};
    ImGui::PushID(static_cast<int>(icon));
    const bool pressed = ImGui::Button("", area.size);
    ImGui::PopID();
    hint(help);
    draw_icon(icon, area.at(0.5, 0.5), is_on ? theme::error : theme::text);
    return pressed;
}

void tabs(std::span<const char* const> titles, int& chosen, bool fill_width) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const Area row{ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, px(28)}};
    draw.AddRectFilled(row.at(0, 1) - ImVec2{0, px(1)}, row.end(), theme::line);
    float spare = row.size.x;
    for (const char* title : titles) spare -= measure(title, Font::strong).x;
    const float padding = fill_width ? spare / static_cast<float>(titles.size()) : px(20);

    for (int i = 0; i < std::ssize(titles); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        const Area tab{ImGui::GetCursorScreenPos(), {measure(titles[i], Font::strong).x + padding, row.size.y}};
        if (ImGui::InvisibleButton(titles[i], tab.size)) chosen = i;
        write_at(tab.at(0.5, 0.42F), titles[i], i == chosen || ImGui::IsItemHovered() ? theme::text : theme::dim,
                 i == chosen ? Font::strong : Font::body, {0.5, 0.5});
        if (i == chosen) draw.AddRectFilled(tab.at(0, 1) - ImVec2{0, px(2)}, tab.end(), theme::accent);
    }
}

bool scrubber(const char* id, float& share, float width) {
    const Area area{ImGui::GetCursorScreenPos() + ImVec2{px(7), 0},
                    {std::max(width, px(30)) - px(14), ImGui::GetFrameHeight()}};
    ImGui::InvisibleButton(id, area.size + ImVec2{px(14), 0});
    if (ImGui::IsItemActive()) share = std::clamp((ImGui::GetMousePos().x - area.corner.x) / area.size.x, 0.0F, 1.0F);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const ImVec2 half{0, px(2)};
    draw.AddRectFilled(area.at(0, 0.5) - half, area.at(1, 0.5) + half, ink(0x39414C), px(2));
    draw.AddRectFilled(area.at(0, 0.5) - half, area.at(share, 0.5) + half, theme::accent, px(2));
    draw.AddCircleFilled(area.at(share, 0.5), px(ImGui::IsItemHovered() ? 7 : 6), theme::text, 24);
    return ImGui::IsItemActive();
}

std::optional<double> signed_scrubber(const char* id, double value, double reach, float width) {
    auto share = static_cast<float>(std::clamp(0.5 + 0.5 * value / reach, 0.0, 1.0));
    if (!scrubber(id, share, width)) return std::nullopt;
    return reach * std::round(40 * share - 20) / 20;
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

}  // namespace phasmid
