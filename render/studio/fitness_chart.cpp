#include "render/studio/fitness_chart.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

/// 1, 2 or 5 times a power of ten, such that about four of them cover the span.
double tick_step(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 4)));
    const double leading = span / 4 / power;
    return power * (leading > 5 ? 10 : (leading > 2 ? 5 : (leading > 1 ? 2 : 1)));
}

struct Axes {
    Area plot;
    Interval fitness;
    double evaluations = 1;

    [[nodiscard]] ImVec2 at(std::int64_t evaluation, double value) const {
        return plot.at(static_cast<float>(static_cast<double>(evaluation) / evaluations),
                       static_cast<float>(std::clamp((fitness.high - value) / (fitness.high - fitness.low), 0.0, 1.0)));
    }
};

void draw_curve(const Axes& axes, const std::vector<Generation>& generations, std::optional<double> Generation::* value,
                ImU32 colour) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const std::size_t stride = generations.size() / 400 + 1;
    for (std::size_t i = (generations.size() - 1) % stride; i < generations.size(); i += stride) {
        if (const auto fitness = generations[i].*value) draw.PathLineTo(axes.at(generations[i].evaluations, *fitness));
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
    Interval range{std::min(0.0, *last.best), *last.best};
    for (const Generation& generation : run.generations)
        range.low = std::min(range.low, generation.mean.value_or(range.low));
    if (range.low < 0 && range.low > -0.05 * range.high) range.low = 0;
    const double step = tick_step(std::max(range.high - range.low, 1e-9));
    const double lowest = std::floor(range.low / step);
    const int ticks = static_cast<int>(std::clamp(std::ceil(range.high / step) - lowest, 1.0, 10.0));
    const Axes axes{{area.corner + ImVec2{px(40), px(28)}, area.size - ImVec2{px(52), px(52)}},
                    {lowest * step, (lowest + ticks) * step},
                    static_cast<double>(last.evaluations)};
    for (int tick = 0; tick <= ticks; ++tick) {
        const double value = (lowest + tick) * step;
        draw.AddLine(axes.at(0, value), axes.at(last.evaluations, value), faded(theme::line, 0.7F));
        write_at(axes.at(0, value) - ImVec2{px(6), 0}, fmt::format("{:.3g}", value + 0.0), theme::dim, Font::small,
                 {1, 0.5});
    }
    write_at(axes.plot.at(0, 1) + ImVec2{0, px(5)}, "0", theme::dim);
    write_at(axes.plot.end() + ImVec2{0, px(5)}, fmt::format("{} evaluations", last.evaluations), theme::dim,
             Font::small, {1, 0});

    const std::string best = fmt::format("best {:.4g}", *last.best);
    write_at(area.corner + ImVec2{px(40), px(6)}, best, theme::accent);
    if (last.mean)
        write_at(area.corner + ImVec2{px(54) + measure(best, Font::small).x, px(6)},
                 fmt::format("mean {:.4g}", *last.mean), theme::positive);
    draw_curve(axes, run.generations, &Generation::mean, theme::positive);
    draw_curve(axes, run.generations, &Generation::best, theme::accent);
    if (champion < run.champions.size()) {
        const Birth& shown = run.champions[champion];
        const Generation& born = run.generations[std::min<std::size_t>(shown.generation, run.generations.size() - 1)];
        draw.AddCircleFilled(axes.at(born.evaluations, *shown.individual.fitness), px(4), theme::text, 16);
    }
}

}  // namespace phasmid
