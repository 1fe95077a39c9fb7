// Which operators paid off.
#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "base/format.h"
#include "engine/report/sections.h"

namespace phasmid {
namespace {

/// The share among fewer children than this is mostly chance.
constexpr std::int64_t few_children = 100;
/// Among fewer than this it would only stretch the axis.
constexpr std::int64_t least_children = 10;

using Tallies = std::map<std::string, OperatorTally>;

void add_tallies(Tallies& sums, const Tallies& more) {
    for (const auto& [name, tally] : more) sums[name] += tally;
}

double percent_of(const OperatorTally& tally, std::int64_t OperatorTally::* count) {
    return 100 * static_cast<double>(tally.*count) / static_cast<double>(tally.children);
}

struct Payoffs {
    std::vector<Tallies> by_series;
    std::vector<std::string> operators;  ///< The most fruitful first.
};

Payoffs payoffs_of(const Lineup& lineup) {
    Payoffs payoffs;
    Tallies overall;
    for (const Series& series : lineup) {
        Tallies& sums = payoffs.by_series.emplace_back();
        for (const SurveyedRun* run : series.group->charted()) add_tallies(sums, run->history.operators);
        add_tallies(overall, sums);
    }
    for (const auto& [name, tally] : overall) {
        if (tally.children >= least_children) payoffs.operators.push_back(name);
    }
    std::ranges::stable_sort(payoffs.operators, std::greater{}, [&](const std::string& name) {
        return percent_of(overall[name], &OperatorTally::improved);
    });
    return payoffs;
}

Markup payoff_chart(const Lineup& lineup, const Payoffs& payoffs, Exhibit exhibit, std::int64_t OperatorTally::* count,
                    Exhibits& exhibits) {
    exhibit.data = {{"condition", "operator", "children", "improved", "champions"}};
    PlotFrame frame{.x = {"Share of its children (%)", {0, 0}}, .rows = payoffs.operators, .legend = legend_of(lineup)};
    for (std::size_t i = 0; i < lineup.size(); ++i) {
        for (const auto& [name, tally] : payoffs.by_series[i]) {
            if (lineup[i].is_featured && tally.children >= least_children)
                frame.x.scale.include(percent_of(tally, count));
            exhibit.data.push_back({lineup[i].group->name, name, std::to_string(tally.children),
                                    std::to_string(tally.improved), std::to_string(tally.champions)});
        }
    }
    Plot plot{frame};
    for (std::size_t i = lineup.size(); i-- > 0;) {
        if (!lineup[i].is_featured) continue;
        for (const auto& [name, tally] : payoffs.by_series[i]) {
            if (tally.children < least_children || (name == "tune" && count == &OperatorTally::improved)) continue;
            const auto row = std::ranges::find(payoffs.operators, name) - payoffs.operators.begin();
            const PlotPoint at{percent_of(tally, count), static_cast<double>(row)};
            if (lineup.size() == 1) plot.line(std::array{PlotPoint{0, at.y}, at}, {lineup[i].colour, 2, 0.45});
            plot.dot(at, {lineup[i].colour, 4.2}, fmt::format("{} of {}", tally.*count, tally.children),
                     tally.children < few_children);
        }
    }
    return exhibits.chart(exhibit, plot);
}

}  // namespace

Markup operators_section(const Lineup& lineup, Exhibits& exhibits) {
    const Payoffs payoffs = payoffs_of(lineup);
    if (payoffs.operators.empty()) return {};
    const Exhibit improved{"operators-improved", "Children that beat their parents",
                           "Out of all that an operator had a hand in, those without a fitness included. A child of "
                           "several operators counts for each. Those of tune have no one parent to beat."};
    const Exhibit champions{
        "operators-champions", "Children that became champion",
        fmt::format("A champion beats every creature before it in its run, or in its round. A hollow dot stands for "
                    "fewer than {} children, and fewer than {} get none.",
                    few_children, least_children)};
    Markup charts = payoff_chart(lineup, payoffs, improved, &OperatorTally::improved, exhibits);
    charts += payoff_chart(lineup, payoffs, champions, &OperatorTally::champions, exhibits);
    return styled("div", "pair", charts);
}

}  // namespace phasmid
