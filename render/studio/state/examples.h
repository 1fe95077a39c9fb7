// The creatures of the Examples menu, from experiments/examples and experiments/champions.gen.
#pragma once

#include <string>
#include <vector>

#include "engine/run/inputs.h"
#include "engine/settings/experiment.h"
#include "engine/settings/shipped.h"

namespace phasmid {

struct ExampleGroup {
    std::string title;
    std::vector<Input> inputs;
};

/// The very first is what the studio opens on.
[[nodiscard]] std::vector<ExampleGroup> load_examples();

}  // namespace phasmid
