// All the lives of one creature, at once.
#pragma once

#include "engine/trial/inspection.h"
#include "engine/trial/lives.h"

namespace phasmid::test {

[[nodiscard]] Inspection inspect(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed);
[[nodiscard]] Marks run_lives(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed);

}  // namespace phasmid::test
