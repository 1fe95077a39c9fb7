// One life as an animated .glb file, for Blender or a web viewer.
#pragma once

#include "engine/sim/settings.h"
#include "genotype/model.h"

namespace phasmid {

/// The life that `trace_life` gives, with a key frame at every step. Its nodes are `part N`, `stick N`, `ball N`,
/// `box N`, `ramp N` and `ground`.
[[nodiscard]] Result<std::string> write_life_glb(const Model& model, const std::string& name,
                                                 const SimulationSettings& settings, std::uint64_t seed,
                                                 std::vector<Diagnostic>& notes);

}  // namespace phasmid
