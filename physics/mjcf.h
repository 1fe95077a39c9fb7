// A body in MuJoCo's XML format, with the same links, masses, joints and contact points.
#pragma once

#include <string>
#include <vector>

#include "physics/layout.h"

namespace phasmid {

/// The name of the MuJoCo joint, and of its position actuator, that stand for a muscle: "bend3", "rotate0".
[[nodiscard]] std::string mjcf_name(int joint, Axis axis);

/// On flat, dry ground. What the settings have beyond that is named in `notes`. Fails if the model has no body.
[[nodiscard]] Result<std::string> write_mjcf(const Model& model, std::string_view name, const WorldSettings& world,
                                             const PhysicsSettings& physics, std::vector<Diagnostic>& notes);

}  // namespace phasmid
