#include "engine/report/archive_view.h"

#include <cmath>
#include <set>
#include <utility>

namespace phasmid {

std::vector<FrontPoint> front_points(const Archive& front, std::size_t other) {
    std::vector<FrontPoint> points;
    for (std::size_t i = 0; i < front.entries.size(); ++i) {
        const std::vector<double>& objectives = front.entries[i].child.individual.objectives;
        if (other < objectives.size()) points.push_back({objectives.front(), objectives[other], i});
    }
    return points;
}

void include_front(const Archive& front, std::size_t other, Scale& x, Scale& y) {
    for (const FrontPoint& point : front_points(front, other)) {
        x.include(point.x);
        y.include(point.y);
    }
}

double MapSide::edge(int cell) const {
    return std::lerp(scale.low, scale.high, static_cast<double>(cell) / cells);
}

MapView view_map(const Archive& archive) {
    const MapSettings& map = archive.map;
    const auto side = [&](std::size_t axis) {
        if (axis >= map.axes.size()) return MapSide{};
        return MapSide{map.axes[axis], {map.low[axis], map.high[axis]}, static_cast<int>(map.cells[axis])};
    };
    MapView view{side(0), side(1)};
    for (const std::int64_t cells : map.cells) view.cells *= static_cast<double>(cells);

    std::set<std::pair<int, int>> taken;
    for (std::size_t i = 0; i < archive.entries.size(); ++i) {
        const Archive::Entry& entry = archive.entries[i];
        if (entry.cell.empty()) continue;
        const MapTile tile{entry.cell[0], entry.cell.size() > 1 ? entry.cell[1] : 0, i};
        if (!taken.emplace(tile.column, tile.row).second) continue;
        view.tiles.push_back(tile);
        view.fitness.include(*entry.child.individual.fitness);
    }
    return view;
}

}  // namespace phasmid
