// Genotypes in files that are not gene pools: one alone, one on each line, or a column of a table.
#pragma once

#include <optional>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// One genotype, which may be wrapped over lines, or a list with one on each line.
[[nodiscard]] GenePool read_plain_genotypes(std::string_view text, const std::string& file);

/// Cells separated by commas, semicolons or tabs, under a heading that has a `genotype` column. The other columns
/// become fields. Absent if the text is no such table.
[[nodiscard]] std::optional<GenePool> read_genotype_table(std::string_view text, const std::string& file);

}  // namespace phasmid
