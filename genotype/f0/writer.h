#pragma once

#include <string>

#include "genotype/model.h"

namespace phasmid {

/// f0 with its `//0` line, leaving out defaults. Reading it gives the same model, to the last bit.
[[nodiscard]] std::string write_f0(const Model& model);

}  // namespace phasmid
