// What a file of creatures shows of where it was made, and so of the physics and the rules of growth that they need.
#pragma once

#include "engine/settings/settings.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid {

struct Provenance {
    bool is_from_framsticks = false;  ///< Or from framspy: it bears their fields.
    bool is_classic = false;          ///< Phasmid wrote it, or a genotype is written as only those before 2023 were.

    auto operator<=>(const Provenance&) const = default;
};

[[nodiscard]] Provenance provenance_of(const GenePool& pool);

/// For an entry that has no settings of its own.
void use_rules_for(Provenance provenance, Settings& settings);

/// Absent unless the rules are a guess, and the others would grow another body.
[[nodiscard]] std::optional<Diagnostic> note_guessed_rules(std::string_view genotype, const Settings& settings);

}  // namespace phasmid
