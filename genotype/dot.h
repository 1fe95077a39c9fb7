#pragma once

#include <string>
#include <string_view>

#include "genotype/model.h"

namespace phasmid {

/// The brain as a Graphviz graph, with each node's parameters and stimulation range.
[[nodiscard]] std::string write_dot(const Brain& brain, std::string_view name, double cap);

}  // namespace phasmid
