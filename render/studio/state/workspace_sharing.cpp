// The workspace's commands for giving a creature to others, and taking one from them.
#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "engine/run/ecosystem_exports.h"
#include "engine/run/input_actions.h"
#include "engine/settings/entry_settings.h"
#include "engine/store/output.h"
#include "engine/trial/seating.h"
#include "render/studio/state/recorder.h"
#include "render/studio/state/workspace.h"

namespace phasmid {
namespace {

/// A link opens unasked, so what it holds must not keep the window waiting.
Status check_link(const Model& model, const SimulationSettings& world) {
    struct Limit {
        std::string_view what;
        double count;
        int most;
    };
    const auto size = [](const auto& list) { return static_cast<double>(list.size()); };
    double parts = size(model.parts);
    double neurons = size(model.brain.neurons) + size(model.brain.connections) / 4;
    for (const Entrant& entrant : world.contest.is_on() ? entrants_of(model, world, 0) : std::vector<Entrant>{}) {
        parts += entrant.model == &model ? 0 : size(entrant.model->parts);
        neurons += entrant.model == &model ? 0 : size(entrant.model->brain.neurons);
    }
    for (const auto& [what, count, most] :
         {Limit{"parts", parts, 200},
          {"joints", size(model.joints), 400},
          {"neurons", neurons, 2000},
          {"objects", static_cast<double>(world.object_count()), 100},
          {"balls of food", static_cast<double>(world.food.count), 1000},
          {"seconds to settle", world.trial.settle, 20},
          {"physics steps in a step", static_cast<double>(world.physics.substeps), 16},
          {"passes of the solver",
           static_cast<double>(std::max(world.physics.block_iterations, world.physics.stock_iterations)), 50},
          {"thoughts in a step", world.brain.speed, 10}}) {
        if (count > most) return fail(fmt::format("a link may have at most {} {}", most, what), "send it as a file");
    }
    return {};
}

Result<Input> read_link(std::string_view text) {
    const Result<GenePool> pool = read_gene_pool(decode_text(text), "the link");
    if (!pool) return pass_on(pool);
    if (pool->format == 0 || pool->entries.size() != 1) return fail("this link does not hold one creature");
    const PoolEntry& entry = pool->entries.front();
    const Result<Settings> own = settings_of(entry);
    if (!own) return pass_on(own);
    const Input input = make_input(entry, std::make_shared<const Settings>(*own));
    return input.grow().and_then([&](const Model& model) { return check_link(model, own->simulation); }).map([&] {
        return input;
    });
}

}  // namespace

void Workspace::export_life(std::string_view format) {
    const Inhabitant* chosen = shows_world() ? ecosystem_view.selected() : nullptr;
    if (shows_world() && chosen == nullptr) return tell("Select the creature whose life is to be exported.");
    const PoolEntry entry = chosen != nullptr ? entry_of(*chosen) : document.to_entry();
    const Input input =
        make_input(entry, std::make_shared<const Settings>(shows_world() ? ecosystem_view.settings() : settings));
    const std::string file = free_name(format == "gltf" ? "glb" : format);
    std::vector<Diagnostic> notes;
    const Status status = input.grow()
                              .and_then([&](const Model& model) { return convert_input(input, model, format, notes); })
                              .and_then([&](const std::string& bytes) { return save_output(file, bytes); });
    if (check(status)) tell("Saved " + file);
    for (const Diagnostic& note : notes) tell(note.message);
}

std::string Workspace::own_pool() const {
    const PoolEntry entry = document.to_entry();
    return write_gene_pool({&entry, 1});
}

void Workspace::take_link(std::string_view pool) {
    const Result<Input> input = read_link(pool);
    if (!check(input)) return;
    if (document.is_modified()) {
        library.add(*input);
        tab = Tab::gallery;
        tell("The link's creature is in the Gallery, as you have unsaved work.");
    } else if (show(*input)) {
        tab = Tab::genotype;
    }
}

}  // namespace phasmid
