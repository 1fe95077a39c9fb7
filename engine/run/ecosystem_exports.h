// The files of an ecosystem's run folder that are derived from its record.
#pragma once

#include "base/csv.h"
#include "engine/ecosystem/ecosystem.h"
#include "engine/store/folder.h"

namespace phasmid {

/// A row for each census.
[[nodiscard]] Table census_table(const EcosystemState& state);
/// The same for the control, with only its genes.
[[nodiscard]] Table control_table(const EcosystemState& state);
/// A row for each species at each census at which it was alive.
[[nodiscard]] Table species_table(const EcosystemState& state);

[[nodiscard]] PoolEntry entry_of(const Inhabitant& inhabitant);
/// Those with the most children first, and among them those that have eaten most.
[[nodiscard]] std::vector<PoolEntry> living_entries(const Ecosystem& ecosystem);

/// Writes progress.csv, species.csv, founders.gen, best.gen, the control's two files and summary.json anew.
[[nodiscard]] Status write_world_exports(RunFolder& run, const Ecosystem& ecosystem, double seconds);

}  // namespace phasmid
