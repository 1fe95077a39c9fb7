// Species, by genetic distance. Each has a type, its first member, and holds those born near enough to that.
#pragma once

#include <optional>
#include <vector>

#include "engine/ecosystem/diet.h"
#include "engine/ecosystem/heredity.h"

namespace phasmid {

/// From 1, in order of origin. 0 is none.
using SpeciesId = std::int64_t;

/// What one species has got from another.
struct Quarry {
    SpeciesId species = 0;
    double energy = 0;  ///< Carrion counts too.
    std::int64_t kills = 0;
};

struct Species {
    SpeciesId parent = 0;  ///< The one that it split from.
    double origin = 0;     ///< In s.
    std::optional<double> extinction;
    std::int64_t alive = 0;
    std::int64_t born = 0;  ///< All the members that it has had.
    Genes type;             ///< Null once it is extinct.
    std::string fossil;     ///< Then, the genotype of its type, unless it had only a few members.
    Diet diet;
    std::vector<Quarry> quarries;  ///< In order of species.
    ByHabitat<double> dwelt{};     ///< The seconds that its members have spent in each.

    [[nodiscard]] Quarry& quarry(SpeciesId id);
};

/// Species n is at position n - 1.
using SpeciesList = std::vector<Species>;

/// A newcomer's: its parent's if it is near enough, else the nearest living one that is, else 0.
[[nodiscard]] SpeciesId find_species(const SpeciesList& all, const Heredity& genes, SpeciesId parents,
                                     double threshold);

/// Counts it in to that one, or to a new one. `found` is what `find_species` gave, if it has been asked.
[[nodiscard]] SpeciesId join_species(SpeciesList& all, const Genes& genes, SpeciesId parents, double threshold,
                                     double time, SpeciesId found = 0);

void leave_species(SpeciesList& all, SpeciesId id, double time);

/// As 0xRRGGBB, for the studio and reports alike. Consecutive species are far apart in hue.
[[nodiscard]] unsigned species_colour(SpeciesId id);

}  // namespace phasmid
