// The runs that a report is about, sorted into what can be compared with what.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "engine/report/history.h"
#include "engine/report/statistics.h"
#include "engine/store/standing.h"

namespace phasmid {

struct SurveyedRun {
    std::filesystem::path folder;
    std::int64_t seed = 0;
    Standing standing;
    History history;
    std::string fault;  ///< Why it cannot be used, if it cannot.

    [[nodiscard]] bool is_finished() const { return standing.status == RunStatus::finished && fault.empty(); }
    /// Its best fitness, or minus infinity: finding nothing ranks below any result.
    [[nodiscard]] double score() const;
};

/// Runs that differ only in their seed: a sweep's condition, or loose runs with the same settings.
struct RunGroup {
    std::vector<std::string> name_parts;
    std::string name;  ///< Unique in its comparison.
    Settings settings;
    std::int64_t revision = 1;  ///< Of its scores.
    std::vector<SurveyedRun> runs;

    /// Of the finished runs.
    [[nodiscard]] std::vector<double> scores() const;
    /// Those that charts are drawn from: the finished ones or, if there are none, those that have begun.
    [[nodiscard]] std::vector<const SurveyedRun*> charted() const;
};

/// Groups whose fitness means the same: one formula or function, in the same worlds, physics and trials, and scored
/// by the same revision.
struct Comparison {
    std::string name;  ///< Empty if it is the only one.
    std::vector<RunGroup> groups;
};

struct Survey {
    std::string title;
    std::vector<Comparison> comparisons;
    std::vector<std::string> notes;  ///< On what was left out.
};

/// Each folder is a run's or a sweep's. They may still be written to.
[[nodiscard]] Result<Survey> take_survey(std::span<const std::string> folders, int threads);

/// Also gives the groups and tasks their names.
[[nodiscard]] std::vector<Comparison> sort_into_tasks(std::vector<RunGroup> groups);

}  // namespace phasmid
