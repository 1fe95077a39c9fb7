// Who takes part in a life, and where each starts.
#pragma once

#include "engine/sim/spawn.h"

namespace phasmid {

/// The creature, and then its opponents in that one of its lives, if there is a contest. They point into the settings.
[[nodiscard]] std::vector<Entrant> entrants_of(const Model& model, const SimulationSettings& settings, int repeat);

/// Puts them round the origin, facing it, with at least `contest.gap` between any two. The first of them takes the side
/// that the settings give it in that life.
void seat_entrants(std::span<Entrant> entrants, const ContestSettings& contest, int repeat, Rng rng);

/// Whether several start outside the ring of a sumo bout. If only one does, it is simply too large, and loses.
[[nodiscard]] bool overfill_ring(std::span<const Entrant> entrants, const ContestSettings& contest);

}  // namespace phasmid
