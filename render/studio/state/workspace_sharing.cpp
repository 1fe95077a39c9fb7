// The workspace's commands for giving a creature to others, and taking one from them.
#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "engine/run/ecosystem_exports.h"
#include "engine/run/input_actions.h"
#include "engine/settings/entry_settings.h"
#include "engine/store/output.h"
#include "render/studio/state/editing/file_names.h"
#include "render/studio/state/workspace.h"

namespace phasmid {
namespace {

/// A link opens unasked, so what it holds must not keep the window waiting, or the workers busy.
Status check_link(const Model& model, std::span<const SimulationSettings> worlds) {
    struct Limit {
        std::string_view what;
        double count;
        int most;
    };
    const auto size = [](const auto& list) { return static_cast<double>(list.size()); };
    for (const SimulationSettings& world : worlds) {
        // As if all in a contest were as large as the largest.
        double parts = 0;
        double neurons = 0;
        std::vector<const Model*> models{&model};
        for (const ContestSettings::Opponent& opponent : world.contest.opponents)
            models.push_back(opponent.model.get());
        for (const Model* one : models) {
            const double copies = world.contest.is_on() ? world.contest.creatures : 1;
            parts = std::max({parts, copies * size(one->parts), copies * size(one->joints)});
            neurons = std::max({neurons, copies * size(one->brain.neurons), copies * size(one->brain.connections) / 4});
        }
        const PhysicsSettings& physics = world.physics;
        const double passes =
            physics.solver == Solver::stock ? 10.0 * physics.stock_iterations : physics.block_iterations;
        const double step = (parts + world.object_count()) * physics.substeps * passes + neurons * world.brain.speed;
        for (const auto& [what, count, most] :
             {Limit{"parts", parts, 200},
              {"neurons", neurons, 2000},
              {"objects", static_cast<double>(world.object_count()), 100},
              {"balls of food", world.food.count + size(world.food.places), 1000},
              {"seconds to settle", world.trial.settle, 20},
              {"seconds in all its lives", world.trial.duration * world.lives() * size(worlds), 2000},
              {"for its parts times its substeps times the solver's passes", step, 6000}}) {
            if (count > most)
                return fail(fmt::format("a link may have at most {} {}", most, what), "send it as a file");
        }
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
    Input input = make_input(entry, std::make_shared<const Settings>(*own));
    return input.grow().and_then([&](const Model& model) { return check_link(model, worlds_of(*own)); }).map([&] {
        return std::move(input);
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
    // The address forgets it, so it is kept where it can be found again.
    Drafts kept{document.drafts().folder()};
    check(kept.keep(input->entry));
    kept.shelve();
    if (document.is_modified()) {
        library.add(*input);
        tab = Tab::gallery;
        tell("The link's creature is in the Gallery, as you have unsaved work.");
    } else if (show(*input)) {
        tab = Tab::genotype;
    }
}

}  // namespace phasmid
