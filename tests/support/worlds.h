// Small ecosystems, set up by hand.
#pragma once

#include "engine/store/ecosystem_file.h"

namespace phasmid::test {

/// With no food, no costs and no breeding, unless the `KEY=VALUE` changes bring them. A stick holds 1000, and is born
/// with 500.
[[nodiscard]] Ecosystem bare_world(std::initializer_list<std::string> changes = {});

/// A shipped experiment, with `KEY=VALUE` changes.
[[nodiscard]] LivingWorld shipped_world(const std::string& file, std::initializer_list<std::string> changes = {});

/// An empty text leaves that layer out.
[[nodiscard]] Genes genes_of(std::string_view genotype, const std::string& temperament = "",
                             const std::string& mind = "");

/// The shipped body that can be steered.
[[nodiscard]] std::string founder_genotype();

void live(Ecosystem& ecosystem, double seconds);

}  // namespace phasmid::test
