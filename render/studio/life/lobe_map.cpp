#include "render/studio/life/lobe_map.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "neuro/mind/mind.h"
#include "neuro/mind/names.h"

namespace phasmid {
namespace {

struct LobeBox {
    int number = 0;
    LobeView view;
    int columns = 1;
    int rows = 1;
    ImVec2 corner;  ///< Of its name, from the map's own.
};

/// In the order in which signals flow, and each wider than it is high.
std::vector<LobeBox> list_lobes(const Mind& mind) {
    using namespace mind::lobe;
    std::vector<int> order{drive, verb, sense, noun, source, attention, perception, concepts, decision};
    while (std::ssize(order) < mind.lobe_count()) order.push_back(static_cast<int>(order.size()));
    std::vector<LobeBox> boxes;
    for (const int number : order) {
        const LobeView view = mind.lobe(number);
        const int columns = std::max({view.width, view.height, 1});
        boxes.push_back({number, view, columns, (static_cast<int>(view.states.size()) + columns - 1) / columns});
    }
    return boxes;
}

/// Sets them in lines, like words. Returns whether they fit.
bool arrange(std::vector<LobeBox>& boxes, float cell, ImVec2 room) {
    ImVec2 pen;
    float bottom = 0;
    for (LobeBox& box : boxes) {
        const float width = std::max(cell * static_cast<float>(box.columns), measure(box.view.name, Font::small).x);
        if (width > room.x) return false;
        if (pen.x + width > room.x) pen = {0, bottom + px(6)};
        box.corner = pen;
        pen.x += width + px(12);
        bottom = std::max(bottom, pen.y + px(17) + cell * static_cast<float>(box.rows));
    }
    return bottom <= room.y;
}

void draw_cell(Mind& mind, const LobeBox& box, int index, const Area& square) {
    const int state = box.view.states[index];
    const int output = box.view.outputs[index];
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(square.corner, square.end(), theme::control);
    const float level = std::sqrt(static_cast<float>(output > 0 ? output : state) / 255);
    list.AddRectFilled(
        square.corner, square.end(),
        output > 0 ? faded(theme::accent, 0.35F + 0.65F * level) : faded(theme::positive, 0.45F * level));
    if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(square.corner, square.end() + ImVec2{1, 1})) return;
    tooltip(fmt::format("{} {}: state {}, output {}. Click to fire it.", box.view.name,
                        mind::cell_name(box.number, index), state, output));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) mind.fire(box.number, index);
}

}  // namespace

void draw_lobe_map(Mind& mind, const Area& area) {
    std::vector<LobeBox> boxes = list_lobes(mind);
    float cell = std::round(px(14));
    while (!arrange(boxes, cell, area.size) && cell > 2) --cell;

    ImGui::PushClipRect(area.corner, area.end(), true);
    for (const LobeBox& box : boxes) {
        write_at(area.corner + box.corner, box.view.name, theme::dim);
        const ImVec2 first = area.corner + box.corner + ImVec2{0, px(17)};
        for (int i = 0; i < std::ssize(box.view.states); ++i) {
            const int row = i / box.columns;
            const ImVec2 place{static_cast<float>(i % box.columns), static_cast<float>(row)};
            draw_cell(mind, box, i,
                      {ImVec2{std::round(first.x), std::round(first.y)} + place * cell, {cell - 1, cell - 1}});
        }
    }
    ImGui::PopClipRect();
}

}  // namespace phasmid
