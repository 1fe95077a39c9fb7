#include "render/studio/brain_graph.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "genotype/bibites/game_brain.h"

namespace phasmid {
namespace {

float size_of(double signal) {
    return static_cast<float>(std::min(1.0, std::abs(signal)));
}

/// Blue for a positive weight and orange for a negative one; thicker with the weight, and brighter with the signal.
void draw_connection(const Connection& connection, const std::vector<Area>& boxes, double output, bool is_labelled) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const ImVec2 from = boxes[connection.source].at(1, 0.5);
    const ImVec2 to = boxes[connection.target].at(0, 0.5);
    const bool goes_back = to.x < from.x;
    const ImVec2 reach{goes_back ? px(34) : 0.5F * (to.x - from.x), 0};
    const ImVec2 lift{0, goes_back && std::abs(to.y - from.y) < px(10) ? -px(24) : 0};
    const ImU32 colour = connection.weight < 0 ? theme::negative : theme::positive;
    draw.AddBezierCubic(from, from + reach + lift, to - reach + lift, to,
                        faded(colour, 0.35F + 0.65F * size_of(connection.weight * output)),
                        px(1 + 1.8F * size_of(connection.weight / 2)));
    draw.AddTriangleFilled(to + ImVec2{px(1), 0}, to + ImVec2{-px(5), px(3.5)}, to + ImVec2{-px(5), -px(3.5)}, colour);
    if (!is_labelled) return;

    const std::string text = fmt::format("{:.2g}", connection.weight);
    const ImVec2 middle = (from + to) * 0.5F + lift * 0.75F - ImVec2{px(2), 0};
    const ImVec2 half = measure(text, Font::small) * 0.5F + ImVec2{px(2), 0};
    draw.AddRectFilled(middle - half, middle + half, theme::well, px(4));
    write_at(middle, text, colour, Font::small, {0.5, 0.5});
}

/// Its output is a bar along its foot, from the middle outwards.
void draw_neuron(const Neuron& neuron, const Area& box, double output, ImU32 rim) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const ImU32 colour = ink(neuron_colour(neuron));
    draw.AddRectFilled(box.corner, box.end(), theme::panel, px(5));
    draw.AddRectFilled(box.corner, box.end(), faded(colour, 0.1F + 0.3F * size_of(output)), px(5));
    const float end = 0.5F + 0.44F * std::copysign(size_of(output), static_cast<float>(output));
    draw.AddRectFilled(box.at(std::min(end, 0.495F), 1) - ImVec2{0, px(4)},
                       box.at(std::max(end, 0.505F), 1) - ImVec2{0, px(2)}, colour);
    draw.AddRect(box.corner, box.end(), rim != 0 ? rim : faded(colour, 0.55F), px(5), 0, px(rim != 0 ? 2 : 1));
}

void write_on_neuron(const Model& model, int index, const Area& box, double output) {
    const Neuron& neuron = model.brain.neurons[index];
    std::string name = short_name(model, index);
    if (neuron.is(Role::muscle) && box.size.x > px(56)) name += neuron.type->organ == Organ::bend ? " bend" : " rotate";
    const auto write_line = [&](const std::string& text, float down, ImU32 colour) {
        write_at(box.at(0.5, down), fit(text, box.size.x - px(4), Font::small), colour, Font::small, {0.5, 0.5});
    };
    write_line(name, is_game_brain(model) ? 0.26F : 0.42F, theme::text);
    if (is_game_brain(model)) write_line(fmt::format("{}  {:.2f}", neuron.class_name, output + 0.0), 0.66F, theme::dim);
}

/// Sizes in the design's lengths.
struct CellStyle {
    struct Size {
        float x = 0;
        float y = 0;
    };

    float column = 0;  ///< The width by which lines are broken.
    Size smallest;     ///< The least width grows with the longest name.
    Size largest;
    Size box;
};

constexpr CellStyle plain_cells{92, {46, 22}, {130, 44}, {78, 21}};
constexpr CellStyle named_cells{126, {100, 39}, {170, 52}, {116, 36}};

/// Cells shrink to fit, down to what can still be read; beyond that the graph scrolls.
ImVec2 fit_cell(const Model& model, const BrainLayout& layout, const CellStyle& style, ImVec2 room) {
    float narrowest = px(style.smallest.x);
    for (int i = 0; i < std::ssize(layout.places); ++i) {
        if (!layout.places[i].is_shown) continue;
        narrowest = std::clamp(measure(short_name(model, i), Font::small).x + px(28), narrowest, px(style.box.x + 22));
    }
    return {
        std::clamp(room.x / static_cast<float>(std::max(layout.columns, 1.0)), narrowest, px(style.largest.x)),
        std::clamp(room.y / static_cast<float>(std::max(layout.rows, 1.0)), px(style.smallest.y), px(style.largest.y))};
}

std::string describe_neuron(const Model& model, int index, double output) {
    const Neuron& neuron = model.brain.neurons[index];
    std::string words = fmt::format("n{}  {}  =  {:.3f}", index, neuron.class_name, output);
    if (!neuron.info.empty()) words += "\n" + neuron.info;
    for (const Connection& c : model.brain.connections) {
        if (c.target == index)
            words += fmt::format("\n  ←  {:g} × n{} ({})", c.weight, c.source, short_name(model, c.source));
    }
    return words;
}

/// A wire follows the pointer from the neuron on which the button went down.
std::optional<Gesture> follow_wiring(const std::vector<Area>& boxes, const BrainLayout& layout) {
    const auto neuron_at = [&](ImVec2 point) {
        for (int i = 0; i < std::ssize(boxes); ++i) {
            const ImVec2 inside = point - boxes[i].corner;
            if (layout.places[i].is_shown &&
                std::min({inside.x, inside.y, boxes[i].size.x - inside.x, boxes[i].size.y - inside.y}) >= 0)
                return i;
        }
        return -1;
    };
    const int source = neuron_at(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    const int target = neuron_at(ImGui::GetMousePos());
    if (source < 0 || source == target) return std::nullopt;
    if (ImGui::IsItemActive()) {
        const ImVec2 from = boxes[source].at(1, 0.5);
        const ImVec2 to = target < 0 ? ImGui::GetMousePos() : boxes[target].at(0, 0.5);
        ImGui::GetWindowDrawList()->AddBezierCubic(from, from + ImVec2{px(30), 0}, to - ImVec2{px(30), 0}, to,
                                                   theme::accent, px(2));
    }
    if (!ImGui::IsItemDeactivated() || target < 0) return std::nullopt;
    return Gesture{.kind = Gesture::Kind::wire, .index = target, .source = source};
}

}  // namespace

const std::string& short_name(const Model& model, int neuron) {
    const Neuron& named = model.brain.neurons[neuron];
    return is_game_brain(model) && !named.info.empty() ? named.info : named.class_name;
}

std::optional<Gesture> draw_brain_graph(Workspace& workspace, BrainChart& chart, std::span<const double> outputs,
                                        const std::map<int, double>& holds, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::well);
    ImGui::BeginChild("graph", size, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleColor();
    const Model& model = chart.model();
    const Brain& brain = model.brain;
    const bool is_named = is_game_brain(model);
    const CellStyle& style = is_named ? named_cells : plain_cells;

    const ImVec2 room = size - ImVec2{px(14), px(14)};
    const BrainLayout& layout = chart.layout(std::max(1, static_cast<int>(room.x / px(style.column))));
    const ImVec2 cell = fit_cell(model, layout, style, room);
    const ImVec2 extent{cell.x * static_cast<float>(layout.columns), cell.y * static_cast<float>(layout.rows)};
    const float width = ImGui::GetContentRegionAvail().x;  // Less than `size` beside a scroll bar.
    ImGui::SetCursorPos({std::max(0.0F, 0.5F * (width - extent.x)), std::max(px(6), 0.5F * (size.y - extent.y))});
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("neurons", {std::max(extent.x, 1.0F), std::max(extent.y, 1.0F)});
    const ImVec2 box_size{std::min(cell.x - px(22), px(style.box.x)), std::min(cell.y - px(3), px(style.box.y))};
    std::vector<Area> boxes;
    boxes.reserve(layout.places.size());
    for (const auto& [column, row, is_shown] : layout.places) {
        const ImVec2 corner = origin + ImVec2{cell.x * static_cast<float>(column), cell.y * static_cast<float>(row)} +
                              (cell - box_size) * 0.5F;
        boxes.push_back({{std::round(corner.x), std::round(corner.y)}, box_size});
    }

    std::optional<Gesture> wiring = is_named ? std::nullopt : follow_wiring(boxes, layout);
    const int selected = workspace.selected.kind == Piece::Kind::neuron ? workspace.selected.index : -1;
    for (const Connection& c : brain.connections) {
        draw_connection(c, boxes, outputs[c.source],
                        cell.x > px(style.box.x + 34) &&
                            (brain.connections.size() <= 8 || c.source == selected || c.target == selected));
    }
    for (int i = 0; i < std::ssize(boxes); ++i) {
        if (!layout.places[i].is_shown) continue;
        const ImU32 held_rim = holds.contains(i) ? theme::text : 0;
        draw_neuron(brain.neurons[i], boxes[i], outputs[i], i == selected ? ink(0xFFE14D) : held_rim);
        write_on_neuron(model, i, boxes[i], outputs[i]);
        if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) ||
            !ImGui::IsMouseHoveringRect(boxes[i].corner, boxes[i].end()))
            continue;
        if (!ImGui::IsAnyItemActive()) tooltip(describe_neuron(model, i, outputs[i]));
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) workspace.select({Piece::Kind::neuron, i});
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && workspace.scoped.erase(i) == 0) workspace.scoped.insert(i);
    }
    ImGui::EndChild();
    return wiring;
}

}  // namespace phasmid
