#include "engine/search/map_elites.h"

#include <algorithm>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "engine/search/algorithms.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

/// MAP-Elites (Mouret and Clune, 2015): the best creature in each cell of a grid of features. A parent wins a
/// tournament among the elites, which biases the search towards quality; a tournament of 1 is the original.
class MapElites final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().batch; }
};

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

Status check_map(const SearchSettings& settings) {
    const MapSettings& map = settings.map;
    const std::size_t axes = map.axes.size();
    if (map.low.size() != axes || map.high.size() != axes || map.cells.size() != axes) {
        return fail(fmt::format("`map.axes` has {}, so `map.low`, `map.high` and `map.cells` must each have {}",
                                counted(std::ssize(map.axes), "formula"), counted(std::ssize(map.axes), "number")),
                    fmt::format("they have {}, {} and {}", map.low.size(), map.high.size(), map.cells.size()));
    }
    for (std::size_t axis = 0; axis < axes; ++axis) {
        if (map.low[axis] >= map.high[axis])
            return fail(fmt::format("`map.low` must be less than `map.high` for the axis \"{}\"", map.axes[axis]));
    }
    return {};
}

}  // namespace

std::vector<int> cell_of(const Individual& individual, const MapSettings& map) {
    std::vector<int> cell;
    for (std::size_t axis = 0; axis < std::min(map.axes.size(), individual.features.size()); ++axis) {
        const auto cells = static_cast<double>(map.cells[axis]);
        const double place = cells * (individual.features[axis] - map.low[axis]) / (map.high[axis] - map.low[axis]);
        cell.push_back(static_cast<int>(std::clamp(place, 0.0, cells - 1)));
    }
    return cell;
}

Algorithm map_elites_algorithm() {
    return {.name = "map-elites",
            .keys = {"population", "batch", "tournament", "extra_mutations", "map"},
            .archive = ArchiveKind::map,
            .needs = [](const SearchSettings& settings) { return SearchNeeds{.features = settings.map.axes}; },
            .check = check_map,
            .make = construct_search<MapElites>};
}

}  // namespace phasmid
