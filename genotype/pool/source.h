// Wherever users name genotypes, they may give either the genotype itself or a file.
#pragma once

#include <string>
#include <string_view>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// Going by the text alone: outside its brackets, no genotype without a prefix has a dot or a slash.
[[nodiscard]] bool looks_like_path(std::string_view text);

/// Reads the file if there is one of that name, or if the text looks like a path; otherwise it is one genotype.
[[nodiscard]] Result<GenePool> read_source(const std::string& genotype_or_path);

}  // namespace phasmid
