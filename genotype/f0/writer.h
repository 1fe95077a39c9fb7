#pragma once

#include <string>

#include "genotype/model.h"

namespace phasmid {

/// f0 with its `//0` line, leaving out defaults. Reading it gives the same model, to the last bit.
[[nodiscard]] std::string write_f0(const Model& model);

/// One line of that, without its line break.
[[nodiscard]] std::string line_of(Part part);
[[nodiscard]] std::string line_of(Joint joint);
[[nodiscard]] std::string line_of(Neuron neuron);
[[nodiscard]] std::string line_of(Connection connection);

}  // namespace phasmid
