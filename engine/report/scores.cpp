// The final scores of a task's groups, and the tests between them.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/format.h"
#include "base/text.h"
#include "engine/report/sections.h"

namespace phasmid {
namespace {

constexpr double significance = 0.05;
constexpr std::size_t most_pairs_shown = 28;

struct PairTest {
    const Series* first = nullptr;  ///< It has the higher median.
    const Series* second = nullptr;
    RankTest test;
    double corrected = 1;
    double ratio = 0;  ///< Of the medians; not finite unless both are above 0.
};

void draw_scores(Plot& plot, const Series& series, double row) {
    const Quartiles q = quartiles_of(series.group->scores());
    plot.box({q.lower, row - 0.34}, {q.upper, row + 0.34}, {.colour = series.colour, .opacity = 0.2},
             fmt::format("quartiles {} to {}", readable(q.lower), readable(q.upper)));
    plot.line(std::array{PlotPoint{q.median, row - 0.4}, PlotPoint{q.median, row + 0.4}}, {series.colour, 2.5});
    int count = 0;
    for (const SurveyedRun& run : series.group->runs) {
        if (!run.is_finished()) continue;
        // Steps of the golden ratio spread the dots evenly, so that equal scores do not hide each other.
        const double shift = 0.44 * (std::fmod(0.5 + 0.618 * count++, 1.0) - 0.5);
        plot.dot({run.score(), row + shift}, {series.colour, 3.6},
                 fmt::format("seed {}: {}", run.seed, readable(run.score())), run.standing.audit_passed == false);
    }
}

Markup scores_chart(const Lineup& lineup, Exhibits& exhibits) {
    Exhibit exhibit{"scores",
                    "Final scores",
                    "One dot for each finished run, hollow if its champion fails the audit. The bar is the median, and "
                    "the box spans the quartiles.",
                    {{"condition", "seed", "best_fitness", "audit_passed"}}};
    PlotFrame frame{.width = wide_plot, .x = {"Best fitness"}, .row_height = lineup.size() > 8 ? 26.0 : 46.0};
    for (const Series& series : lineup) {
        frame.rows.push_back(series.group->name);
        for (const SurveyedRun& run : series.group->runs) {
            if (!run.is_finished()) continue;
            frame.x.scale.include(run.score());
            exhibit.data.push_back({series.group->name, std::to_string(run.seed), finite_cell(run.score()),
                                    flag_cell(run.standing.audit_passed)});
        }
    }
    if (exhibit.data.size() < 3) return {};
    Plot plot{frame};
    for (std::size_t row = 0; row < lineup.size(); ++row) draw_scores(plot, lineup[row], static_cast<double>(row));
    return exhibits.chart(exhibit, plot);
}

std::vector<PairTest> compare_all(const Lineup& lineup) {
    std::vector<PairTest> comparisons;
    std::vector<double> p_values;
    for (auto first = lineup.begin(); first != lineup.end(); ++first) {
        const std::vector<double> a = first->group->scores();
        for (auto second = first + 1; second != lineup.end(); ++second) {
            const std::vector<double> b = second->group->scores();
            if (a.size() < 2 || b.size() < 2) continue;
            const double base = quartiles_of(b).median;
            const double ratio = base > 0 ? quartiles_of(a).median / base : std::numeric_limits<double>::quiet_NaN();
            comparisons.push_back({&*first, &*second, mann_whitney(a, b), 1, ratio});
            p_values.push_back(comparisons.back().test.p);
        }
    }
    p_values = holm(p_values);
    for (std::size_t i = 0; i < comparisons.size(); ++i) comparisons[i].corrected = p_values[i];
    return comparisons;
}

/// By Vargha and Delaney's thresholds.
std::string_view effect_word(double superiority) {
    const double size = std::max(superiority, 1 - superiority);
    return size >= 0.71 ? "large" : (size >= 0.64 ? "medium" : (size >= 0.56 ? "small" : "negligible"));
}

Cells comparison_row(const PairTest& c) {
    const bool is_clear = c.corrected < significance;
    return {c.first->badge(),
            c.second->badge(),
            std::isfinite(c.ratio) ? fmt::format("{:.2f}×", c.ratio) : readable(c.ratio),
            fmt::format("{:.2f}", c.test.superiority),
            styled("span", "dim", effect_word(c.test.superiority)),
            readable(c.test.u, 8),
            readable(c.test.p, 2),
            readable(c.corrected, 2),
            styled("span", is_clear ? "good" : "dim", is_clear ? "they differ" : "unclear")};
}

Markup tests_table(const Lineup& lineup, Exhibits& exhibits) {
    const std::vector<PairTest> comparisons = compare_all(lineup);
    if (comparisons.empty()) return {};
    const bool shows_all = comparisons.size() <= most_pairs_shown;
    Exhibit exhibit{
        "tests",
        "Do they differ?",
        fmt::format("Two-sided Mann-Whitney tests of the final scores, with Holm's correction for {}; two differ if "
                    "the corrected p is below {}. A is the chance that a run of the first beats one of the second.{}",
                    counted(std::ssize(comparisons), "comparison"), significance,
                    shows_all ? "" : " Only those with the best condition are shown; the CSV has all."),
        {{"first", "second", "first_runs", "second_runs", "median_ratio", "a12", "u", "p", "p_holm", "method"}}};
    const auto budget = [](const Series* series) { return series->group->settings.search.evaluations; };
    if (std::ranges::any_of(comparisons, [&](const PairTest& c) { return budget(c.first) != budget(c.second); }))
        exhibit.caption += " Mind that the conditions had different numbers of evaluations.";

    std::vector<Cells> rows;
    for (const PairTest& c : comparisons) {
        if (shows_all || c.first == comparisons.front().first) rows.push_back(comparison_row(c));
        exhibit.data.push_back({c.first->group->name, c.second->group->name,
                                std::to_string(c.first->group->scores().size()),
                                std::to_string(c.second->group->scores().size()), finite_cell(c.ratio),
                                finite_cell(c.test.superiority), finite_cell(c.test.u), finite_cell(c.test.p),
                                finite_cell(c.corrected), c.test.is_exact ? "exact" : "asymptotic"});
    }
    const Cells heading{"First", "Second", "Ratio of medians", "A", "Effect", "U", "p", "Corrected p", "Verdict"};
    return exhibits.table(exhibit, html_table("ttnntnnnt", heading, rows));
}

}  // namespace

Markup scores_section(const Lineup& lineup, Exhibits& exhibits) {
    const Markup chart = scores_chart(lineup, exhibits);
    return chart + tests_table(lineup, exhibits);
}

}  // namespace phasmid
