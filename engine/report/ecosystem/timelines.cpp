// An ecosystem's charts over time.
#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "base/format.h"
#include "engine/report/ecosystem/sections.h"
#include "engine/run/ecosystem_exports.h"
#include "genotype/genotype.h"

namespace phasmid {
namespace {

constexpr std::size_t most_points = 200;

PlotAxis time_axis(const Ecosystem& ecosystem) {
    return {"Time (s)", {0, std::max(ecosystem.time(), 1.0)}, true};
}

/// A long run's censuses are averaged in equal groups.
std::vector<PlotPoint> census_curve(std::span<const Census> all, const CensusColumn& column) {
    if (column.kind == CensusColumn::Kind::count && !all.empty()) all = all.subspan(1);
    const std::size_t group = all.size() / most_points + 1;
    std::vector<PlotPoint> points((all.size() + group - 1) / group);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto size = static_cast<double>(std::min(group, all.size() - i / group * group));
        points[i / group].x += all[i].time / size;
        points[i / group].y += reading_of(all[i], column) / size;
    }
    std::erase_if(points, [](const PlotPoint& point) { return std::isnan(point.y); });
    return points;
}

void mark_changes(const Ecosystem& ecosystem, Plot& plot, double top) {
    for (const DialMark& change : dial_marks(ecosystem.rules, ecosystem.time())) {
        constexpr unsigned ink = 0x24292E;
        plot.line(std::to_array<PlotPoint>({{change.time, 0}, {change.time, top}}), {ink, 1, 0.6});
        plot.dot({change.time, top}, {ink, 3.5}, change.label);
    }
}

Markup draw_census(const Ecosystem& ecosystem, const CensusChart& chart, Exhibits& exhibits) {
    Exhibit exhibit{chart.name, chart.title, "", {{"column", "time", "value"}}};
    PlotFrame frame{.x = time_axis(ecosystem), .y = {chart.axis, {0, 0}}};
    std::vector<std::pair<std::vector<PlotPoint>, Pen>> curves;
    const auto add_curve = [&](const std::string& name, std::vector<PlotPoint> points, const Pen& pen) {
        for (const PlotPoint point : points) {
            frame.y.scale.include(point.y);
            exhibit.data.push_back({name, finite_cell(point.x), finite_cell(point.y)});
        }
        curves.emplace_back(std::move(points), pen);
    };
    for (const std::string_view name : chart.columns) {
        const CensusColumn& column = *std::ranges::find(census_columns(), name, &CensusColumn::name);
        const unsigned colour = species_colour(std::ssize(frame.legend) + 1);
        frame.legend.push_back({std::string{name}, colour});
        add_curve(std::string{name}, census_curve(ecosystem.state.censuses, column), {colour, 1.6});
        if (column.kind != CensusColumn::Kind::gene || ecosystem.state.control_censuses.empty()) continue;
        add_curve(fmt::format("control {}", name), census_curve(ecosystem.state.control_censuses, column),
                  {colour, 1.6, 0.3});
        exhibit.caption = "The pale lines are the control, in which births and deaths fall at random.";
    }
    Plot plot{frame};
    for (const auto& [points, pen] : curves) plot.line(points, pen);
    mark_changes(ecosystem, plot, frame.y.scale.high);
    return exhibits.chart(exhibit, plot);
}

/// From above, with its head to the right. All have one scale, unless they would not fit.
std::vector<PlotPoint> sketch_of(const Model& model, double row_height) {
    constexpr double pixels_per_metre = 8;
    Vec3 low{unbounded};
    Vec3 high{-unbounded};
    for (const Part& part : model.parts) {
        low = glm::min(low, part.position);
        high = glm::max(high, part.position);
    }
    const double scale =
        std::min({pixels_per_metre, row_height / (high.y - low.y + 0.1), 2 * row_height / (high.x - low.x + 0.1)});
    std::vector<PlotPoint> ends;
    for (const Joint& joint : model.joints) {
        for (const int part : {joint.part1, joint.part2}) {
            const Vec3& at = model.parts[part].position;
            ends.push_back({10 + scale * (at.x - low.x), scale * (at.y - (low.y + high.y) / 2)});
        }
    }
    return ends;
}

}  // namespace

Markup draw_censuses(const Ecosystem& ecosystem, const std::vector<CensusChart>& charts, Exhibits& exhibits) {
    Markup all;
    for (std::size_t i = 0; i + 1 < charts.size(); i += 2) {
        Markup pair = draw_census(ecosystem, charts[i], exhibits);
        pair += draw_census(ecosystem, charts[i + 1], exhibits);
        all += styled("div", "pair", pair);
    }
    return all;
}

Markup draw_population(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits) {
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
    mark_changes(ecosystem, plot, frame.y.scale.high);
    return exhibits.chart({"population", "Population",
                           "Each colour is a species, as in the tree below. The smaller ones together are grey.",
                           species_table(ecosystem.state)},
                          plot);
}

Markup draw_species_tree(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits) {
    const SpeciesList& all = ecosystem.state.species;
    Exhibit exhibit{
        "species",
        "Species tree",
        fmt::format("The {} of {} that had the most members, each with the body of its first, from above. A thin line "
                    "stands for those left out between them.",
                    tree.size(), all.size()),
        {{"species", "parent", "origin", "extinction", "born"}}};
    for (std::size_t i = 0; i < all.size(); ++i) {
        exhibit.data.push_back({std::to_string(i + 1), std::to_string(all[i].parent), number_cell(all[i].origin),
                                number_cell(all[i].extinction), std::to_string(all[i].born)});
    }
    PlotFrame frame{.width = wide_plot, .x = time_axis(ecosystem), .row_height = 42};
    frame.x.scale.high *= 1.12;  // For the bodies of the living.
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
        const Species& species = all[branch.id - 1];
        const Result<Model> model =
            parse_genotype(species.type ? species.type->genotype : species.fossil, ecosystem.rules.variation.f1_rules);
        if (model) plot.strokes({branch.end, row}, sketch_of(*model, frame.row_height), {species_colour(branch.id), 2});
    }
    return exhibits.chart(exhibit, plot);
}

}  // namespace phasmid
