// The properties of each kind of f0 line, in positional order. The reader and the writer share them.
#pragma once

#include <string>
#include <vector>

#include "genotype/f0/property_list.h"
#include "genotype/model.h"

namespace phasmid {

inline constexpr Interval weight_range{-999999, 999999};

/// The properties of Framsticks' solid shapes. They are read, so that the rest keep their positions, but not kept.
struct SolidShape {
    int shape = 0;
    Vec3 radii{1};
    double hollowness = 0;
};

/// Positions in a joint's list.
inline constexpr std::size_t joint_dx = 5;
inline constexpr PropertySet joint_offset{0b111U << joint_dx};

[[nodiscard]] std::vector<Property> properties_of(Model& model);
[[nodiscard]] std::vector<Property> properties_of(Part& part, SolidShape& solid);
[[nodiscard]] std::vector<Property> properties_of(Joint& joint, SolidShape& solid);
[[nodiscard]] std::vector<Property> properties_of(Neuron& neuron, std::string& description);
[[nodiscard]] std::vector<Property> properties_of(Connection& connection);

/// The list in the `d` of a neuron whose class is known.
[[nodiscard]] std::vector<Property> parameters_of(Neuron& neuron);

}  // namespace phasmid
