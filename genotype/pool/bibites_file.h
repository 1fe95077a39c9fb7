// A file of The Bibites as a gene pool, so that every command that reads genotypes reads it.
#pragma once

#include <string>
#include <string_view>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// JSON, a zip such as a world save, or anything in a file named .bb8.
[[nodiscard]] bool is_bibites_file(std::string_view text, const std::string& file);

/// One entry, whose genotype is the brain in f0.
[[nodiscard]] Result<GenePool> read_bibites_file(std::string_view text, const std::string& file);

}  // namespace phasmid
