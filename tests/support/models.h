#pragma once

#include <initializer_list>
#include <string>

#include "engine/settings/settings.h"
#include "fuzz/properties.h"

namespace phasmid::test {

[[nodiscard]] Model grow(std::string_view genotype);

/// The defaults, but with one step size and the mean of any repeats; and then `KEY=VALUE` changes.
[[nodiscard]] Settings settings_with(std::initializer_list<std::string> assignments);

/// An experiment file, whatever notes it gives.
[[nodiscard]] Status load_file(Settings& settings, const std::string& name);

/// Four legs, each with a clock, a Bibites node and a muscle, and some receptors.
extern const std::string_view quadruped;

using fuzz::same_model;

}  // namespace phasmid::test
