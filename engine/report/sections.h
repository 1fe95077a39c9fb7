// The sections of a report. Each is empty if it has nothing to show.
#pragma once

#include <vector>

#include "engine/report/page.h"
#include "engine/report/survey.h"

namespace phasmid {

/// A group as the charts of its task show it.
struct Series {
    const RunGroup* group = nullptr;
    unsigned colour = 0;
    bool is_featured = true;  ///< Where there are more groups than colours, only the best are. The others are grey.

    /// Its name, after a patch of its colour.
    [[nodiscard]] Markup badge() const;
};

using Lineup = std::vector<Series>;

/// For each task, its groups from the highest median down. A name has one colour in all tasks, if there are enough.
[[nodiscard]] std::vector<Lineup> line_up(const Survey& survey);

/// Empty if there is only one group.
[[nodiscard]] std::vector<LegendItem> legend_of(const Lineup& lineup);

struct BestRun {
    const Series* series = nullptr;
    const SurveyedRun* run = nullptr;  ///< Null if none has a champion.
};
[[nodiscard]] BestRun best_run_of(const Lineup& lineup);

// Of all tasks.
[[nodiscard]] Markup gaps_notice(const Survey& survey);
[[nodiscard]] Markup summary_section(const Survey& survey, const std::vector<Lineup>& lineups, Exhibits& exhibits);
[[nodiscard]] Markup runs_section(const Survey& survey, Exhibits& exhibits);
[[nodiscard]] Markup settings_section(const Survey& survey);

// Of one task.
[[nodiscard]] Markup fitness_section(const Lineup& lineup, Exhibits& exhibits);
[[nodiscard]] Markup scores_section(const Lineup& lineup, Exhibits& exhibits);
[[nodiscard]] Markup population_section(const Lineup& lineup, Exhibits& exhibits);
[[nodiscard]] Markup operators_section(const Lineup& lineup, Exhibits& exhibits);
[[nodiscard]] Result<Markup> archive_section(const Lineup& lineup, Exhibits& exhibits);
/// The champions of all ages of its best run play each other, if that coevolved.
[[nodiscard]] Result<Markup> ages_section(const Lineup& lineup, int threads, Exhibits& exhibits);

/// The best creature of all the task's runs, and its line of descent as at most `portraits` creatures.
[[nodiscard]] Result<Markup> champion_section(const Lineup& lineup, const Portraitist& portraitist,
                                              std::size_t portraits, Exhibits& exhibits);

}  // namespace phasmid
