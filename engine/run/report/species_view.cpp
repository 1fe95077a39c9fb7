#include "engine/run/report/species_view.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace phasmid {
namespace {

using Offshoots = std::multimap<SpeciesId, SpeciesBranch>;

/// The latest comes first, so that no two lines of the chart cross.
void add_branches(std::vector<SpeciesBranch>& rows, const Offshoots& offshoots, SpeciesId ancestor, int ancestor_row) {
    std::vector<SpeciesBranch> own;
    for (auto [at, end] = offshoots.equal_range(ancestor); at != end; ++at) own.push_back(at->second);
    std::ranges::stable_sort(own, std::greater{}, &SpeciesBranch::fork);
    for (SpeciesBranch& branch : own) {
        branch.parent_row = ancestor_row;
        rows.push_back(branch);
        add_branches(rows, offshoots, branch.id, static_cast<int>(rows.size()) - 1);
    }
}

}  // namespace

unsigned species_colour(SpeciesId id) {
    constexpr double golden_turn = 0.381966;
    const double hue = 6 * std::fmod(0.58 + golden_turn * static_cast<double>(id - 1), 1.0);
    // Sooner or later a hue comes round again, and then mostly in another shade.
    const double shade = id % 3 == 1 ? 1 : 0.72;
    const double tint = id % 3 == 0 ? 80 : 0;
    const auto channel = [&](double offset) {
        const double turn = std::fmod(hue + offset, 6.0);
        return static_cast<unsigned>(shade * (225 - 150 * std::clamp(std::min(turn, 4 - turn), 0.0, 1.0)) + tint);
    };
    return channel(5) << 16U | channel(3) << 8U | channel(1);
}

std::vector<SpeciesBranch> species_tree(const Ecosystem& ecosystem, std::size_t most) {
    const SpeciesList& all = ecosystem.annals.species;
    std::vector<SpeciesId> chosen(all.size());
    std::iota(chosen.begin(), chosen.end(), 1);
    std::ranges::stable_sort(chosen, std::greater{}, [&](SpeciesId id) { return all[id - 1].born; });
    chosen.resize(std::min(most, chosen.size()));
    std::ranges::sort(chosen);

    Offshoots offshoots;
    for (const SpeciesId id : chosen) {
        const Species* line = &all[id - 1];
        while (line->parent != 0 && !std::ranges::binary_search(chosen, line->parent)) line = &all[line->parent - 1];
        offshoots.emplace(line->parent, SpeciesBranch{.id = id,
                                                      .fork = line->origin,
                                                      .origin = all[id - 1].origin,
                                                      .end = all[id - 1].extinction.value_or(ecosystem.time())});
    }
    std::vector<SpeciesBranch> rows;
    add_branches(rows, offshoots, 0, -1);
    return rows;
}

}  // namespace phasmid
