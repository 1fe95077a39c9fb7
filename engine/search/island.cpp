#include "engine/search/island.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

/// Builds that differ by this many metres in one of `island_features` are told apart.
constexpr std::array build_widths{1.25, 0.42, 0.83};

constexpr double mean_parent_rank = 2.5;
constexpr double pace_rank = 8;
constexpr double island_size = 32;
constexpr double least_gain = 0.01;
constexpr double build_scale = 1;

std::array<double, 3> build_of(const Individual& individual) {
    std::array<double, 3> build{};
    for (std::size_t i = 0; i < std::min(build.size(), individual.features.size()); ++i)
        build[i] = std::floor(individual.features[i] / build_widths[i] / build_scale);
    return build;
}

}  // namespace

void Island::receive(const Individual& child) {
    ++age;
    ++stall;
    if (!child.fitness) return;
    if (members.empty() || *child.fitness > mark + least_gain * std::abs(mark)) {
        mark = *child.fitness;
        stall = 0;
    }
    if (const auto rival = std::ranges::find(members, build_of(child), build_of); rival != members.end()) {
        // An equal takes over, so that changes which do nothing yet can add up to one that does.
        if (*child.fitness < *rival->fitness) return;
        members.erase(rival);
    }
    members.insert(std::ranges::upper_bound(members, child, is_fitter), child);
    if (members.size() > island_size) members.pop_back();
}

const Individual& Island::pick_parent(Rng& rng) const {
    return members[static_cast<std::size_t>(-mean_parent_rank * math::log(1 - rng.uniform())) % members.size()];
}

std::vector<double> Island::pace() const {
    return members.size() > pace_rank ? members[pace_rank].splits : std::vector<double>{};
}

}  // namespace phasmid
