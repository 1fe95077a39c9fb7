#include "render/studio/build/weights.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

/// Returns what the user does to it.
std::optional<Gesture> draw_weight(const Model& model, int connection, const WrittenWeight& weight) {
    constexpr double notches = 100;
    const int source = model.brain.connections[connection].source;
    const Neuron& neuron = model.brain.neurons[source];
    const float height = ImGui::GetFrameHeight();
    write_at(reserve({px(70), height}).at(0, 0.5),
             fit(fmt::format("n{} {}", source, neuron.class_name), px(70), Font::small), ink(neuron_colour(neuron)),
             Font::small, {0, 0.5});
    ImGui::SameLine(0, 0);
    std::optional<Gesture> gesture;
    auto share = static_cast<float>(std::clamp(0.5 + 0.5 * weight.value / weight.reach, 0.0, 1.0));
    if (scrubber("weight", share, ImGui::GetContentRegionAvail().x - px(74))) {
        const double value = weight.reach * std::round((2 * share - 1) * notches) / notches;
        gesture = {.kind = Gesture::Kind::weigh, .index = connection, .weight = value};
    }
    ImGui::SameLine(0, 0);
    write_at(reserve({px(40), height}).at(1, 0.5), fmt::format("{:.3g}", weight.value), theme::text, Font::small,
             {1, 0.5});
    ImGui::SameLine(0, px(4));
    if (icon_button(Icon::cross, "Remove this connection")) gesture = {Gesture::Kind::unwire, connection};
    return gesture;
}

}  // namespace

void draw_weights(Workspace& workspace, int neuron) {
    if (workspace.document.error()) return;
    const ParsedGenotype genotype{workspace.document.editor.text(), *workspace.document.model()};
    const std::vector<Connection>& connections = genotype.model.brain.connections;
    ImGui::BeginChild("weights");
    std::optional<Gesture> gesture;
    std::vector<Span> genes;  // In `segments`, one gene can make two connections into a neuron.
    for (int i = 0; i < std::ssize(connections); ++i) {
        if (connections[i].target != neuron || std::ranges::count(genes, connections[i].span) > 0) continue;
        const std::optional<WrittenWeight> weight = written_weight(genotype, i);
        if (!weight) continue;
        genes.push_back(connections[i].span);
        ImGui::PushID(i);
        if (const std::optional<Gesture> own = draw_weight(genotype.model, i, *weight)) gesture = own;
        ImGui::PopID();
    }
    if (genes.empty()) paragraph("Drag from another neuron to this one to give it an input.", theme::dim, Font::small);
    ImGui::EndChild();

    if (gesture) workspace.selected = {Piece::Kind::neuron, neuron};
    if (gesture && gesture->kind == Gesture::Kind::unwire) workspace.perform(*gesture);
    if (gesture && gesture->kind == Gesture::Kind::weigh) workspace.check(workspace.drag(*gesture));
}

}  // namespace phasmid
