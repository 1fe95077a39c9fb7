#include "render/studio/brain_scope.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "render/scene/figure.h"
#include "render/studio/brain_graph.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

void draw_brain_scope(const Model& model, const std::deque<std::vector<double>>& signals, const std::set<int>& neurons,
                      std::size_t steps, double seconds_per_step) {
    const Area area = reserve(ImGui::GetContentRegionAvail());
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(area.corner, area.end(), theme::well, px(5));
    const Area plot{area.corner + ImVec2{px(6), px(22)}, area.size - ImVec2{px(12), px(28)}};
    if (plot.size.y < px(10)) return;
    double top = 1;
    for (const std::vector<double>& outputs : signals) {
        for (const int neuron : neurons) top = std::max(top, std::ceil(std::abs(outputs[neuron])));
    }
    for (const float level : {0.0F, 0.5F, 1.0F})
        draw.AddLine(plot.at(0, level), plot.at(1, level), faded(theme::line, level == 0.5F ? 1 : 0.5F));
    write_at(area.at(1, 0) + ImVec2{-px(6), px(4)},
             fmt::format("±{:g}, {:g} s", top, static_cast<double>(steps) * seconds_per_step), theme::dim, Font::small,
             {1, 0});

    ImVec2 legend = area.corner + ImVec2{px(6), px(4)};
    int hue = 0;
    for (const int neuron : neurons) {
        const ImU32 colour = ink(hue_colour(hue++));
        auto step = static_cast<float>(steps - signals.size());
        for (const std::vector<double>& outputs : signals) {
            draw.PathLineTo(
                plot.at(++step / static_cast<float>(steps), static_cast<float>(0.5 - 0.5 * outputs[neuron] / top)));
        }
        draw.PathStroke(colour, 0, px(1.5F));
        const std::string name = fmt::format("n{} {}", neuron, short_name(model, neuron));
        const float width = measure(name, Font::small).x;
        if (legend.x + width < area.end().x - px(52)) write_at(legend, name, colour);
        legend.x += width + px(10);
    }
}

}  // namespace phasmid
