// Gene pools of format 1, in which the fields `experiment` and `settings` gave a shipped experiment and lines of
// `KEY=VALUE`.
#pragma once

#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// Gives each such entry its settings.
void upgrade_pool(GenePool& pool);

}  // namespace phasmid
