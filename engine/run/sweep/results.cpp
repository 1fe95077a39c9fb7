#include "engine/run/sweep/results.h"

#include <algorithm>

#include "base/format.h"
#include "engine/ecosystem/census.h"
#include "engine/store/folder.h"
#include "engine/trial/measures.h"

namespace phasmid {
namespace {

std::vector<std::string> grid_keys(const SweepPlan& plan) {
    std::vector<std::string> keys;
    for (const Condition& condition : plan) {
        for (const GridValue& point : condition.grid) {
            if (std::ranges::count(keys, point.key) == 0) keys.push_back(point.key);
        }
    }
    return keys;
}

std::optional<Measures> champion_measures(const std::filesystem::path& folder) {
    const auto champions = read_run(folder).and_then([](RunFolder run) { return run.record.champions(); });
    return champions && !champions->empty() ? std::optional{champions->front().trial.measures} : std::nullopt;
}

/// A network file system remembers for a while that a name was missing, until its folder is listed again.
void refresh_way_to(std::filesystem::path from, const std::filesystem::path& relative) {
    std::error_code missing;
    for (const std::filesystem::path& name : relative) {
        if (!missing) std::ignore = std::filesystem::directory_iterator{from /= name, missing};
    }
}

std::vector<std::string> outcome_heading(bool is_of_worlds) {
    std::vector<std::string> heading{"status"};
    if (is_of_worlds) {
        for (const CensusColumn& column : census_columns()) {
            if (column.kind != CensusColumn::Kind::count) heading.emplace_back(column.name);
        }
        heading.insert(heading.end(), {"seconds", "folder", "revision"});
        return heading;
    }
    heading.insert(heading.end(), {"evaluations", "best_fitness"});
    for (const MeasureInfo& measure : measure_table()) heading.emplace_back(measure.name);
    heading.insert(heading.end(), {"audit_passed", "audit_retained", "seconds", "folder", "revision", "test_fitness"});
    return heading;
}

}  // namespace

Table ResultsTable::read(const SweepPlan& plan) {
    const std::vector<std::string> keys = grid_keys(plan);
    std::vector<std::string> heading{"arm"};
    heading.insert(heading.end(), keys.begin(), keys.end());
    heading.emplace_back("seed");
    const bool is_of_worlds = !plan.empty() && plan.front().settings.ecosystem.is_on();
    for (std::string& name : outcome_heading(is_of_worlds)) heading.push_back(std::move(name));

    Table table{heading};
    for (const PlannedRun& run : runs_of(plan)) {
        const std::vector<GridValue>& grid = run.condition->grid;
        std::vector<std::string> row{run.condition->arm};
        for (const std::string& key : keys) {
            const auto point = std::ranges::find(grid, key, &GridValue::key);
            row.push_back(point == grid.end() ? "" : point->value);
        }
        row.push_back(std::to_string(run.seed));
        for (std::string& cell : is_of_worlds ? world_cells(run) : outcome_cells(run)) row.push_back(std::move(cell));
        table.push_back(std::move(row));
    }
    return table;
}

std::vector<std::string> ResultsTable::world_cells(const PlannedRun& run) const {
    refresh_way_to(sweep_, run.folder());
    const Standing standing = read_standing(sweep_ / run.folder(), run.condition->settings);
    std::vector<std::string> cells{std::string{name_of(standing.status)}};
    for (const CensusColumn& column : census_columns()) {
        if (column.kind == CensusColumn::Kind::count) continue;
        cells.push_back(standing.world ? number_cell(reading_of(standing.world->census, column)) : "");
    }
    cells.push_back(standing.seconds ? fmt::format("{:.2f}", *standing.seconds) : "");
    cells.push_back(run.folder().string());
    cells.push_back(standing.revision ? std::to_string(*standing.revision) : "");
    return cells;
}

std::vector<std::string> ResultsTable::outcome_cells(const PlannedRun& run) {
    const std::filesystem::path folder = run.folder();
    const std::int64_t budget = run.condition->settings.search.evaluations;
    if (const auto known = finished_.find({folder, budget}); known != finished_.end()) return known->second;

    refresh_way_to(sweep_, folder);
    const Standing standing = read_standing(sweep_ / folder, budget);
    const auto measures = standing.status == RunStatus::finished ? champion_measures(sweep_ / folder) : std::nullopt;
    std::vector<std::string> cells{std::string{name_of(standing.status)}, std::to_string(standing.evaluations),
                                   number_cell(standing.best_fitness)};
    for (const MeasureInfo& measure : measure_table())
        cells.push_back(measures ? number_cell(measure.in(*measures)) : "");
    cells.push_back(flag_cell(standing.audit_passed));
    cells.push_back(number_cell(standing.audit_retained));
    cells.push_back(standing.seconds ? fmt::format("{:.2f}", *standing.seconds) : "");
    cells.push_back(folder.string());
    cells.push_back(standing.revision ? std::to_string(*standing.revision) : "");
    cells.push_back(number_cell(standing.test_fitness));
    if (measures) finished_[{folder, budget}] = cells;
    return cells;
}

}  // namespace phasmid
