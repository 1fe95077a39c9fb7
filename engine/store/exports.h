// The files of a run folder that are derived from its record.
#pragma once

#include "base/json.h"
#include "engine/score/audit.h"
#include "engine/store/folder.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// With its fitness, and the measures that Framsticks keeps in a gene pool.
[[nodiscard]] PoolEntry to_pool_entry(const ScoredChild& child, const Credit& credit);

/// Each carries the settings of its round.
[[nodiscard]] std::vector<PoolEntry> to_pool_entries(std::span<const ScoredChild> children, const Settings& run);

/// In each entry of a run's best.gen, the `num` of its champion, which need not have the highest fitness.
inline constexpr std::string_view champion_field = "run_champion";

/// `champions` begin with the present one.
[[nodiscard]] std::vector<PoolEntry> to_champion_entries(std::span<const ScoredChild> champions, const Settings& run);

/// What is known of a run's champion once the run is finished.
struct Conclusion {
    std::optional<Audit> audit;
    std::optional<double> test_fitness;  ///< Its mean in layouts that neither bred nor chose it.
    bool is_flat = false;  ///< All creatures had the same fitness, so the champion means nothing and is not audited.
};

/// Writes progress.csv, best.gen, any earlier.gen, second.gen, front.gen or map.gen, and summary.json anew.
[[nodiscard]] Status write_exports(RunFolder& run, const std::optional<Conclusion>& conclusion);
/// Writes all but summary.json, if progress.csv or best.gen is missing.
[[nodiscard]] Status restore_exports(RunFolder& run);

/// The fields that start the summary.json of a search and of an ecosystem.
void set_run_identity(JsonObject& summary, const Settings& settings, const Epoch& epoch);

}  // namespace phasmid
