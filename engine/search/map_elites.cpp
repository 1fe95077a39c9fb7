#include "engine/search/map_elites.h"

#include <algorithm>
#include <set>

namespace phasmid {

std::vector<int> cell_of(const Individual& individual, const MapSettings& map) {
    std::vector<int> cell;
    for (std::size_t axis = 0; axis < std::min(map.axes.size(), individual.features.size()); ++axis) {
        const auto cells = static_cast<double>(map.cells[axis]);
        const double place = cells * (individual.features[axis] - map.low[axis]) / (map.high[axis] - map.low[axis]);
        cell.push_back(static_cast<int>(std::clamp(place, 0.0, cells - 1)));
    }
    return cell;
}

void MapElites::tell(std::span<const Individual> children, Rng /*rng*/) {
    add_members(children);
    std::ranges::sort(population(), is_fitter);
    std::set<std::vector<int>> taken;
    std::vector<Individual> elites;
    for (Individual& one : population()) {
        if (!one.features.empty() && taken.insert(cell_of(one, settings().map)).second)
            elites.push_back(std::move(one));
    }
    population() = std::move(elites);
}

}  // namespace phasmid
