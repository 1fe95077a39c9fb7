#pragma once

#include <initializer_list>
#include <string>

#include "engine/run/settings/settings.h"

namespace phasmid::test {

[[nodiscard]] Model grow(std::string_view genotype);

/// The defaults, with `KEY=VALUE` changes.
[[nodiscard]] Settings settings_with(std::initializer_list<std::string> assignments);

/// Four legs, each with a clock, a Bibites node and a muscle, and some receptors.
extern const std::string_view quadruped;

/// Every bit of the two is equal, apart from where in the text each piece came from.
[[nodiscard]] bool same_model(Model a, Model b);

}  // namespace phasmid::test
