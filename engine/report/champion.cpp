// A task's best creature: where it came from, what it does, and whether that holds up.
#include <algorithm>
#include <cmath>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/report/sections.h"
#include "engine/score/audit.h"
#include "engine/settings/stages.h"
#include "engine/store/player/page.h"
#include "engine/trial/measures.h"

namespace phasmid {
namespace {

std::string readable_or_dash(std::optional<double> number) {
    return readable(number.value_or(std::nan("")));
}

/// The two ends of the line, and the first to reach each of some even steps of fitness. Any places that are left go
/// to the middle of the longest stretches between those.
std::set<std::size_t> pick_milestones(const std::vector<Ancestor>& line, std::size_t count) {
    std::set<std::size_t> chosen{line.size() - 1};
    if (count > 1) chosen.insert(0);
    for (std::size_t step = 1; step + 1 < count; ++step) {
        const double level = std::lerp(line.front().fitness.value_or(0), line.back().fitness.value_or(0),
                                       static_cast<double>(step) / static_cast<double>(count - 1));
        const auto first = std::ranges::find_if(line, [&](const Ancestor& a) { return a.fitness >= level; });
        if (first != line.end()) chosen.insert(first - line.begin());
    }
    while (chosen.size() < std::min(count, line.size())) {
        std::pair<std::size_t, std::size_t> longest;  // Its length and its start.
        std::size_t start = 0;
        for (const std::size_t end : chosen) {
            longest = std::max(longest, std::pair{end - start, start});
            start = end;
        }
        chosen.insert(longest.second + longest.first / 2);
    }
    return chosen;
}

Markup ancestor_card(const ScoredChild& child, const Settings& settings, const Portraitist& portraitist) {
    const Individual& self = child.individual;
    Markup card;
    if (const Result<Model> model = parse_genotype(self.genotype, settings.variation.f1_rules); model && portraitist) {
        if (const Result<std::string> png = portraitist(*model, settings))
            card = leaf("img", {{"src", data_url("image/png", *png)}, {"alt", fmt::format("Creature {}", self.id)}});
    }
    const Measures& measures = child.trial.measures;
    card += element("b", "Fitness " + readable_or_dash(self.fitness));
    card += styled(
        "div", "dim",
        fmt::format("Creature {} · {} · {}", readable(static_cast<double>(self.id)),
                    counted(std::llround(measures.parts), "part"), counted(std::llround(measures.neurons), "neuron")));
    return element("li", card);
}

Markup ancestry_chart(const std::vector<Ancestor>& line, const std::set<std::size_t>& milestones, unsigned colour,
                      Exhibits& exhibits) {
    Exhibit exhibit{"ancestry",
                    "Fitness along its line of descent",
                    fmt::format("It has {} through first parents. The dots are the creatures above.",
                                counted(std::ssize(line) - 1, "ancestor")),
                    {{"id", "generation", "operator", "fitness"}}};
    PlotFrame frame{.width = wide_plot, .x = {"Evaluations at birth", {0, 1}}, .y = {"Fitness"}};
    std::vector<PlotPoint> points;
    for (const Ancestor& a : line) {
        exhibit.data.push_back(
            {std::to_string(a.id), std::to_string(a.generation), a.operators, number_cell(a.fitness)});
        points.push_back({static_cast<double>(a.id), a.fitness.value_or(std::nan(""))});
        frame.x.scale.include(points.back().x);
        frame.y.scale.include(points.back().y);
    }
    Plot plot{frame};
    plot.line(points, {colour, 1.6});
    for (const std::size_t i : milestones)
        plot.dot(points[i], {colour, 4.5}, fmt::format("creature {}, by {}", line[i].id, line[i].operators));
    return exhibits.chart(exhibit, plot);
}

Markup fact(std::string_view name, const std::string& value, std::string_view help = {}) {
    return element("div", {{"title", help}}, element("dt", name) + element("dd", value));
}

Markup measures_card(const ScoredChild& champion, std::span<const SimulationSettings> worlds) {
    Markup facts;
    for (const MeasureInfo& measure : measure_table()) {
        if (is_idle(measure, worlds)) continue;
        facts += fact(measure.name, fmt::format("{} {}", readable(measure.in(champion.trial.measures)), measure.unit),
                      measure.help);
    }
    return styled("div", "card", element("h4", "Its measures") + styled("dl", "facts", facts));
}

Markup audit_card(const Audit& audit) {
    const auto share = [](std::optional<double> kept) {
        return kept ? fmt::format("{:.0f}%", std::floor(100 * *kept)) : "–";
    };
    Markup facts = fact("from disturbed starts", share(audit.retained_disturbed)) +
                   fact("in unseen layouts", share(audit.retained_unseen)) +
                   fact("in a long life", share(audit.retained_long)) +
                   fact("lost without each sense", describe_reliance(audit.reliance));
    if (audit.retained_twins) facts = fact("in its twins", share(audit.retained_twins)) + facts;
    if (const std::optional<Inspection>& seen = audit.inspection) {
        facts = fact("with finer steps", share(audit.retained_finer)) +
                fact("with the stock solver", share(audit.retained_stock)) + facts +
                fact("widest joint gap", readable(seen->joint_gap, 2) + " m") +
                fact("deepest penetration", readable(seen->penetration, 2) + " m") +
                fact("energy from nowhere", readable(seen->energy_gained, 3) + " J");
    }
    return styled("div", "card",
                  element("h4", fmt::format("Its audit, made again by Phasmid {}", version())) +
                      styled("p",
                             !audit.passed   ? "dim"
                             : *audit.passed ? "good"
                                             : "bad",
                             audit.verdict) +
                      styled("dl", "facts", facts));
}

Result<Markup> descent_of(RunFolder& run, std::int64_t id, unsigned colour, const Portraitist& portraitist,
                          std::size_t portraits, Exhibits& exhibits) {
    const Result<std::vector<Ancestor>> line = read_ancestry(run.record, id);
    if (!line) return pass_on(line);
    if (line->empty()) return Markup{};
    const std::set<std::size_t> milestones = pick_milestones(*line, portraits);
    Markup cards;
    for (const std::size_t i : milestones) {
        const Result<std::vector<ScoredChild>> children = run.record.select_children("WHERE id = ?", {(*line)[i].id});
        if (!children) return pass_on(children);
        for (ScoredChild child : *children) {
            child.individual.fitness = (*line)[i].fitness;
            cards += ancestor_card(child, run.settings, portraitist);
        }
    }
    const Markup gallery = styled("div", "bar", element("h4", "Its ancestry")) + styled("ol", "ancestors", cards);
    return styled("div", "card", gallery) + ancestry_chart(*line, milestones, colour, exhibits);
}

/// Nothing, if it has no life to show.
Markup player_of(const Model& model, const ScoredChild& champion, const Settings& run) {
    const Settings own = in_round(run, champion.round);
    std::vector<Diagnostic> notes;
    const Result<std::string> page =
        write_life_page(model, {run.credit.name_of(champion.individual.id), run.credit.author},
                        champion.individual.genotype, own.simulation, own.seed, notes);
    if (!page) return {};
    return element("iframe",
                   {{"title", "The champion's first life"},
                    {"sandbox", "allow-scripts"},
                    {"loading", "lazy"},
                    {"style", "width:100%;height:420px;border:0;border-radius:8px"},
                    {"srcdoc", *page}},
                   "");
}

}  // namespace

Result<Markup> champion_section(const Lineup& lineup, const Portraitist& portraitist, std::size_t portraits,
                                Exhibits& exhibits) {
    const BestRun found = best_run_of(lineup);
    const Series* home = found.series;
    const SurveyedRun* best = found.run;
    if (best == nullptr) return Markup{};
    const ScoredChild& champion = *best->history.champion;
    Result<RunFolder> run = read_run(best->folder);
    if (!run) return pass_on(run);
    const Result<Model> model = parse_genotype(champion.individual.genotype, run->settings.variation.f1_rules);
    if (!model)
        return fail(fmt::format("the champion of {} is damaged: {}", run->path.string(), model.error().message));

    const Markup who =
        element("p", fmt::format("Creature {} of {}, seed {}, with a fitness of {}{}.",
                                 readable(static_cast<double>(champion.individual.id)), home->group->name, best->seed,
                                 readable(best->score()),
                                 best->standing.test_fitness ? fmt::format(", and {} in lives that it never saw",
                                                                           readable(*best->standing.test_fitness))
                                                             : ""));
    return descent_of(*run, champion.individual.id, home->colour, portraitist, portraits, exhibits)
        .map([&](const Markup& descent) {
            const Markup verdict =
                best->standing.is_flat
                    ? styled("p", "bad",
                             "Every creature had the same fitness, so this one is no better than any other.")
                    : audit_card(audit(*model, in_round(run->settings, {.population = champion.round.population,
                                                                        .champions = champion.round.champions})));
            return who + player_of(*model, champion, run->settings) + descent + verdict +
                   measures_card(champion, worlds_of(run->settings)) +
                   folded("Its genotype", element("pre", champion.individual.genotype));
        });
}

}  // namespace phasmid
