// The files of a run folder that are derived from its record.
#pragma once

#include "engine/run/audit.h"
#include "engine/run/record/folder.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// With its fitness, and the measures that Framsticks keeps in a gene pool.
[[nodiscard]] PoolEntry to_pool_entry(const Birth& birth);

/// Writes progress.csv, best.gen, any front.gen or map.gen, and summary.json anew.
/// `audit` is the champion's, if the run is finished.
[[nodiscard]] Status write_exports(RunFolder& run, const std::optional<Audit>& audit);

}  // namespace phasmid
