// Pareto fronts and maps of elites.
#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "engine/report/archive_view.h"
#include "engine/report/sections.h"
#include "engine/store/archive.h"

namespace phasmid {
namespace {

Result<Archive> archive_of(const SurveyedRun& run) {
    return read_run(run.folder).and_then([](RunFolder folder) { return read_archive(folder); });
}

void append_numbers(std::vector<std::string>& row, const auto& numbers) {
    for (const auto number : numbers) row.push_back(finite_cell(number));
}

/// The first objective against each of the others, with the front of every seed.
Result<Markup> front_charts(const Series& series, const std::string& name, double width, Exhibits& exhibits) {
    const std::vector<std::string>& objectives = series.group->settings.maximize;
    Table data{{"seed", "id"}};
    for (std::size_t i = 0; i < objectives.size(); ++i) data[0].push_back(fmt::format("objective_{}", i + 1));
    std::vector<std::pair<std::int64_t, Archive>> fronts;
    for (const SurveyedRun* run : series.group->charted()) {
        Result<Archive> archive = archive_of(*run);
        if (!archive) return pass_on(archive);
        for (Archive::Entry& entry : archive->entries) {
            Individual& member = entry.child.individual;
            data.push_back({std::to_string(run->seed), std::to_string(member.id)});
            append_numbers(data.back(), member.objectives);
            member.genotype = std::string{};
        }
        fronts.emplace_back(run->seed, std::move(*archive));
    }

    Markup charts;
    for (std::size_t other = 1; other < objectives.size() && data.size() > 1; ++other) {
        PlotFrame frame{
            .width = objectives.size() > 2 ? half_plot : width, .x = {objectives[0]}, .y = {objectives[other]}};
        for (const auto& [seed, archive] : fronts) include_front(archive, other, frame.x.scale, frame.y.scale);
        Plot plot{frame};
        for (const auto& [seed, archive] : fronts) {
            std::vector<PlotPoint> points;
            for (const FrontPoint& point : front_points(archive, other)) {
                points.push_back({point.x, point.y});
                plot.dot(points.back(), {series.colour, 3, fronts.size() > 1 ? 0.7 : 1},
                         fmt::format("seed {}, creature {}", seed, archive.entries[point.entry].child.individual.id));
            }
            if (objectives.size() == 2) plot.line(points, {series.colour, 1, 0.4});
        }
        charts += exhibits.chart(
            {other == 1 ? name : fmt::format("{}-{}", name, other + 1), "Pareto front: " + series.group->name,
             fmt::format("The best trade-offs that {} found. Higher is better on both axes.",
                         counted(std::ssize(fronts), "run")),
             data},
            plot);
    }
    return charts;
}

Table map_table(const Archive& archive) {
    Table data{{"id", "fitness"}};
    for (const std::string_view column : {"feature", "cell"}) {
        for (std::size_t i = 0; i < archive.map.axes.size(); ++i)
            data[0].push_back(fmt::format("{}_{}", column, i + 1));
    }
    for (const Archive::Entry& entry : archive.entries) {
        const Individual& elite = entry.child.individual;
        data.push_back({std::to_string(elite.id), number_cell(elite.fitness)});
        append_numbers(data.back(), elite.features);
        append_numbers(data.back(), entry.cell);
    }
    return data;
}

/// Of the run with the median score, as the best run's would flatter.
Result<Markup> map_chart(const Series& series, const std::string& name, double width, Exhibits& exhibits) {
    std::vector<const SurveyedRun*> runs = series.group->charted();
    std::ranges::stable_sort(runs, {}, &SurveyedRun::score);
    const SurveyedRun& run = *runs[runs.size() / 2];
    const Result<Archive> archive = archive_of(run);
    if (!archive) return pass_on(archive);
    if (archive->entries.empty()) return Markup{};

    const MapView view = view_map(*archive);
    const Scale heat = view.fitness.rounded(5);
    PlotFrame frame{.width = width,
                    .x = {view.x.title, view.x.scale, true},
                    .y = {view.y.title, view.y.scale, true},
                    .heat = PlotAxis{"Fitness", heat}};
    if (archive->map.axes.size() == 1) frame.rows = {""};
    frame.row_height = 110;
    Plot plot{frame};
    for (const MapTile& tile : view.tiles) {
        const Individual& elite = archive->entries[tile.entry].child.individual;
        plot.box({view.x.edge(tile.column), view.y.edge(tile.row)},
                 {view.x.edge(tile.column + 1), view.y.edge(tile.row + 1)}, {heat_colour(heat.share(*elite.fitness))},
                 fmt::format("creature {}: {}", elite.id, readable(*elite.fitness)));
    }
    const std::string caption = fmt::format(
        "The best creature of each cell{}, with seed {}{}. It filled {} of {} cells.",
        archive->map.axes.size() > 2 ? " along the first two axes" : "", run.seed,
        runs.size() > 1 ? ", whose score is the median" : "", archive->entries.size(), readable(view.cells));
    return exhibits.chart({name, "Map of elites: " + series.group->name, caption, map_table(*archive)}, plot);
}

ArchiveKind archive_kind_of(const Series& series) {
    return algorithm_of(series.group->settings.search).archive;
}

bool has_archive(const Series& series) {
    return series.is_featured && !series.group->charted().empty() && archive_kind_of(series) != ArchiveKind::none;
}

}  // namespace

Result<Markup> archive_section(const Lineup& lineup, Exhibits& exhibits) {
    const double width = std::ranges::count_if(lineup, has_archive) == 1 ? 1.6 * half_plot : half_plot;
    Markup charts;
    int fronts = 0;
    int maps = 0;
    for (const Series& series : lineup) {
        if (!has_archive(series)) continue;
        Result<Markup> chart = archive_kind_of(series) == ArchiveKind::front
                                   ? front_charts(series, fmt::format("front-{}", ++fronts), width, exhibits)
                                   : map_chart(series, fmt::format("map-{}", ++maps), width, exhibits);
        if (!chart) return chart;
        charts += *chart;
    }
    return charts.source().empty() ? charts : styled("div", "pair", charts);
}

}  // namespace phasmid
