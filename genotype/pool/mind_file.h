// A mind with no body as a gene pool, so that every command that reads genotypes reads it. It is given one stick.
#pragma once

#include <string>
#include <string_view>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// A mind's text. Its errors are found with the entry's.
[[nodiscard]] GenePool read_mind_file(std::string_view text, const std::string& file);

/// A genome of Creatures, from bytes that have not been decoded as text.
[[nodiscard]] Result<GenePool> read_creatures_file(std::string_view bytes, const std::string& file);

}  // namespace phasmid
