#include "engine/ecosystem/species.h"

#include <algorithm>
#include <cmath>

namespace phasmid {
namespace {

constexpr int least_fossil_members = 10;

}  // namespace

Quarry& Species::quarry(SpeciesId id) {
    const auto at = std::ranges::lower_bound(quarries, id, {}, &Quarry::species);
    return at != quarries.end() && at->species == id ? *at : *quarries.insert(at, {id});
}

SpeciesId find_species(const SpeciesList& all, const Heredity& genes, SpeciesId parents, double threshold) {
    if (parents != 0 && genetic_distance(genes, *all[parents - 1].type) <= threshold) return parents;
    SpeciesId nearest = 0;
    for (SpeciesId id = 1; id <= std::ssize(all); ++id) {
        const Species& species = all[id - 1];
        // A child can only be near the closest relatives of its parent's species.
        const bool is_close = parents == 0 || species.parent == parents || id == all[parents - 1].parent;
        if (!species.type || !is_close) continue;
        if (const double distance = genetic_distance(genes, *species.type); distance <= threshold) {
            nearest = id;
            threshold = distance;
        }
    }
    return nearest;
}

SpeciesId join_species(SpeciesList& all, const Genes& genes, SpeciesId parents, double threshold, double time,
                       SpeciesId found) {
    SpeciesId id = found != 0 ? found : find_species(all, *genes, parents, threshold);
    if (id == 0) {
        all.push_back({.parent = parents, .origin = time, .type = genes});
        id = std::ssize(all);
    }
    ++all[id - 1].alive;
    ++all[id - 1].born;
    return id;
}

void leave_species(SpeciesList& all, SpeciesId id, double time) {
    Species& species = all[id - 1];
    if (--species.alive > 0) return;
    species.extinction = time;
    if (species.born >= least_fossil_members) species.fossil = species.type->genotype;
    species.type = nullptr;
}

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

}  // namespace phasmid
