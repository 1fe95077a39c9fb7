// The parts of an ecosystem's section in a report.
#pragma once

#include "engine/report/ecosystem/species_view.h"
#include "engine/report/page.h"

namespace phasmid {

inline constexpr unsigned other_species_colour = 0xC4C8CE;

using SpeciesTree = std::span<const SpeciesBranch>;

// Over time.

struct CensusChart {
    std::string name;
    std::string title;
    std::string axis;
    std::vector<std::string_view> columns;
};

/// Two by two.
[[nodiscard]] Markup draw_censuses(const Ecosystem& ecosystem, const std::vector<CensusChart>& charts,
                                   Exhibits& exhibits);
[[nodiscard]] Markup draw_population(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits);
[[nodiscard]] Markup draw_species_tree(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits);

// Niches.

[[nodiscard]] Markup draw_diets(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits);
[[nodiscard]] Markup draw_habitats(const Ecosystem& ecosystem, SpeciesTree tree, Exhibits& exhibits);
[[nodiscard]] Markup draw_map(const Ecosystem& ecosystem, Exhibits& exhibits);

}  // namespace phasmid
