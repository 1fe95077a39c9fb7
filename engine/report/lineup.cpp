#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <map>

#include "engine/report/sections.h"

namespace phasmid {
namespace {

/// Mostly Okabe and Ito's, which colour-blind readers can tell apart.
constexpr auto series_colours =
    std::to_array<unsigned>({0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x6A3D9A, 0x333333});
constexpr unsigned unfeatured_colour = 0xA9B0B7;

double median_score(const Series& series) {
    const double median = quartiles_of(series.group->scores()).median;
    return std::isfinite(median) ? median : -std::numeric_limits<double>::infinity();
}

}  // namespace

Markup Series::badge() const {
    const Markup swatch = element("span", {{"class", "swatch"}, {"style", "background:" + css_colour(colour)}}, "");
    return styled("span", "badge", swatch + group->name);
}

std::vector<Lineup> line_up(const Survey& survey) {
    std::map<std::string, std::size_t> names;
    for (const Comparison& comparison : survey.comparisons) {
        for (const RunGroup& group : comparison.groups) names.emplace(group.name, names.size());
    }
    std::vector<Lineup> lineups;
    for (const Comparison& comparison : survey.comparisons) {
        Lineup& lineup = lineups.emplace_back();
        for (const RunGroup& group : comparison.groups) lineup.push_back({&group});
        std::ranges::stable_sort(lineup, std::greater{}, median_score);
        for (std::size_t rank = 0; rank < lineup.size(); ++rank) {
            Series& series = lineup[rank];
            const std::size_t place = names.size() <= series_colours.size() ? names[series.group->name] : rank;
            series.is_featured = place < series_colours.size();
            series.colour = series.is_featured ? series_colours[place] : unfeatured_colour;
        }
    }
    return lineups;
}

BestRun best_run_of(const Lineup& lineup) {
    // An unfinished run's fitness may be that of an easier stage.
    const auto rank = [](const SurveyedRun& run) { return std::pair{run.is_finished(), run.score()}; };
    BestRun best;
    for (const Series& series : lineup) {
        for (const SurveyedRun& run : series.group->runs) {
            if (run.history.champion && (best.run == nullptr || rank(run) > rank(*best.run))) best = {&series, &run};
        }
    }
    return best;
}

std::vector<LegendItem> legend_of(const Lineup& lineup) {
    std::vector<LegendItem> legend;
    for (const Series& series : lineup) {
        if (series.is_featured && lineup.size() > 1 && !series.group->charted().empty())
            legend.push_back({series.group->name, series.colour});
    }
    return legend;
}

}  // namespace phasmid
