#include "render/studio/ui/chart.h"

#include <algorithm>

#include "base/format.h"

namespace phasmid {
namespace {

void draw_tick(double value, ImVec2 from, ImVec2 to, ImVec2 shift, ImVec2 anchor) {
    ImGui::GetWindowDrawList()->AddLine(from, to, faded(theme::line, 0.7F));
    write_at(from + shift, fmt::format("{:.4g}", value), theme::dim, Font::small, anchor);
}

}  // namespace

Chart::Chart(const Area& area, const Scale& across, const Scale& up)
    : plot{area.corner + ImVec2{px(44), px(30)}, area.size - ImVec2{px(60), px(54)}}, x(across), y(up) {}

ImVec2 Chart::at(double across, double up) const {
    return plot.at(static_cast<float>(std::clamp(x.share(across), 0.0, 1.0)),
                   static_cast<float>(1 - std::clamp(y.share(up), 0.0, 1.0)));
}

void Chart::draw_x_ticks() const {
    for (const double tick : x.ticks(4)) draw_tick(tick, at(tick, y.low), at(tick, y.high), {0, px(5)}, {0.5, 0});
}

void Chart::draw_y_ticks() const {
    for (const double tick : y.ticks(4)) draw_tick(tick, at(x.low, tick), at(x.high, tick), {-px(6), 0}, {1, 0.5});
}

}  // namespace phasmid
