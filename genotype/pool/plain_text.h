// Genotypes in files that are not gene pools: one alone, one on each line, or a column of a table.
#pragma once

#include <optional>

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// One genotype, which may be wrapped over lines, or a list with one on each line.
[[nodiscard]] GenePool read_plain_genotypes(std::string_view text, const std::string& file);

/// Cells separated by commas, semicolons or tabs, under a heading that has a `genotype` column, or just one with that
/// word in its title. The other columns become fields. Absent if the text is not meant as a table.
[[nodiscard]] std::optional<Result<GenePool>> read_genotype_table(std::string_view text, const std::string& file);

/// A column's title as a gene pool's key.
[[nodiscard]] std::string key_for_title(std::string_view title);

}  // namespace phasmid
