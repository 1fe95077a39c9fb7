#include "render/studio/breed_panel.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"

namespace phasmid {
namespace {

std::string in_words(std::string operators) {
    std::ranges::replace(operators, '_', ' ');
    for (std::size_t at = 0; (at = operators.find('+')) != std::string::npos;) operators.replace(at, 1, ", ");
    return operators;
}

}  // namespace

void draw_breed_controls(Workspace& workspace, CodeView& parent_view) {
    Document& document = workspace.document;
    paragraph(
        "Here you are the selection. The creature in the middle is the parent, and the others are its mutants. "
        "Click the one that you like best, and it becomes the parent.");
    ImGui::Spacing();
    label("Mutations in each child");
    auto share = static_cast<float>(workspace.nursery.mutations - 1) / 9;
    if (scrubber("mutations", share, ImGui::GetContentRegionAvail().x - px(30)))
        workspace.nursery.mutations = 1 + static_cast<int>(std::lround(9 * share));
    if (ImGui::IsItemDeactivated()) workspace.breed();
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    label(std::to_string(workspace.nursery.mutations));

    if (main_button("New mutants", 0, !document.error())) workspace.breed();
    ImGui::SameLine();
    if (button("Back a generation", workspace.nursery.can_go_back()))
        document.editor.replace_all(workspace.nursery.go_back());
    ImGui::Spacing();
    ImGui::Separator();
    label("The parent", theme::dim, Font::small);
    parent_view.has_focus = false;
    parent_view.draw("parent", document.editor, {}, 0);
}

void draw_breed_grid(Workspace& workspace, Renderer& renderer, const Area& area) {
    begin_panel("nursery", area, false);
    if (workspace.document.error()) {
        write_at(area.at(0.5, 0.5), "The genotype in the editor has an error. Mend it to breed from it.", theme::dim,
                 Font::body, {0.5, 0.5});
        return ImGui::End();
    }
    const float gap = std::round(px(4));
    const ImVec2 pitch{std::floor((area.size.x - gap) / 3), std::floor((area.size.y - gap) / 3)};
    for (std::size_t i = 0; i < workspace.nursery.pens.size(); ++i) {
        Nursery::Pen& pen = workspace.nursery.pens[i];
        const Replay* replay = pen.stage.soloist();
        if (replay == nullptr) continue;
        const std::size_t row = i / 3;
        const Area tile{
            area.corner + ImVec2{gap + pitch.x * static_cast<float>(i % 3), gap + pitch.y * static_cast<float>(row)},
            pitch - ImVec2{gap, gap}};
        renderer.draw(pen.stage.scene({}), pen.stage.camera, viewport_of(tile));

        const bool is_parent = i == Nursery::parent_pen;
        const ImVec2 margin{px(6), px(6)};
        const Measures m = replay->trial().result().measures;
        caption_at(tile.corner + margin,
                   is_parent ? "Parent" : fit(in_words(pen.changes), tile.size.x - px(30), Font::small),
                   is_parent ? theme::accent : theme::text, {0, 0});
        caption_at(tile.end() - margin, fmt::format("{:.1f} m", m.displacement), theme::text, {1, 1});

        ImGui::SetCursorScreenPos(tile.corner);
        ImGui::PushID(static_cast<int>(i));
        const bool is_clicked = ImGui::InvisibleButton("pen", tile.size);
        ImGui::PopID();
        if (is_parent || ImGui::IsItemHovered())
            ImGui::GetWindowDrawList()->AddRect(tile.corner, tile.end(), is_parent ? theme::accent : theme::text, 0, 0,
                                                px(3));
        if (is_clicked && is_parent) workspace.breed();
        if (is_clicked && !is_parent) workspace.document.editor.replace_all(workspace.nursery.choose(i));
    }
    ImGui::End();
}

}  // namespace phasmid
