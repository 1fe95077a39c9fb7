#include "engine/report/ecosystem/ecosystems.h"

#include <algorithm>
#include <array>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/report/ecosystem/species_view.h"
#include "engine/report/page.h"
#include "engine/run/ecosystem_exports.h"
#include "engine/run/ecosystem_run.h"
#include "engine/settings/experiment.h"

namespace phasmid {
namespace {

constexpr std::size_t most_species_shown = 24;
constexpr std::size_t most_portraits = 4;
constexpr std::size_t most_points = 200;
constexpr unsigned other_species_colour = 0xC4C8CE;

struct CensusChart {
    std::string name;
    std::string title;
    std::string axis;
    std::vector<std::string_view> columns;
};

PlotAxis time_axis(const Ecosystem& ecosystem) {
    return {"Time (s)", {0, std::max(ecosystem.time(), 1.0)}, true};
}

/// A long run's censuses are averaged in equal groups.
std::vector<PlotPoint> census_curve(const EcosystemState& state, const CensusColumn& column) {
    const std::span<const Census> all = std::span{state.censuses}.subspan(
        std::min<std::size_t>(column.kind == CensusColumn::Kind::count ? 1 : 0, state.censuses.size()));
    const std::size_t group = all.size() / most_points + 1;
    std::vector<PlotPoint> points((all.size() + group - 1) / group);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto size = static_cast<double>(std::min(group, all.size() - i / group * group));
        points[i / group].x += all[i].time / size;
        points[i / group].y += all[i].*column.value / size;
    }
    return points;
}

Markup draw_census(const Ecosystem& ecosystem, const CensusChart& chart, Exhibits& exhibits) {
    Exhibit exhibit{chart.name, chart.title, "", {{"column", "time", "value"}}};
    PlotFrame frame{.x = time_axis(ecosystem), .y = {chart.axis, {0, 0}}};
    std::vector<std::vector<PlotPoint>> curves;
    for (const std::string_view name : chart.columns) {
        curves.push_back(
            census_curve(ecosystem.state, *std::ranges::find(census_columns(), name, &CensusColumn::name)));
        frame.legend.push_back({std::string{name}, species_colour(std::ssize(curves))});
        for (const PlotPoint point : curves.back()) {
            frame.y.scale.include(point.y);
            exhibit.data.push_back({std::string{name}, finite_cell(point.x), finite_cell(point.y)});
        }
    }
    Plot plot{frame};
    for (std::size_t i = 0; i < curves.size(); ++i) plot.line(curves[i], {frame.legend[i].colour, 1.6});
    return exhibits.chart(exhibit, plot);
}

Markup draw_censuses(const Ecosystem& ecosystem, const std::vector<CensusChart>& charts, Exhibits& exhibits) {
    Markup all;
    for (std::size_t i = 0; i + 1 < charts.size(); i += 2) {
        Markup pair = draw_census(ecosystem, charts[i], exhibits);
        pair += draw_census(ecosystem, charts[i + 1], exhibits);
        all += styled("div", "pair", pair);
    }
    return all;
}

Markup draw_population(const Ecosystem& ecosystem, const std::vector<SpeciesBranch>& tree, Exhibits& exhibits) {
    const std::vector<Census>& censuses = ecosystem.state.censuses;
    PlotFrame frame{.width = wide_plot, .x = time_axis(ecosystem), .y = {"Creatures", {0, 1}}};
    std::vector<const Census*> shown;
    std::vector<PlotPoint> top;
    for (std::size_t i = 0; i < censuses.size(); i += censuses.size() / (2 * most_points) + 1) {
        shown.push_back(&censuses[i]);
        top.push_back({censuses[i].time, censuses[i].alive});
        frame.y.scale.include(censuses[i].alive);
    }
    // From the top down, each band is painted over all that is below it.
    Plot plot{frame};
    const auto fill_under = [&](unsigned colour) {
        std::vector<PlotPoint> outline = top;
        if (!top.empty()) outline.insert(outline.end(), {{top.back().x, 0}, {0, 0}});
        plot.area(outline, {.colour = colour});
    };
    for (const SpeciesBranch& branch : tree) {
        fill_under(species_colour(branch.id));
        for (std::size_t i = 0; i < shown.size(); ++i) {
            const auto count = std::ranges::find(shown[i]->headcounts, branch.id, &Census::Headcount::species);
            if (count != shown[i]->headcounts.end()) top[i].y -= static_cast<double>(count->alive);
        }
    }
    fill_under(other_species_colour);
    return exhibits.chart({"population", "Population",
                           "Each colour is a species, as in the tree below. The smaller ones together are grey.",
                           species_table(ecosystem.state)},
                          plot);
}

Markup draw_species_tree(const Ecosystem& ecosystem, const std::vector<SpeciesBranch>& tree, Exhibits& exhibits) {
    const SpeciesList& all = ecosystem.state.species;
    Exhibit exhibit{
        "species",
        "Species tree",
        fmt::format("The {} of {} that had the most members. A thin line stands for those left out between them.",
                    tree.size(), all.size()),
        {{"species", "parent", "origin", "extinction", "born"}}};
    for (std::size_t i = 0; i < all.size(); ++i) {
        exhibit.data.push_back({std::to_string(i + 1), std::to_string(all[i].parent), number_cell(all[i].origin),
                                number_cell(all[i].extinction), std::to_string(all[i].born)});
    }
    PlotFrame frame{.width = wide_plot, .x = time_axis(ecosystem), .row_height = 16};
    for (const SpeciesBranch& branch : tree)
        frame.rows.push_back(fmt::format("{} ({} born)", branch.id, all[branch.id - 1].born));
    Plot plot{frame};
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const SpeciesBranch& branch = tree[i];
        const auto row = static_cast<double>(i);
        const double from = branch.parent_row < 0 ? row : branch.parent_row;
        plot.line(std::to_array<PlotPoint>({{branch.fork, from}, {branch.fork, row}, {branch.origin, row}}),
                  {other_species_colour, 1});
        plot.line(std::to_array<PlotPoint>({{branch.origin, row}, {branch.end, row}}), {species_colour(branch.id), 6});
    }
    return exhibits.chart(exhibit, plot);
}

Markup ledger_table(const Ecosystem& ecosystem, Exhibits& exhibits) {
    const Ledger& ledger = ecosystem.state.ledger;
    Exhibit exhibit{"ledger",
                    "Energy",
                    fmt::format("The books balance to {:.1e} of the income.", take_census(ecosystem).energy_error),
                    {{"line", "energy"}}};
    std::vector<Cells> rows;
    const auto add = [&](std::string_view name, double energy) {
        exhibit.data.push_back({std::string{name}, number_cell(energy)});
        rows.push_back(
            {name, readable(energy), fmt::format("{:.1f}%", 100 * energy / std::max(ledger.income(), 1e-9))});
    };
    for (const LedgerLine& line : ledger_lines) add(line.name, line.sign * ledger.*line.amount);
    add("held now", energy_in(ecosystem));
    return exhibits.table(exhibit, html_table("tnn", {"", "Energy", "Of the income"}, rows));
}

Markup draw_types(const LivingWorld& world, const Portraitist& portraitist) {
    const SpeciesList& all = world.ecosystem.state.species;
    std::vector<Census::Headcount> living = take_census(world.ecosystem).headcounts;
    std::ranges::stable_sort(living, std::greater{}, &Census::Headcount::alive);
    living.resize(std::min(living.size(), most_portraits));
    Markup figures;
    for (const auto& [id, alive] : living) {
        const Result<std::string> png = portraitist(all[id - 1].type->model, world.settings);
        const std::string caption = fmt::format("Species {}: {} alive", id, alive);
        if (png) figures += element("li", leaf("img", {{"src", data_url("image/png", *png)}, {"alt", ""}}) + caption);
    }
    return figures.source().empty() ? figures : styled("div", "card", styled("ol", "ancestors", figures));
}

Markup world_section(const LivingWorld& world, const Portraitist& portraitist, Exhibits& exhibits) {
    const Ecosystem& ecosystem = world.ecosystem;
    const std::vector<SpeciesBranch> tree = species_tree(ecosystem, most_species_shown);
    const std::string per_census = fmt::format("In {} s", readable(world.settings.ecosystem.census_interval));
    Markup section = element(
        "p", fmt::format("Seed {}: {} alive after {} s and {:.1f} generations.{}", world.settings.seed,
                         ecosystem.inhabitants.size(), readable(ecosystem.time()), generations_reached(ecosystem),
                         has_ended(ecosystem, world.settings.ecosystem) ? "" : " It is not finished."));
    section += draw_population(ecosystem, tree, exhibits);
    section += draw_species_tree(ecosystem, tree, exhibits);
    section += titled("The largest living species", draw_types(world, portraitist));
    section += titled(
        "Lives",
        draw_censuses(
            ecosystem,
            {{"deaths",
              "Births and deaths",
              per_census,
              {"births", "starved", "killed", "poisoned", "aged", "unstable"}},
             {"meals", "Meals and attacks", per_census, {"plant_meals", "poison_meals", "corpse_meals", "attacks"}}},
            exhibits));
    section += titled(
        "Traits",
        draw_censuses(
            ecosystem,
            {{"size", "Body and brain", "Mean", {"parts", "neurons", "length"}},
             {"pace", "Speed and hunger", "Mean", {"speed", "hunger"}},
             {"genes", "Genes of the body", "Mean", {"ingestion", "assimilation", "stamina", "birth_energy_factor"}},
             {"temperament", "Temperament", "Mean", {"fear", "aggression", "desire", "pack", "carnivory"}}},
            exhibits));
    section += ledger_table(ecosystem, exhibits);
    return section + folded("Settings", element("pre", write_experiment(world.settings)));
}

}  // namespace

Result<Report> make_ecosystems_report(std::span<const std::string> folders, const Portraitist& portraitist) {
    Exhibits exhibits;
    Markup main;
    Markup links;
    for (std::size_t i = 0; i < folders.size(); ++i) {
        Result<RunFolder> run = read_run(folders[i]);
        if (run && !run->settings.ecosystem.is_on())
            return fail(fmt::format("{} is a search, and cannot share a report with an ecosystem", folders[i]),
                        "make one report for each kind");
        const Result<LivingWorld> world = run ? world_of_run(*run) : pass_on(run);
        if (!world) return pass_on(world);
        const std::string id = fmt::format("world-{}", i + 1);
        const std::string name = decode_text(folders[i]);
        exhibits.prefix = folders.size() > 1 ? id + "-" : "";
        links += element("a", {{"href", "#" + id}}, name);
        main += element("section", {{"id", id}}, element("h2", name) + world_section(*world, portraitist, exhibits));
    }
    main += styled("p", "dim", fmt::format("Made by Phasmid {}.", version()));
    const std::string title = folders.size() > 1 ? counted(std::ssize(folders), "ecosystem") : "An ecosystem";
    const Markup header = element("header", element("div", styled("p", "brand", "Phasmid report") +
                                                               element("h1", title) + element("nav", links)));
    return Report{.html = html_page(title, header + element("main", main)), .files = std::move(exhibits.files)};
}

}  // namespace phasmid
