#include "render/studio/state/examples.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "engine/settings/finding.h"
#include "engine/settings/shipped.h"

namespace phasmid {

std::vector<ExampleGroup> load_examples() {
    constexpr auto sources = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"Evolved champions", "champions.gen"},
        {"Templates", "examples/templates.gen"},
        {"The founder of worlds", "founder.gen"},
        {"Bodies", "examples/bodies.gen"},
        {"Muscles", "examples/muscles.gen"},
        {"Receptors", "examples/receptors.gen"},
        {"Bibites nodes", "examples/nodes.gen"},
        {"Minds and temperaments", "examples/wills.gen"},
    });
    std::vector<ExampleGroup> groups;
    for (const auto& [title, path] : sources) {
        // The shipped files are ours, and tests read them all, so a fault in one is not the user's to hear about.
        const std::string file = find_shipped(path).value().path;
        groups.push_back({std::string{title}, load_inputs({&file, 1}, {}).value().inputs});
    }
    return groups;
}

}  // namespace phasmid
