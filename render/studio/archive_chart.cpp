#include "render/studio/archive_chart.h"

#include <cmath>
#include <utility>

#include "base/format.h"
#include "engine/report/archive_view.h"
#include "render/studio/ui/chart.h"

namespace phasmid {
namespace {

std::optional<std::size_t> draw_front(const Archive& archive, const Area& area, std::int64_t staged, bool is_hovered) {
    const std::size_t other = archive.objectives.size() > 1 ? 1 : 0;
    Scale x;
    Scale y;
    include_front(archive, other, x, y);
    const Chart chart{area, x.rounded(4), y.rounded(4)};
    chart.draw_y_ticks();
    chart.draw_x_ticks();

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const std::vector<FrontPoint> points = front_points(archive, other);
    if (archive.objectives.size() == 2) {
        for (const FrontPoint& point : points) draw.PathLineTo(chart.at(point.x, point.y));
        draw.PathStroke(faded(theme::accent, 0.35F), 0, px(1));
    }
    const FrontPoint* closest = nullptr;
    float reach = px(24);
    for (const FrontPoint& point : points) {
        const ImVec2 at = chart.at(point.x, point.y);
        draw.AddCircleFilled(at, px(3), theme::accent, 12);
        if (archive.entries[point.entry].child.individual.id == staged)
            draw.AddCircle(at, px(6), theme::text, 20, px(2));
        const ImVec2 gap = at - ImGui::GetMousePos();
        if (is_hovered && std::hypot(gap.x, gap.y) < reach) {
            reach = std::hypot(gap.x, gap.y);
            closest = &point;
        }
    }
    if (closest == nullptr) return std::nullopt;
    draw.AddCircleFilled(chart.at(closest->x, closest->y), px(4.5F), theme::text, 16);
    return closest->entry;
}

std::optional<std::size_t> draw_map(const Archive& archive, const Area& area, std::int64_t staged, bool is_hovered) {
    const MapView view = view_map(archive);
    const Chart chart{area, view.x.scale, view.y.scale};
    if (archive.map.axes.size() > 1) chart.draw_y_ticks();
    chart.draw_x_ticks();

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    std::optional<std::size_t> pointed;
    std::vector<std::pair<ImVec2, ImVec2>> marked;
    for (const MapTile& tile : view.tiles) {
        const Individual& elite = archive.entries[tile.entry].child.individual;
        const ImVec2 corner = chart.at(view.x.edge(tile.column), view.y.edge(tile.row + 1));
        const ImVec2 end = chart.at(view.x.edge(tile.column + 1), view.y.edge(tile.row));
        draw.AddRectFilled(corner, end, ink(heat_colour(view.fitness.share(*elite.fitness))));
        if (is_hovered && ImGui::IsMouseHoveringRect(corner, end)) pointed = tile.entry;
        if (elite.id == staged || pointed == tile.entry) marked.emplace_back(corner, end);
    }
    for (const auto& [corner, end] : marked) {
        draw.AddRect(corner, end, theme::well, 0, 0, px(4));
        draw.AddRect(corner, end, theme::text, 0, 0, px(2));
    }
    return pointed;
}

std::string describe_entry(const Individual& creature, const std::vector<std::string>& names, bool is_map) {
    const std::vector<double>& values = is_map ? creature.features : creature.objectives;
    std::string text = fmt::format("Creature {}: click to put it on stage", creature.id);
    if (is_map) text += fmt::format("\nfitness: {:.4g}", *creature.fitness);
    for (std::size_t i = 0; i < names.size() && i < values.size(); ++i)
        text += fmt::format("\n{}: {:.4g}", names[i], values[i]);
    return text;
}

}  // namespace

std::optional<std::size_t> draw_archive_chart(const Archive& archive, std::int64_t staged, float height) {
    if (archive.entries.empty()) return std::nullopt;
    const bool is_map = archive.kind == ArchiveKind::map;
    const std::vector<std::string>& names = is_map ? archive.map.axes : archive.objectives;
    const Area area{ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height}};
    const bool is_clicked = ImGui::InvisibleButton("archive", area.size);
    const bool is_hovered = ImGui::IsItemHovered();
    ImGui::GetWindowDrawList()->AddRectFilled(area.corner, area.end(), theme::well, px(5));

    const float room = area.size.x - px(24);
    const std::string title = fmt::format("{} of {}", is_map ? "Map" : "Front", archive.entries.size());
    write_at(area.at(1, 0) + ImVec2{-px(12), px(6)}, title, theme::accent, Font::small, {1, 0});
    if (names.size() > 1)
        write_at(area.corner + ImVec2{px(12), px(6)}, fit(names[1], room - px(90), Font::small), theme::dim);
    write_at(area.end() - ImVec2{px(12), px(5)}, fit(names[0], room, Font::small), theme::dim, Font::small, {1, 1});

    const Area above_name{area.corner, area.size - ImVec2{0, px(16)}};
    const std::optional<std::size_t> pointed =
        (is_map ? draw_map : draw_front)(archive, above_name, staged, is_hovered);
    if (pointed) tooltip(describe_entry(archive.entries[*pointed].child.individual, names, is_map));
    return is_clicked ? pointed : std::nullopt;
}

}  // namespace phasmid
