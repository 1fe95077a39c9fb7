#include "render/studio/genotype_panel.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f0/writer.h"
#include "render/studio/gene_reference.h"
#include "render/studio/physics_offer.h"

namespace phasmid {
namespace {

void draw_toolbar(Workspace& workspace) {
    Document& document = workspace.document;
    const float buttons = measure("UndoRedoMutate", Font::body).x + 6 * ImGui::GetStyle().FramePadding.x + px(8);
    ImGui::AlignTextToFramePadding();
    label(fit(document.name(), ImGui::GetContentRegionAvail().x - buttons - px(18), Font::strong) +
              (document.is_modified() ? " •" : ""),
          theme::text, Font::strong);
    hint(document.is_modified() ? "Not saved yet. It is kept as a draft, even if Phasmid is closed."
                                : document.file().string());
    align_right(buttons);
    if (button("Undo", document.editor.can_undo())) document.editor.undo();
    ImGui::SameLine(0, px(3));
    if (button("Redo", document.editor.can_redo())) document.editor.redo();
    ImGui::SameLine(0, px(3));
    if (button("Mutate", !document.error())) workspace.mutate();
    hint("Make one random change (Ctrl+M)");
}

std::string sentence(const Diagnostic& diagnostic) {
    std::string text = diagnostic.message + (diagnostic.hint.empty() ? "." : ": " + diagnostic.hint);
    std::erase(text, '`');
    if (!diagnostic.message.starts_with('`')) text[0] = to_upper(text[0]);
    return text;
}

void draw_status(const Document& document) {
    ImGui::BeginChild("status", {0, px(document.info().empty() ? 56 : 96)});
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
        if (!document.info().empty()) paragraph(document.info(), theme::text);
    }
    ImGui::EndChild();
}

}  // namespace

void GenotypePanel::draw(Workspace& workspace) {
    draw_toolbar(workspace);
    draw_physics_offer(workspace);
    draw_editor(workspace, std::round(0.42F * ImGui::GetContentRegionAvail().y));
    draw_status(workspace.document);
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
