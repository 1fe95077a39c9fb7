#include "render/studio/build/palette.h"

#include <array>

#include "genotype/f0/writer.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

struct Chip {
    const char* title;
    std::string_view class_name;
};

constexpr auto usual_organs = std::to_array<Chip>({{"Bend", "|"},
                                                   {"Twist", "@"},
                                                   {"Lift", "lift"},
                                                   {"Clock", "Sin"},
                                                   {"Touch", "T"},
                                                   {"Tilt", "G"},
                                                   {"Smell", "S"},
                                                   {"Eye", "Bearing"},
                                                   {"Compass", "Compass"}});

void draw_other_organs(Builder& builder) {
    flow("More…");
    if (button("More…")) ImGui::OpenPopup("classes");
    ImGui::SetNextWindowSizeConstraints({}, {px(300), px(320)});
    if (!ImGui::BeginPopup("classes")) return;
    for (const NodeClass& type : node_classes()) {
        if (type.role == Role::muscle || !type.texts.empty()) continue;
        if (ImGui::Selectable(std::string{type.name}.c_str())) builder.carried = type.name;
        hint(type.help);
    }
    ImGui::EndPopup();
}

void draw_organs(Builder& builder, Format format) {
    label("Drag onto a stick", theme::dim, Font::small);
    for (const auto& [title, class_name] : usual_organs) {
        const NodeClass* type = find_node_class(class_name);
        if (type == nullptr && format != Format::segments) continue;
        if (class_name != usual_organs.front().class_name) flow(title);
        choice_button(title, builder.carried == class_name);
        if (ImGui::IsItemActivated()) builder.carried = builder.carried == class_name ? "" : class_name;
        hint(type != nullptr ? type->help : "a muscle that moves the stick up and down");
        if (builder.carried == class_name && ImGui::IsItemActive() && !ImGui::IsItemHovered()) tooltip(title);
    }
    draw_other_organs(builder);
}

void draw_commands(Workspace& workspace) {
    const Model* model = workspace.document.current_model();
    const bool has_piece = model != nullptr && workspace.selected.kind != Piece::Kind::none;
    label("The selected piece", theme::dim, Font::small);
    if (button("Mirror its limb", has_piece && stick_of(*model, workspace.selected) >= 0)) workspace.mirror_selected();
    hint("Copy the whole limb to the other side, in place of any twin that it has there");
    ImGui::SameLine(0, px(3));
    if (button("Delete it", has_piece)) workspace.delete_selected();
    hint("With all that it bears. Key: Delete");
}

void draw_templates(Workspace& workspace) {
    label("Start again from", theme::dim, Font::small);
    if (button("One stick")) workspace.start_afresh();
    for (const Input& one : workspace.templates()) {
        flow(one.name);
        if (button(one.name.c_str())) workspace.show(one);
    }
}

}  // namespace

void draw_palette(Workspace& workspace) {
    Document& document = workspace.document;
    ImGui::BeginChild("palette");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    const Format format = format_of(document.editor.text()).value_or(Format::f1);
    if (takes_gestures(format)) {
        draw_organs(workspace.builder, format);
        draw_commands(workspace);
    } else {
        paragraph("The mouse can build in f1, f0 and segments.");
        if (button("Edit as f0", !document.error())) document.editor.replace_all(write_f0(*document.model()));
    }
    draw_templates(workspace);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace phasmid
