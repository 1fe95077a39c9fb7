#include "engine/report/ecosystem/species_view.h"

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

std::vector<SpeciesBranch> species_tree(const Ecosystem& ecosystem, std::size_t most) {
    const SpeciesList& all = ecosystem.state.species;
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
