// Watching a creature's lives for signs that the physics is being cheated.
#pragma once

#include <stop_token>

#include "engine/trial/errands.h"

namespace phasmid {

struct Inspection {
    double joint_gap = 0;    ///< The widest of a rigid joint, in m.
    double penetration = 0;  ///< The deepest that a part went into the ground or an object, in m.
    /// In J, summed over each quarter of a second in which the body and any objects gained more than its muscles gave
    /// it.
    double energy_gained = 0;
    double work = 0;  ///< Of the muscles, braking included.
};

/// Once the errands are done, it gives what they found. The model and the worlds must outlast them. Worlds under
/// `springs` are passed over.
[[nodiscard]] std::function<Inspection()> plan_inspection(const Model& model,
                                                          std::span<const SimulationSettings> worlds,
                                                          std::uint64_t seed, const std::stop_token& stop,
                                                          Errands& errands);

}  // namespace phasmid
