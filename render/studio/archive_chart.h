#pragma once

#include <cstdint>
#include <optional>

#include "engine/store/archive.h"

namespace phasmid {

/// A run's Pareto front or map of elites, with a mark on the creature `staged`. Nothing if the run has neither.
/// Returns the entry that has just been clicked.
std::optional<std::size_t> draw_archive_chart(const Archive& archive, std::int64_t staged, float height);

}  // namespace phasmid
