#include "render/studio/gene_reference.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f1/modifiers.h"
#include "genotype/segments/plan.h"
#include "render/scene/figure.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

void row(std::string_view gene, std::string_view meaning, ImU32 colour) {
    const float top = ImGui::GetCursorPosY();
    label(gene, colour, Font::code);
    ImGui::SetCursorPos({px(108), top + px(2)});
    paragraph(meaning, theme::dim, Font::small);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + px(22)));
}

void list_segments_words() {
    for (const std::string_view word :
         {"segment", "limb", "mirrored", "alternating", "repeat", "swing", "lift", "twist"})
        row(word, segments::explain_word(word), theme::text);
    row("eye: T", "a node, with its name and its class", theme::text);
    row("+9*eye", "leans a muscle's stick by 9° for each unit of the signal; eye' is its twin on the other side",
        theme::text);
    for (const std::string_view word : {"stroke", "gate"}) row(word, segments::explain_word(word), theme::text);
    const auto list = [](const auto& fields) {
        for (const auto& field : fields) row(field.name, field.help, ink(0x7FB8F0));
    };
    list(segments::plan_fields());
    list(segments::muscle_fields());
    list(segments::piece_fields());
}

void list_f1_genes() {
    constexpr auto basics = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"X", "a stick"},
        {"X(X,X)", "a fork; empty branches count too"},
        {"[Sin]", "a neuron on the last stick"},
        {"[|,-1:2]", "a muscle, fed with weight 2 by the bracket before it"},
        {"[TanH,b:1]", "a neuron with a parameter"},
    });
    for (const auto& [gene, meaning] : basics) row(gene, meaning, theme::text);
    for (const Modifier& modifier : modifiers()) {
        row(fmt::format("{} {}", modifier.letter, to_lower(modifier.letter)),
            fmt::format("{}; {}", modifier.upper.help, modifier.lower.help), ink(0x7FB8F0));
    }
}

}  // namespace

void draw_gene_reference(bool is_of_segments) {
    ImGui::BeginChild("reference");
    is_of_segments ? list_segments_words() : list_f1_genes();
    for (const NodeClass& type : node_classes()) {
        if (is_of_segments && type.role == Role::muscle) continue;
        Neuron sample = make_neuron(type.name);
        sample.part = sample.joint = 0;
        row(type.name, type.help, ink(neuron_colour(sample)));
    }
    ImGui::EndChild();
}

}  // namespace phasmid
