// The two minds that come with Phasmid. Stored minds are written as differences from these, so a change to either is
// a change of format.
#pragma once

#include <memory>

#include "neuro/mind/genes.h"

namespace phasmid {

/// Small and quick: it eats, sleeps, obeys verbs and learns.
[[nodiscard]] const std::shared_ptr<const MindGenome>& starter_mind();

/// The starter with larger lobes, a regulator lobe, and instincts that come with age.
[[nodiscard]] const std::shared_ptr<const MindGenome>& full_mind();

}  // namespace phasmid
