// Species, by genetic distance. Each has a type, its first member, and holds those born near enough to that.
#pragma once

#include <optional>
#include <vector>

#include "engine/ecosystem/heredity.h"

namespace phasmid {

/// From 1, in order of origin. 0 is none.
using SpeciesId = std::int64_t;

struct Species {
    SpeciesId parent = 0;  ///< The one that it split from.
    double origin = 0;     ///< In s.
    std::optional<double> extinction;
    std::int64_t alive = 0;
    std::int64_t born = 0;  ///< All the members that it has had.
    Genes type;             ///< Null once it is extinct.
};

/// Species n is at position n - 1.
using SpeciesList = std::vector<Species>;

/// Counts a newcomer in: to its parent's species if it is near enough, else to the nearest living one that is, else to
/// a new one.
[[nodiscard]] SpeciesId join_species(SpeciesList& all, const Genes& genes, SpeciesId parents, double threshold,
                                     double time);

void leave_species(SpeciesList& all, SpeciesId id, double time);

/// As 0xRRGGBB, for the studio and reports alike. Consecutive species are far apart in hue.
[[nodiscard]] unsigned species_colour(SpeciesId id);

}  // namespace phasmid
