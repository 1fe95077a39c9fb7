// All that a creature inherits: a genotype, and perhaps a mind and a temperament.
#pragma once

#include <memory>

#include "base/random.h"
#include "engine/ecosystem/settings.h"
#include "genotype/pool/credit.h"

namespace phasmid {

struct Heredity {
    std::string genotype;
    Model model;  ///< It holds the mind and the temperament.
    Credit credit;
};

/// Never changed, so that clones and species can share it.
using Genes = std::shared_ptr<const Heredity>;

/// A mind or a temperament.
[[nodiscard]] bool has_layers(const PoolEntry& entry);

/// Fails for a genotype that is invalid or has no body.
[[nodiscard]] Result<Genes> read_genes(const PoolEntry& entry, const F1Rules& rules);
[[nodiscard]] PoolEntry entry_of(const Heredity& genes, std::string name);

/// A child has the layers that `parent` has. `mate` may be null. `factor` is on all rates of mutation.
[[nodiscard]] Genes inherit(const Heredity& parent, const Heredity* mate, const EcosystemSetup& rules, Rng& rng,
                            double factor = 1);

/// The share of the genotype's text that differs, plus the distances of the minds, of the temperaments and of the
/// guts, each from 0 to 1. A layer that only one has counts as 1.
[[nodiscard]] double genetic_distance(const Heredity& a, const Heredity& b);

}  // namespace phasmid
