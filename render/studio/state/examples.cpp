#include "render/studio/state/examples.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "engine/run/settings/experiment.h"
#include "engine/run/shipped.h"

namespace phasmid {
namespace {

// The shipped files are ours, and tests read them all, so a fault in one is not the user's to hear about.

Specimen to_specimen(PoolEntry entry) {
    const Field* experiment = entry.object.find("experiment");
    Settings settings = experiment != nullptr ? shipped_experiment(experiment->value) : Settings{};
    if (const Field* changes = entry.object.find("settings")) {
        for (const std::string_view line : split(trim(changes->value), '\n'))
            settings = SettingLayers{.assignments = {std::string{line}}}.applied_to(settings).value();
    }
    std::string name{entry.name()};
    return {std::move(entry), std::move(name), std::make_shared<const Settings>(std::move(settings))};
}

}  // namespace

std::vector<ExampleGroup> load_examples() {
    constexpr auto sources = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"Evolved champions", "champions.gen"},
        {"The founder of worlds", "founder.gen"},
        {"Bodies", "examples/bodies.gen"},
        {"Muscles", "examples/muscles.gen"},
        {"Receptors", "examples/receptors.gen"},
        {"Bibites nodes", "examples/nodes.gen"},
        {"Minds and temperaments", "examples/wills.gen"},
    });
    std::vector<ExampleGroup> groups;
    for (const auto& [title, path] : sources) {
        groups.push_back({std::string{title}});
        GenePool pool = read_gene_pool(shipped_text(path), "").value();
        for (PoolEntry& entry : pool.entries) groups.back().specimens.push_back(to_specimen(std::move(entry)));
    }
    return groups;
}

Settings shipped_experiment(std::string_view name) {
    Settings settings;
    return read_experiment(settings, shipped_text(fmt::format("{}.toml", name)), "")
        .map([&] { return settings; })
        .value();
}

}  // namespace phasmid
