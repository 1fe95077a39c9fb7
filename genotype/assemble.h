// The last step of reading any format.
#pragma once

#include "genotype/model.h"

namespace phasmid {

/// Places the parts, checks that they form one body, and warns of neurons that cannot work.
/// Every index in `model` must already be in range.
[[nodiscard]] Result<Model> assemble(Model model);

}  // namespace phasmid
