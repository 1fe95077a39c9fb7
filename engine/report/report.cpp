#include "engine/report/report.h"

#include <algorithm>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/report/ecosystem/ecosystems.h"
#include "engine/report/sections.h"

namespace phasmid {
namespace {

// Pictures make up most of a page's size.
constexpr std::size_t portraits_in_page = 48;
constexpr std::size_t portraits_in_task = 8;

Markup subtitle_of(const Survey& survey, std::vector<Diagnostic>& warnings) {
    std::int64_t runs = 0;
    std::int64_t finished = 0;
    double evaluations = 0;
    std::set<std::string> versions;
    Markup links;
    for (const Comparison& comparison : survey.comparisons) {
        links += element("a", {{"href", fmt::format("#task-{}", &comparison - survey.comparisons.data() + 1)}},
                         comparison.name.empty() ? "Results" : comparison.name);
        for (const RunGroup& group : comparison.groups) {
            for (const SurveyedRun& run : group.runs) {
                ++runs;
                finished += run.is_finished() ? 1 : 0;
                evaluations += static_cast<double>(run.standing.evaluations);
                if (!run.history.epoch.version.empty()) versions.insert(run.history.epoch.version);
            }
        }
    }
    if (finished < runs)
        warnings.push_back({.message = fmt::format("only {} of {} finished", finished, counted(runs, "run"))});
    if (versions.empty()) versions.emplace(version());
    const std::string facts =
        fmt::format("{} of {} finished  ·  {} creatures  ·  evolved by Phasmid {}", finished, counted(runs, "run"),
                    readable(evaluations), join(std::vector(versions.begin(), versions.end()), " and "));
    return element("p", facts) + element("nav", links + element("a", {{"href", "#settings"}}, "Settings"));
}

Result<Markup> task_sections(const Lineup& lineup, const Portraitist& portraitist, std::size_t portraits, int threads,
                             Exhibits& exhibits) {
    const Settings& settings = lineup.front().group->settings;
    Markup sections =
        element("p", settings.fitness_function.empty()
                         ? "Fitness is " + element("code", settings.maximize.front())
                         : "Fitness is the Python function " + element("code", settings.fitness_function));
    sections += fitness_section(lineup, exhibits);
    sections += scores_section(lineup, exhibits);
    Result<Markup> ages = ages_section(lineup, threads, exhibits);
    if (!ages) return ages;
    sections += titled("Champions of all ages", *ages);
    Result<Markup> archives = archive_section(lineup, exhibits);
    if (!archives) return archives;
    sections += titled("Trade-offs and niches", *archives);
    sections += titled("Diversity and size", population_section(lineup, exhibits));
    sections += titled("Which operators paid off", operators_section(lineup, exhibits));
    return champion_section(lineup, portraitist, portraits, exhibits).map([&](const Markup& champion) {
        return sections + titled("The champion", champion);
    });
}

/// After its first failure, which becomes a warning, it is not asked again.
Portraitist until_it_fails(Portraitist portraitist, std::vector<Diagnostic>& warnings) {
    return [&warnings, draw = std::move(portraitist)](const Model& model, const Settings& settings) mutable {
        Result<std::string> png = draw ? draw(model, settings) : fail("");
        if (draw && !png) {
            warnings.push_back(
                {.message = "the page lacks pictures: " + png.error().message, .hint = png.error().hint});
            draw = nullptr;
        }
        return png;
    };
}

}  // namespace

Result<Report> make_report(std::span<const std::string> folders, const ReportOptions& options) {
    if (std::ranges::any_of(folders, holds_ecosystems)) {
        std::vector<Diagnostic> warnings;
        Result<Report> report = make_ecosystems_report(folders, until_it_fails(options.portraitist, warnings));
        if (report) report->warnings.insert(report->warnings.end(), warnings.begin(), warnings.end());
        return report;
    }
    const Result<Survey> survey = take_survey(folders, options.threads);
    if (!survey) return pass_on(survey);
    const std::vector<Lineup> lineups = line_up(*survey);
    Report report;
    Exhibits exhibits;
    const Markup subtitle = subtitle_of(*survey, report.warnings);
    Markup main = gaps_notice(*survey) + summary_section(*survey, lineups, exhibits);

    const Portraitist portraitist = until_it_fails(options.portraitist, report.warnings);
    for (std::size_t i = 0; i < lineups.size(); ++i) {
        const std::string id = fmt::format("task-{}", i + 1);
        const std::string& name = survey->comparisons[i].name;
        exhibits.prefix = lineups.size() > 1 ? id + "-" : "";
        const std::size_t portraits = std::clamp<std::size_t>(portraits_in_page / lineups.size(), 1, portraits_in_task);
        const Result<Markup> sections = task_sections(lineups[i], portraitist, portraits, options.threads, exhibits);
        if (!sections) return pass_on(sections);
        main += element("section", {{"id", id}}, element("h2", name.empty() ? "Results" : name) + *sections);
    }
    exhibits.prefix.clear();
    main += element("section", {{"id", "settings"}},
                    element("h2", "Settings") + settings_section(*survey) + runs_section(*survey, exhibits));

    report.html = html_page(survey->title, subtitle, main);
    report.files = std::move(exhibits.files);
    return report;
}

}  // namespace phasmid
