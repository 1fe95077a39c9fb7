// The creatures of the Examples menu, from experiments/examples and experiments/champions.gen.
#pragma once

#include <string>
#include <vector>

#include "engine/run/inputs.h"
#include "engine/settings/shipped.h"

namespace phasmid {

struct ExampleGroup {
    std::string title;
    std::vector<Input> inputs;
};

/// The very first is what the studio opens on.
[[nodiscard]] std::vector<ExampleGroup> load_examples();

[[nodiscard]] Settings shipped_experiment(std::string_view name);

}  // namespace phasmid
