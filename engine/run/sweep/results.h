// results.csv: one row for each run of a sweep. It is derived from the run folders, so no row can be lost.
#pragma once

#include <filesystem>
#include <map>

#include "base/csv.h"
#include "engine/run/sweep/plan.h"
#include "engine/store/standing.h"

namespace phasmid {

/// Remembers the rows of finished runs, so that each record is opened once.
class ResultsTable {
public:
    explicit ResultsTable(std::filesystem::path sweep) : sweep_(std::move(sweep)) {}

    [[nodiscard]] Table read(const SweepPlan& plan);

private:
    [[nodiscard]] std::vector<std::string> outcome_cells(const PlannedRun& run);
    [[nodiscard]] std::vector<std::string> world_cells(const PlannedRun& run) const;

    std::filesystem::path sweep_;
    /// By folder and budget.
    std::map<std::pair<std::filesystem::path, std::int64_t>, std::vector<std::string>> finished_;
};

}  // namespace phasmid
