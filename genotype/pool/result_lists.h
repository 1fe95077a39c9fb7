// Genotypes among the results of scripts: lists in JSON, and the records of the GECCO competition.
#pragma once

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// A list of genotypes or of objects that have one, alone or as a member of an object. Their other values become
/// fields. Absent if the text is not meant as that.
[[nodiscard]] std::optional<Result<GenePool>> read_json_list(std::string_view text, const std::string& file);

/// Lines of eight cells between tabs, of which the last is a genotype and may go on over more lines. Likewise.
[[nodiscard]] std::optional<GenePool> read_competition_results(std::string_view text, const std::string& file);

}  // namespace phasmid
