#include "render/studio/fitness_chart.h"

#include <algorithm>

#include "base/format.h"
#include "render/studio/ui/chart.h"

namespace phasmid {
namespace {

void draw_curve(const Chart& chart, const std::vector<Generation>& generations,
                std::optional<double> Generation::* value, ImU32 colour) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const std::size_t stride = generations.size() / 400 + 1;
    for (std::size_t i = (generations.size() - 1) % stride; i < generations.size(); i += stride) {
        if (const auto fitness = generations[i].*value)
            draw.PathLineTo(chart.at(static_cast<double>(generations[i].evaluations), *fitness));
    }
    draw.PathStroke(colour, 0, px(1.7F));
}

}  // namespace

void draw_fitness_chart(const RunView& run, std::size_t champion, float height) {
    const Area area = reserve({ImGui::GetContentRegionAvail().x, height});
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(area.corner, area.end(), theme::well, px(5));
    if (run.generations.empty() || !run.generations.back().best) {
        write_at(area.at(0.5, 0.5), "Waiting for the first fitness", theme::dim, Font::small, {0.5, 0.5});
        return;
    }

    const Generation& last = run.generations.back();
    Scale range{std::min(0.0, *last.best), *last.best};
    for (const Generation& generation : run.generations) {
        range.low = std::min(range.low, generation.mean.value_or(range.low));
        range.high = std::max(range.high, generation.best.value_or(range.high));
    }
    if (range.low < 0 && range.low > -0.05 * range.high) range.low = 0;
    const Chart chart{area, {0, static_cast<double>(last.evaluations)}, range.rounded(4)};
    chart.draw_y_ticks();
    write_at(chart.plot.at(0, 1) + ImVec2{0, px(5)}, "0", theme::dim);
    write_at(chart.plot.end() + ImVec2{0, px(5)}, fmt::format("{} evaluations", last.evaluations), theme::dim,
             Font::small, {1, 0});

    const std::string best = fmt::format("best {:.4g}", *last.best);
    write_at(area.corner + ImVec2{px(44), px(6)}, best, theme::accent);
    if (last.mean)
        write_at(area.corner + ImVec2{px(58) + measure(best, Font::small).x, px(6)},
                 fmt::format("mean {:.4g}", *last.mean), theme::positive);
    draw_curve(chart, run.generations, &Generation::mean, theme::positive);
    draw_curve(chart, run.generations, &Generation::best, theme::accent);
    if (champion < run.champions.size()) {
        const ScoredChild& shown = run.champions[champion];
        const Generation& born = run.generations[std::min<std::size_t>(shown.generation, run.generations.size() - 1)];
        draw.AddCircleFilled(chart.at(static_cast<double>(born.evaluations), *shown.individual.fitness), px(4),
                             theme::text, 16);
    }
}

}  // namespace phasmid
