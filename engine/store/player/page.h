// One self-contained page that plays a recorded life. Reports and notebooks hold the same page in a frame.
#pragma once

#include "engine/sim/settings.h"
#include "genotype/pool/credit.h"

namespace phasmid {

/// The life that `trace_life` gives. A long one, or one of many parts, is recorded at every few steps.
[[nodiscard]] Result<std::string> write_life_page(const Model& model, const Credit& credit, std::string_view genotype,
                                                  const SimulationSettings& settings, std::uint64_t seed,
                                                  std::vector<Diagnostic>& notes);

/// For a Content-Security-Policy that lets the player's script run, and no other.
[[nodiscard]] std::string player_script_source();

}  // namespace phasmid
