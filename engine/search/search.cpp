#include "engine/search/search.h"

#include <algorithm>
#include <tuple>

namespace phasmid {

std::strong_ordering Round::operator<=>(const Round& other) const {
    const auto order = std::tie(stage, layout, population) <=> std::tie(other.stage, other.layout, other.population);
    if (std::is_neq(order)) return order;
    const auto by_id = [](const Individual& a, const Individual& b) { return a.id <=> b.id; };
    const std::span<const Individual> own = opponents();
    const std::span<const Individual> others = other.opponents();
    return std::lexicographical_compare_three_way(own.begin(), own.end(), others.begin(), others.end(), by_id);
}

}  // namespace phasmid
