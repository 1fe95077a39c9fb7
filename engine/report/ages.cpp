// Did a coevolution make progress? Its fitness cannot say, as the opponents change too. So its champions of all ages
// play each other (Cliff and Miller, 1995).
#include "base/format.h"
#include "base/text.h"
#include "engine/report/sections.h"
#include "engine/score/match.h"
#include "engine/settings/opponents.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

constexpr std::size_t ages = 8;
constexpr int most_repeats = 6;

struct Veteran {
    std::int64_t id = 0;
    Model model;
};

/// Evenly spread, from the first to the last.
std::vector<Veteran> veterans_of(std::span<const Individual> hall, const F1Rules& rules) {
    std::vector<Veteran> veterans;
    const std::size_t count = std::min(ages, hall.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Individual& one = hall[i * (hall.size() - 1) / std::max<std::size_t>(count - 1, 1)];
        if (Result<Model> model = parse_genotype(one.genotype, rules)) veterans.push_back({one.id, std::move(*model)});
    }
    return veterans;
}

/// Row by row.
std::vector<BoutCount> play_ages(std::span<const Veteran> rows, std::span<const Veteran> columns, const Settings& run,
                                 int threads) {
    const bool has_sides = has_two_populations(run);
    Settings settings = in_round(run, {.layout = auditing_layouts, .population = has_sides ? 1 : 0});
    settings.simulation.trial.repeats = std::min(settings.simulation.trial.repeats, most_repeats);
    if (!has_sides) settings.simulation.contest.side = ContestSettings::Side::both;
    // Within one population, each pair plays once.
    const auto is_played = [&](std::size_t row, std::size_t column) { return has_sides || column < row; };
    std::vector<Pairing> pairings;
    for (std::size_t cell = 0; cell < rows.size() * columns.size(); ++cell) {
        const std::size_t row = cell / columns.size();
        const std::size_t column = cell % columns.size();
        if (is_played(row, column)) pairings.push_back({&rows[row].model, &columns[column].model});
    }
    const std::vector<BoutCount> played = play_pairings(pairings, settings, {threads});
    std::vector<BoutCount> cells(rows.size() * columns.size());
    for (std::size_t cell = 0, next = 0; cell < cells.size(); ++cell) {
        const std::size_t row = cell / columns.size();
        const std::size_t column = cell % columns.size();
        if (!is_played(row, column)) continue;
        cells[cell] = played[next++];
        if (!has_sides) cells[column * columns.size() + row] = cells[cell].reversed();
    }
    return cells;
}

}  // namespace

Result<Markup> ages_section(const Lineup& lineup, int threads, Exhibits& exhibits) {
    const SurveyedRun* best = best_run_of(lineup).run;
    if (best == nullptr) return Markup{};
    Result<RunFolder> run = read_run(best->folder);
    if (!run) return pass_on(run);
    if (!coevolves(run->settings)) return Markup{};
    const Result<HallOfFame> hall = run->record.hall_of_fame();
    if (!hall) return pass_on(hall);
    const bool has_sides = has_two_populations(run->settings);
    const std::vector<Veteran> rows = veterans_of(hall->of(1), run->settings.variation.f1_rules);
    const std::vector<Veteran> columns = veterans_of(hall->of(has_sides ? 2 : 1), run->settings.variation.f1_rules);
    if (rows.size() * columns.size() < 2) return Markup{};
    const std::vector<BoutCount> cells = play_ages(rows, columns, run->settings, threads);

    const auto axis = [](const std::string& title, std::size_t count) {
        return PlotAxis{title, {0.5, static_cast<double>(count) + 0.5}, true};
    };
    Plot plot{{.width = 1.4 * half_plot,
               .x = axis(has_sides ? "Age of the second population's champion" : "Age of its opponent", columns.size()),
               .y = axis(has_sides ? "Age of the first's" : "Age of the champion", rows.size()),
               .heat = PlotAxis{"Share of the points", {0, 1}}}};
    Table data{{"age", "id", "opponent_age", "opponent_id", "wins", "draws", "losses"}};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const auto [wins, draws, losses, spoilt] = cells[cell];
        if (wins + draws + losses == 0) continue;
        const std::size_t row = cell / columns.size();
        const std::size_t column = cell % columns.size();
        const PlotPoint at{static_cast<double>(column + 1), static_cast<double>(row + 1)};
        plot.box({at.x - 0.5, at.y - 0.5}, {at.x + 0.5, at.y + 0.5}, {heat_colour(cells[cell].share())},
                 fmt::format("creature {} against {}: {} won, {} drawn, {} lost", rows[row].id, columns[column].id,
                             wins, draws, losses));
        data.push_back({std::to_string(row + 1), std::to_string(rows[row].id), std::to_string(column + 1),
                        std::to_string(columns[column].id), std::to_string(wins), std::to_string(draws),
                        std::to_string(losses)});
    }
    const std::string caption = fmt::format(
        "Champions of seed {}, from the first round to the last, in bouts that the run never saw. A draw counts as "
        "half. Where "
        "there is progress, it gets lighter upwards and darker to the right. Stripes mean that it went in circles.",
        best->seed);
    return exhibits.chart({"ages", "Who beats whom", caption, data}, plot);
}

}  // namespace phasmid
