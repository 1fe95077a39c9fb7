#include "render/studio/life/population_charts.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/format.h"
#include "engine/report/ecosystem/species_view.h"
#include "render/studio/ui/chart.h"

namespace phasmid {
namespace {

constexpr std::size_t most_branches = 16;

Chart begin_time_chart(const Ecosystem& ecosystem, std::string_view title, const Scale& up, float height) {
    const Area area = reserve({ImGui::GetContentRegionAvail().x, px(height)});
    ImGui::GetWindowDrawList()->AddRectFilled(area.corner, area.end(), theme::well, px(5));
    write_at(area.corner + ImVec2{px(10), px(7)}, title, theme::dim);
    const Chart chart{area, {0, std::max(ecosystem.time(), 30.0)}, up};
    chart.draw_x_ticks();
    return chart;
}

/// A line at each turn of a dial. Under the pointer it says which.
void mark_changes(const Ecosystem& ecosystem, const Chart& chart) {
    for (const DialMark& change : dial_marks(ecosystem.rules, ecosystem.time())) {
        const ImVec2 top = chart.at(change.time, chart.y.high);
        const ImVec2 foot = chart.at(change.time, chart.y.low);
        ImGui::GetWindowDrawList()->AddLine(top, foot, theme::text);
        ImGui::GetWindowDrawList()->AddCircleFilled(top, px(3), theme::text);
        if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(top - ImVec2{px(4), px(4)}, foot + ImVec2{px(4), 0}))
            tooltip(change.label);
    }
}

/// No more than one for each two pixels.
std::size_t stride_for(const std::vector<Census>& censuses, const Chart& chart) {
    return static_cast<std::size_t>(static_cast<float>(2 * censuses.size()) / std::max(chart.plot.size.x, 1.0F)) + 1;
}

void draw_headcounts(const Ecosystem& ecosystem) {
    const std::vector<Census>& censuses = ecosystem.state.censuses;
    Scale up{0, 1};
    for (const Census& census : censuses) up.include(census.alive);
    const Chart chart = begin_time_chart(ecosystem, "Creatures, by species, over the seconds", up.rounded(3), 150);
    chart.draw_y_ticks();
    const std::size_t stride = stride_for(censuses, chart);
    for (std::size_t i = 0; i < censuses.size(); i += stride) {
        const double until = i + stride < censuses.size() ? censuses[i + stride].time : ecosystem.time();
        double below = 0;
        for (const auto& [species, alive] : censuses[i].headcounts) {
            const double top = below + static_cast<double>(alive);
            ImGui::GetWindowDrawList()->AddRectFilled(chart.at(censuses[i].time, top), chart.at(until, below),
                                                      ink(species_colour(species)));
            below = top;
        }
    }
    mark_changes(ecosystem, chart);
}

void draw_branches(EcosystemView& ecosystem_view) {
    const Ecosystem& ecosystem = ecosystem_view.ecosystem();
    const std::vector<SpeciesBranch> tree = species_tree(ecosystem, most_branches);
    const auto rows = static_cast<double>(std::max<std::size_t>(tree.size(), 4));
    const Chart chart = begin_time_chart(
        ecosystem,
        fmt::format("The tree of the largest species: {} of {}", tree.size(), ecosystem.state.species.size()),
        {0, rows}, 190);
    mark_changes(ecosystem, chart);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto height_of = [&](double row) { return rows - row - 0.5; };
    for (int row = 0; row < std::ssize(tree); ++row) {
        const SpeciesBranch& branch = tree[row];
        const ImVec2 from = chart.at(branch.origin, height_of(row));
        const ImVec2 to = chart.at(branch.end, height_of(row));
        const ImVec2 elbow = chart.at(branch.fork, height_of(row));
        if (branch.parent_row >= 0)
            list.AddLine(chart.at(branch.fork, height_of(branch.parent_row)), elbow, theme::dim);
        list.AddLine(elbow, from, theme::dim);
        const ImVec2 half{px(1), px(2.5)};
        list.AddRectFilled(from - half, to + half, ink(species_colour(branch.id)), px(2));
        if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(from - half * 1.4F, to + half * 1.4F)) continue;
        const Species& species = ecosystem.state.species[branch.id - 1];
        tooltip(fmt::format("Species {}: {} alive, of {} born", branch.id, species.alive, species.born));
        for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
            if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && inhabitant.life.species == branch.id)
                ecosystem_view.select(inhabitant.life.id);
        }
    }
}

void draw_column(const Ecosystem& ecosystem, int& chosen) {
    const std::span<const CensusColumn> columns = census_columns();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::BeginCombo("##column", std::string{columns[chosen].name}.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int i = 1; i < std::ssize(columns); ++i) {
            if (ImGui::Selectable(std::string{columns[i].name}.c_str(), i == chosen)) chosen = i;
        }
        ImGui::EndCombo();
    }
    const CensusColumn& column = columns[chosen];
    const std::vector<Census>& censuses = ecosystem.state.censuses;
    Scale up{0, 0};
    for (const Census& census : censuses) up.include(census.*column.value);
    const Chart chart = begin_time_chart(
        ecosystem, fit(column.help, ImGui::GetContentRegionAvail().x - px(20), Font::small), up.rounded(3), 140);
    chart.draw_y_ticks();
    std::vector<ImVec2> points;
    for (std::size_t i = 0; i < censuses.size(); i += stride_for(censuses, chart)) {
        const double value = reading_of(censuses[i], column);
        if (!std::isnan(value)) points.push_back(chart.at(censuses[i].time, value));
    }
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), theme::accent, 0, px(1.5));
    mark_changes(ecosystem, chart);
}

}  // namespace

void draw_population_charts(EcosystemView& ecosystem_view, int& column) {
    draw_headcounts(ecosystem_view.ecosystem());
    draw_branches(ecosystem_view);
    draw_column(ecosystem_view.ecosystem(), column);
}

}  // namespace phasmid
