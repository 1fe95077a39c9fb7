#include "render/studio/genotype_panel.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include <imgui_stdlib.h>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f0/writer.h"
#include "render/studio/build/palette.h"
#include "render/studio/gene_reference.h"
#include "render/studio/physics_offer.h"

namespace phasmid {
namespace {

/// The fields keep their own text while they are typed in, so another creature gets other fields.
void draw_names(Workspace& workspace) {
    Document& document = workspace.document;
    std::string name = document.name() == untitled ? "" : document.name();
    std::string author = document.author();
    ImGui::PushID(document.serial());
    ImGui::SetNextItemWidth(0.56F * ImGui::GetContentRegionAvail().x - px(33));
    ImGui::PushFont(font(Font::strong));
    bool is_edited = ImGui::InputTextWithHint("##name", "Name", &name);
    ImGui::PopFont();
    hint(document.is_modified() ? "Not saved yet. It is kept as a draft, even if Phasmid is closed."
                                : document.file().string());
    ImGui::SameLine(0, px(3));
    if (icon_button(Icon::dice, "Make up a name")) workspace.suggest_name();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    is_edited = ImGui::InputTextWithHint("##author", "Author", &author) || is_edited;
    hint("The name and the author go with it into files, runs, races and worlds");
    ImGui::PopID();
    if (is_edited) document.rename(name, author);
    if (is_edited) workspace.follows_champion = false;
}

void draw_toolbar(Workspace& workspace) {
    Document& document = workspace.document;
    if (choice_button("Watch", !workspace.builder.is_on)) workspace.builder.is_on = false;
    ImGui::SameLine(0, px(1));
    if (choice_button("Build", workspace.builder.is_on) && !workspace.builder.is_on) workspace.toggle_building();
    hint("Shape the body with the mouse (Ctrl+B)");
    align_right(measure("UndoRedoMutate", Font::body).x + 6 * ImGui::GetStyle().FramePadding.x + px(8));
    if (button("Undo", document.editor.can_undo())) document.editor.undo();
    ImGui::SameLine(0, px(3));
    if (button("Redo", document.editor.can_redo())) document.editor.redo();
    ImGui::SameLine(0, px(3));
    if (button("Mutate", !document.error())) workspace.mutate();
    hint("Make one random change (Ctrl+M)");
}

void draw_status(const Document& document, bool is_brief) {
    ImGui::BeginChild("status", {0, px(is_brief ? 34 : document.info().empty() ? 44 : 84)});
    if (document.error()) {
        paragraph(sentence(*document.error()), theme::error);
    } else {
        const Model& model = *document.model();
        label(fmt::format("{}  ·  {}  ·  {}", counted(std::ssize(model.joints), "stick"),
                          counted(std::ssize(model.brain.neurons), "neuron"),
                          counted(std::ssize(model.brain.connections), "connection")),
              theme::dim, Font::small);
        for (const Diagnostic& warning :
             std::span{model.warnings}.first(std::min<std::size_t>(model.warnings.size(), 20))) {
            paragraph(sentence(warning), theme::warning, Font::small);
        }
        if (!document.info().empty() && !is_brief) paragraph(document.info(), theme::text);
    }
    ImGui::EndChild();
}

void draw_next_steps(Workspace& workspace) {
    const bool has_body = !workspace.document.error() && !workspace.document.model()->joints.empty();
    if (main_button("Keep my body, evolve its brain", -px(68), has_body)) workspace.evolve_brain();
    hint("A short run in which only neurons, muscles and receptors change");
    ImGui::SameLine(0, px(3));
    ImGui::BeginDisabled(!has_body);
    if (ImGui::Button("Race it", {-FLT_MIN, 0})) workspace.race_own();
    ImGui::EndDisabled();
    hint("Against those that are ticked in the Gallery, or else against the templates");
}

}  // namespace

void GenotypePanel::draw(Workspace& workspace) {
    const bool is_building = workspace.builder.is_on;
    draw_names(workspace);
    draw_toolbar(workspace);
    draw_physics_offer(workspace);
    const float room = ImGui::GetContentRegionAvail().y;
    draw_editor(workspace, std::round(is_building ? std::max(px(70), room - px(330)) : 0.38F * room));
    draw_status(workspace.document, is_building);
    draw_next_steps(workspace);
    if (is_building) {
        translation_view_.has_focus = false;
        return draw_palette(workspace);
    }
    const bool is_segments = format_of(workspace.document.editor.text()) == Format::segments;
    tabs(std::array{is_segments ? "Reference" : "f1 reference", "As f0"}, lower_tab_, false);
    translation_view_.has_focus = translation_view_.has_focus && lower_tab_ == 1;
    if (lower_tab_ == 0) draw_gene_reference(is_segments);
    if (lower_tab_ == 1) draw_translation(workspace);
}

bool GenotypePanel::take_key(Workspace& workspace, const KeyEvent& event) {
    if (translation_view_.has_focus) return apply_key(translation_, event, false);
    if (!editor_view_.has_focus || !apply_key(workspace.document.editor, event, true)) return false;
    workspace.follow_cursor();
    return true;
}

void GenotypePanel::set_focus(bool on_editor) {
    editor_view_.has_focus = on_editor;
    translation_view_.has_focus = false;
}

void GenotypePanel::draw_editor(Workspace& workspace, float height) {
    Document& document = workspace.document;
    const Model* model = document.current_model();
    CodeView::Marks marks;
    if (model == nullptr) {
        marks.error = document.error()->span;
    } else {
        marks.lit = span_of(*model, workspace.selected);
        for (const Diagnostic& warning : model->warnings) marks.warnings.push_back(warning.span);
    }
    const CodeView::Response response = editor_view_.draw("editor", document.editor, marks, height);
    if (response.was_clicked) workspace.follow_cursor();
    if (response.hovered) tooltip(explain_gene(document.editor.text(), *response.hovered, model));
}

void GenotypePanel::draw_translation(Workspace& workspace) {
    if (!workspace.document.model()) return;
    if (translated_ != workspace.document.model()) {
        translated_ = workspace.document.model();
        translation_.reset(write_f0(*translated_));
        translation_.place(0, false);
        translation_model_ = parse_genotype(translation_.text()).value_or(*translated_);
    }
    const float height = ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing();
    const auto response =
        translation_view_.draw("f0", translation_, {.lit = span_of(translation_model_, workspace.selected)}, height);
    if (response.was_clicked) workspace.select(piece_at(translation_model_, translation_.cursor()));
    if (response.hovered) tooltip(explain_gene(translation_.text(), *response.hovered, &translation_model_));
    if (button("Copy")) ImGui::SetClipboardText(translation_.text().c_str());
    ImGui::SameLine();
    if (button("Edit as f0")) workspace.document.editor.replace_all(translation_.text());
    hint("Put this text in the editor. Undo brings yours back.");
}

}  // namespace phasmid
