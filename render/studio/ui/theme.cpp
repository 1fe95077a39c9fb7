#include "render/studio/ui/theme.h"

#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>

namespace phasmid {
namespace {

namespace fs = std::filesystem;

constexpr float body_size = 16;

/// The first of these files that is among the system's fonts; empty if none is.
std::string find_font(std::initializer_list<std::string_view> names) {
    const auto under = [](const char* variable, const char* folder) {
        const char* root = std::getenv(variable);
        return fs::path{root != nullptr ? root : "/"} / folder;
    };
    const std::array<fs::path, 5> folders{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts",
                                          under("HOME", ".local/share/fonts"), under("CONDA_PREFIX", "fonts")};
    for (const std::string_view name : names) {
        for (const fs::path& folder : folders) {
            std::error_code error;
            for (fs::recursive_directory_iterator at{folder, error}, end; !error && at != end; at.increment(error)) {
                if (at->path().filename() == name) return at->path().string();
            }
        }
    }
    return {};
}

void add_font(const std::string& path, float size) {
    // Latin, Greek and Cyrillic, for creatures' names; then punctuation, arrows and mathematics.
    static constexpr std::array<ImWchar, 11> ranges{0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2027,
                                                    0x2190, 0x2193, 0x2212, 0x2265, 0};
    ImFontConfig config;
    config.SizePixels = std::round(size);
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (path.empty()) {
        atlas.AddFontDefault(&config);
    } else {
        atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, ranges.data());
    }
}

void load_fonts(float scale) {
    const std::string body = find_font({"Inter-Regular.otf", "NotoSans-Regular.ttf", "DejaVuSans.ttf", "Arial.ttf"});
    const std::string strong =
        find_font({"Inter-SemiBold.otf", "NotoSans-Bold.ttf", "DejaVuSans-Bold.ttf", "Arial Bold.ttf"});
    ImGui::GetIO().Fonts->Clear();
    add_font(body, body_size * scale);
    add_font(strong.empty() ? body : strong, body_size * scale);
    add_font(body, 14 * scale);
    add_font(find_font({"JetBrainsMono-Regular.ttf", "DejaVuSansMono.ttf", "LiberationMono-Regular.ttf", "Menlo.ttc"}),
             18 * scale);
}

void set_colours(ImGuiStyle& style) {
    const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> places) {
        for (const ImGuiCol place : places) style.Colors[place] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::dim, {ImGuiCol_TextDisabled});
    paint(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
    paint(theme::well, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(ink(0x22272E), {ImGuiCol_PopupBg});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg});
    paint(theme::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(theme::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(ink(0x39414C),
          {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint(ink(0x46505D), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                          ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
                          ImGuiCol_NavHighlight});
    paint(faded(theme::accent, 0.3F), {ImGuiCol_TextSelectedBg});
    paint(ink(0x000000, 130), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

ImU32 ink(const Colour& colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}

ImU32 faded(ImU32 colour, float opacity) {
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    parts.w *= opacity;
    return ImGui::ColorConvertFloat4ToU32(parts);
}

ImFont* font(Font which) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)];
}

float size_of(Font which) {
#if IMGUI_VERSION_NUM >= 19200
    return font(which)->LegacySize * ImGui::GetIO().FontGlobalScale;
#else
    return font(which)->FontSize * ImGui::GetIO().FontGlobalScale;
#endif
}

float px(float length) {
    return length * size_of(Font::body) / body_size;
}

void apply_theme(float scale, float density) {
    load_fonts(scale * density);
    ImGui::GetIO().FontGlobalScale = 1 / density;

    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
    style.WindowPadding = {12, 10};
    style.FramePadding = {9, 5};
    style.ItemSpacing = {7, 7};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {4, 3};
    style.ScrollbarSize = 11;
    style.GrabMinSize = 9;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.ChildRounding = style.PopupRounding = style.ScrollbarRounding = 5;
    style.GrabRounding = 3;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    set_colours(style);
}

}  // namespace phasmid
