// The charts of how something changed over the evaluations.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/format.h"
#include "engine/report/sections.h"

namespace phasmid {
namespace {

/// More than this many would hide one another.
constexpr std::size_t most_bands = 4;

struct CurveChart {
    Exhibit exhibit;
    Curve History::* curve = nullptr;
    std::string axis;
    double width = half_plot;
};

struct Spread {
    std::vector<PlotPoint> median;
    std::vector<PlotPoint> band;  ///< The outline between the quartiles.
};

Spread spread_of(const RunGroup& group, Curve History::* curve, Table& data) {
    std::map<std::int64_t, std::vector<double>> moments;
    for (const SurveyedRun* run : group.charted()) {
        for (const Sample& sample : run->history.*curve) moments[sample.evaluations].push_back(sample.value);
    }
    Spread spread;
    for (const auto& [evaluations, values] : moments) {
        const Quartiles q = quartiles_of(values);
        const auto x = static_cast<double>(evaluations);
        data.push_back({group.name, std::to_string(evaluations), std::to_string(values.size()), finite_cell(q.lower),
                        finite_cell(q.median), finite_cell(q.upper)});
        spread.median.push_back({x, q.median});
        if (values.size() < 2 || !std::isfinite(q.lower)) continue;
        spread.band.insert(spread.band.begin(), {x, q.lower});
        spread.band.push_back({x, q.upper});
    }
    return spread;
}

Markup draw_curves(const Lineup& lineup, CurveChart chart, Exhibits& exhibits) {
    Table& data = chart.exhibit.data;
    data = {{"condition", "evaluations", "runs", "lower_quartile", "median", "upper_quartile"}};
    PlotFrame frame{.width = chart.width,
                    .x = {"Evaluations", {0, 1}, true},
                    .y = {chart.axis, chart.curve == &History::best ? Scale{} : Scale{0, 0}},
                    .legend = legend_of(lineup)};
    std::vector<Spread> spreads;
    for (const Series& series : lineup) {
        Spread spread = spread_of(*series.group, chart.curve, data);
        if (spreads.size() >= most_bands) spread.band.clear();
        for (const std::vector<PlotPoint>* points : {&spread.median, &spread.band}) {
            for (const PlotPoint point : *points) {
                frame.x.scale.include(point.x);
                frame.y.scale.include(point.y);
            }
        }
        spreads.push_back(std::move(spread));
    }
    if (data.size() == 1) return {};

    // The best is drawn last, on top.
    Plot plot{frame};
    for (std::size_t i = lineup.size(); i-- > 0;) {
        if (!spreads[i].band.empty()) plot.area(spreads[i].band, {.colour = lineup[i].colour, .opacity = 0.16});
    }
    for (std::size_t i = lineup.size(); i-- > 0;)
        plot.line(spreads[i].median, {lineup[i].colour, lineup[i].is_featured ? 2.0 : 0.8});
    return exhibits.chart(chart.exhibit, plot);
}

std::string how_to_read(const Lineup& lineup) {
    if (std::ranges::all_of(lineup, [](const Series& series) { return series.group->charted().size() < 2; })) return "";
    return fmt::format(" A line is the median over seeds, and a band spans the quartiles{}.{}",
                       lineup.size() > most_bands ? fmt::format(" (for the best {} only)", most_bands) : "",
                       lineup.back().is_featured ? "" : " Conditions outside the legend are grey.");
}

}  // namespace

Markup fitness_section(const Lineup& lineup, Exhibits& exhibits) {
    const Exhibit test{
        "test", "Fitness on new layouts",
        "What the best of one round scores in the next, whose layouts it has never seen." + how_to_read(lineup)};
    const bool has_tests = std::ranges::any_of(lineup, [](const Series& series) {
        return std::ranges::any_of(series.group->charted(),
                                   [](const SurveyedRun* run) { return !run->history.test.empty(); });
    });
    const bool has_stages = std::ranges::any_of(lineup, [](const Series& series) {
        return std::ranges::any_of(series.group->charted(),
                                   [](const SurveyedRun* run) { return run->history.has_stages; });
    });
    const Exhibit best{"fitness", has_tests ? "Best fitness of each round" : "Best fitness so far",
                       std::string{"Every child counts as one evaluation."} +
                           (has_stages ? " Each stage scores in its own way, so the line can jump as one ends." : "") +
                           how_to_read(lineup)};
    Markup charts =
        draw_curves(lineup, {best, &History::best, "Best fitness", has_tests ? half_plot : wide_plot}, exhibits);
    if (!has_tests) return charts;
    charts += draw_curves(lineup, {test, &History::test, "Fitness"}, exhibits);
    return styled("div", "pair", charts);
}

Markup population_section(const Lineup& lineup, Exhibits& exhibits) {
    const std::string latest = fmt::format("the latest {} children", census_size);
    const Exhibit diversity{
        "diversity", "Genetic diversity",
        fmt::format("The mean distance between two of {}: 0 for the same genotype, 1 if they share no run of four "
                    "letters. It is comparable only within one genotype format.{}",
                    latest, how_to_read(lineup))};
    const Exhibit parts{"parts", "Body size", fmt::format("The mean number of parts in {}.", latest)};
    const Exhibit neurons{"neurons", "Brain size", fmt::format("The mean number of neurons in {}.", latest)};

    const Markup first = draw_curves(lineup, {diversity, &History::diversity, "Distance", wide_plot}, exhibits);
    if (first.source().empty()) return {};
    Markup sizes = draw_curves(lineup, {parts, &History::parts, "Parts"}, exhibits);
    sizes += draw_curves(lineup, {neurons, &History::neurons, "Neurons"}, exhibits);
    return first + styled("div", "pair", sizes);
}

}  // namespace phasmid
