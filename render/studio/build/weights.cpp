#include "render/studio/build/weights.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

/// Returns what the user does to it.
std::optional<Gesture> draw_weight(const Model& model, const WrittenWeight& weight) {
    constexpr double notches = 200;
    const int connection = weight.connection;
    const auto [low, high] = weight.range;
    const int source = model.brain.connections[connection].source;
    const Neuron& neuron = model.brain.neurons[source];
    const float height = ImGui::GetFrameHeight();
    write_at(reserve({px(70), height}).at(0, 0.5),
             fit(fmt::format("n{} {}", source, neuron.class_name), px(70), Font::small), ink(neuron_colour(neuron)),
             Font::small, {0, 0.5});
    ImGui::SameLine(0, 0);
    std::optional<Gesture> gesture;
    auto share = static_cast<float>(std::clamp((weight.value - low) / (high - low), 0.0, 1.0));
    if (scrubber("weight", share, ImGui::GetContentRegionAvail().x - px(74))) {
        const double value = low + (high - low) * std::round(share * notches) / notches;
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

void draw_weights(Workspace& workspace, BrainChart& chart, int neuron) {
    const Document& document = workspace.document;
    if (document.error()) return;
    const std::vector<WrittenWeight>& weights = chart.weights(document.parsed_text(), neuron);
    ImGui::BeginChild("weights");
    std::optional<Gesture> gesture;
    for (const WrittenWeight& weight : weights) {
        ImGui::PushID(weight.connection);
        if (const std::optional<Gesture> own = draw_weight(chart.model(), weight)) gesture = own;
        ImGui::PopID();
    }
    if (weights.empty())
        paragraph("Drag from another neuron to this one to give it an input.", theme::dim, Font::small);
    ImGui::EndChild();

    if (gesture) workspace.selected = {Piece::Kind::neuron, neuron};
    if (gesture && gesture->kind == Gesture::Kind::unwire) workspace.perform(*gesture);
    if (gesture && gesture->kind == Gesture::Kind::weigh) workspace.check(workspace.drag(*gesture));
}

}  // namespace phasmid
