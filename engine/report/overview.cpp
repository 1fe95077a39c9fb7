// The sections that span all tasks: what is missing, the summary, and the list of runs.
#include <algorithm>
#include <cmath>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/report/sections.h"

namespace phasmid {
namespace {

std::string_view state_of(const SurveyedRun& run) {
    return run.fault.empty() ? name_of(run.standing.status) : "unusable";
}

/// "ga: seeds 3, 4 missing; seed 5 unfinished", or nothing if all its runs are finished.
std::string gaps_in(const RunGroup& group) {
    std::vector<std::string> gaps;
    for (const std::string_view state : {"missing", "unfinished"}) {
        std::vector<std::string> seeds;
        for (const SurveyedRun& run : group.runs) {
            if (state_of(run) == state) seeds.push_back(std::to_string(run.seed));
        }
        if (!seeds.empty())
            gaps.push_back(fmt::format("seed{} {} {}", seeds.size() > 1 ? "s" : "", join(seeds, ", "), state));
    }
    for (const SurveyedRun& run : group.runs) {
        if (!run.fault.empty()) gaps.push_back(fmt::format("seed {} unusable ({})", run.seed, run.fault));
    }
    return gaps.empty() ? "" : fmt::format("{}: {}", group.name, join(gaps, "; "));
}

void summarize_group(const Comparison& comparison, const Series& series, std::vector<Cells>& rows, Table& data) {
    const RunGroup& group = *series.group;
    const std::vector<double> scores = group.scores();
    const Quartiles q = quartiles_of(scores);
    const double best = scores.empty() ? std::nan("") : std::ranges::max(scores);
    const auto passed = std::ranges::count_if(
        group.runs, [](const SurveyedRun& run) { return run.is_finished() && run.standing.audit_passed == true; });
    std::vector<double> times;
    for (const SurveyedRun& run : group.runs) {
        if (run.is_finished()) times.push_back(run.standing.seconds.value_or(0));
    }
    const double seconds = quartiles_of(times).median;
    const std::int64_t budget = group.settings.search.evaluations;

    data.push_back({comparison.name, group.name, std::to_string(group.runs.size()), std::to_string(scores.size()),
                    std::to_string(budget), finite_cell(q.lower), finite_cell(q.median), finite_cell(q.upper),
                    finite_cell(best), std::to_string(passed), finite_cell(seconds)});
    rows.push_back({series.badge(), fmt::format("{} of {}", scores.size(), group.runs.size()),
                    readable(static_cast<double>(budget)), element("b", readable(q.median)),
                    scores.size() > 1 ? readable(q.lower) + " to " + readable(q.upper) : "–", readable(best),
                    fmt::format("{} of {}", passed, scores.size()), readable(seconds, 3)});
}

}  // namespace

Markup gaps_notice(const Survey& survey) {
    Markup items;
    for (const Comparison& comparison : survey.comparisons) {
        for (const RunGroup& group : comparison.groups) {
            if (const std::string gaps = gaps_in(group); !gaps.empty())
                items += element("li", comparison.name.empty() || comparison.name == group.name
                                           ? gaps
                                           : comparison.name + ", " + gaps);
        }
    }
    for (const std::string& note : survey.notes) items += element("li", note);
    return notice("Scores and tests use finished runs only, and so do the charts of a condition that has any.", items);
}

Markup summary_section(const Survey& survey, const std::vector<Lineup>& lineups, Exhibits& exhibits) {
    const bool has_tasks = survey.comparisons.size() > 1;
    Exhibit exhibit{
        "summary",
        "Best fitness at the end of a run",
        std::string{"Over the finished runs; the time is their median."} +
            (has_tasks ? " Tasks differ in their formula or simulation, so each is compared only within itself." : ""),
        {{"task", "condition", "runs", "finished", "evaluations", "lower_quartile", "median", "upper_quartile", "best",
          "audits_passed", "seconds"}}};
    std::vector<Cells> rows;
    for (std::size_t i = 0; i < lineups.size(); ++i) {
        for (const Series& series : lineups[i]) {
            summarize_group(survey.comparisons[i], series, rows, exhibit.data);
            const Markup link = element("a", {{"href", fmt::format("#task-{}", i + 1)}}, survey.comparisons[i].name);
            if (has_tasks) rows.back().insert(rows.back().begin(), &series == lineups[i].data() ? link : Markup{});
        }
    }
    Cells heading{"Condition", "Finished", "Evaluations", "Median", "Quartiles", "Best", "Pass the audit", "Seconds"};
    if (has_tasks) heading.insert(heading.begin(), "Comparison");
    return exhibits.table(exhibit, html_table(has_tasks ? "ttnnnnnnn" : "tnnnnnnn", heading, rows));
}

Markup runs_section(const Survey& survey, Exhibits& exhibits) {
    Exhibit exhibit{
        "runs",
        "Runs",
        "A result repeats exactly with the same settings, seed and version.",
        {{"task", "condition", "seed", "status", "evaluations", "best_fitness", "audit_passed", "version", "folder"}}};
    std::vector<Cells> rows;
    for (const Comparison& comparison : survey.comparisons) {
        for (const RunGroup& group : comparison.groups) {
            for (const SurveyedRun& run : group.runs) {
                const Standing& standing = run.standing;
                const std::string folder = decode_text(run.folder.string());
                exhibit.data.push_back({comparison.name, group.name, std::to_string(run.seed),
                                        std::string{state_of(run)}, std::to_string(standing.evaluations),
                                        finite_cell(run.score()), flag_cell(standing.audit_passed),
                                        run.history.epoch.version, folder});
                const Markup audit = element("span", {{"title", standing.audit_verdict}},
                                             standing.audit_passed == true ? "passes" : "fails");
                rows.push_back({group.name, std::to_string(run.seed), state_of(run),
                                readable(static_cast<double>(standing.evaluations)), readable(run.score()),
                                standing.audit_passed ? audit : "–", run.history.epoch.version,
                                styled("span", "dim", folder)});
            }
        }
    }
    const Cells heading{"Condition", "Seed", "Status", "Evaluations", "Best", "Audit", "Version", "Folder"};
    return folded(fmt::format("Each run, with its seed and version ({})", rows.size()),
                  exhibits.table(exhibit, html_table("tntnnttt", heading, rows)));
}

}  // namespace phasmid
