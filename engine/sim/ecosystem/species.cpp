#include "engine/sim/ecosystem/species.h"

namespace phasmid {
namespace {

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

}  // namespace

SpeciesId join_species(SpeciesList& all, const Genes& genes, SpeciesId parents, double threshold, double time) {
    SpeciesId id = find_species(all, *genes, parents, threshold);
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
    species.type = nullptr;
}

}  // namespace phasmid
