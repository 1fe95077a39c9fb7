#include "render/studio/f1_reference.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f1/modifiers.h"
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

}  // namespace

void draw_f1_reference() {
    constexpr auto basics = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"X", "a stick"},
        {"X(X,X)", "a fork; empty branches count too"},
        {"[Sin]", "a neuron on the last stick"},
        {"[|,-1:2]", "a muscle, fed with weight 2 by the bracket before it"},
        {"[TanH,b:1]", "a neuron with a parameter"},
    });
    ImGui::BeginChild("reference");
    for (const auto& [gene, meaning] : basics) row(gene, meaning, theme::text);
    for (const Modifier& modifier : modifiers()) {
        row(fmt::format("{} {}", modifier.letter, to_lower(modifier.letter)),
            fmt::format("{}; {}", modifier.upper.help, modifier.lower.help), ink(0x7FB8F0));
    }
    for (const NodeClass& type : node_classes()) {
        Neuron sample = make_neuron(type.name);
        sample.part = sample.joint = 0;
        row(type.name, type.help, ink(neuron_colour(sample)));
    }
    ImGui::EndChild();
}

}  // namespace phasmid
