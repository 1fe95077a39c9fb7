#include "render/studio/help_window.h"

#include <array>
#include <cfloat>
#include <regex>

#include "base/text.h"
#include "render/studio/actions.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

constexpr std::string_view tutorial_text =
#include "tutorial.inc"
    ;

struct Passage {
    enum class Kind { heading, prose, code };

    Kind kind = Kind::prose;
    std::string text;
};

/// The little Markdown that the tutorial uses.
std::vector<Passage> read_tutorial() {
    const std::regex marks{R"(\[([A-Za-z ]+)\]\([a-z]+\.md[^)]*\)|\*\*|`|^#+ |^\| | \|$)"};
    const std::regex item{R"(^(\d+\. |- |\| ))"};
    std::vector<Passage> passages;
    bool is_code = false;
    bool goes_on = false;
    for (const std::string_view view : split(tutorial_text, '\n')) {
        const std::string line{view};
        if (line.starts_with("```") || line.empty() || line.starts_with("| ---")) {
            is_code = is_code != line.starts_with("```");
            goes_on = false;
            continue;
        }
        const std::string plain{trim(is_code ? line : std::regex_replace(line, marks, "$1"))};
        if (goes_on && !std::regex_search(line, item)) {
            append(passages.back().text, is_code ? '\n' : ' ', plain);
        } else {
            passages.push_back({is_code          ? Passage::Kind::code
                                : line[0] == '#' ? Passage::Kind::heading
                                                 : Passage::Kind::prose,
                                plain});
        }
        goes_on = true;
    }
    return passages;
}

void draw_tutorial() {
    static const std::vector<Passage> passages = read_tutorial();
    for (const auto& [kind, text] : passages) {
        if (kind == Passage::Kind::heading) paragraph(text, theme::accent, Font::strong);
        if (kind == Passage::Kind::prose) paragraph(text, theme::text);
        if (kind != Passage::Kind::code) continue;
        paragraph(text, theme::positive, Font::code);
        ImGui::PushID(&text);
        if (button("Copy")) ImGui::SetClipboardText(text.c_str());
        ImGui::PopID();
    }
}

void draw_keys(std::span<const Action> actions) {
    paragraph("Plain keys go to the editor while it has the focus. Escape gives them back.");
    for (const Action& action : actions) {
        if (*action.shortcut == '\0' || action.menu.empty()) continue;
        label(action.shortcut, theme::accent);
        ImGui::SameLine(px(110));
        paragraph(action.title, theme::text);
    }
}

}  // namespace

void HelpWindow::draw(std::span<const Action> actions) {
    if (!is_shown_) return;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - px(10), px(38)}, ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSize({px(370), 0.62F * display.y}, ImGuiCond_Appearing);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::Begin("help", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    tabs(std::array{"Tutorial", "Keys"}, page_, false);
    align_right(px(30));
    is_shown_ = !icon_button(Icon::cross, "Close");
    ImGui::BeginChild(page_ == tutorial ? "tutorial" : "keys");
    page_ == tutorial ? draw_tutorial() : draw_keys(actions);
    ImGui::EndChild();
    ImGui::End();
}

}  // namespace phasmid
