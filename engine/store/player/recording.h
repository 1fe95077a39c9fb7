// A life as the data that player.js draws. That file describes its fields.
#pragma once

#include "engine/trial/trial.h"

namespace phasmid {

struct Recording {
    std::string json;
    Measures measures;
    std::string ending;  ///< As `trace_life` gives it.
};

[[nodiscard]] Result<Recording> record_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed);

}  // namespace phasmid
