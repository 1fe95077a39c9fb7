#include "engine/search/rivals.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

bool is_same_build(std::span<const double> features, std::span<const double> others) {
    return std::ranges::equal(features, others, [](double x, double y) { return std::floor(x) == std::floor(y); });
}

std::span<const double> Rivals::pace_for(std::span<const double> features) const {
    const auto holder =
        std::ranges::find_if(holders, [&](const Rival& rival) { return is_same_build(rival.features, features); });
    return holder != holders.end() ? holder->splits : entry;
}

}  // namespace phasmid
