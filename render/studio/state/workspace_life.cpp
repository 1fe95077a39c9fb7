// The workspace's commands for a living world.
#include "base/format.h"
#include "engine/run/ecosystem_exports.h"
#include "engine/settings/experiment.h"
#include "engine/store/output.h"
#include "genotype/variation/variation.h"
#include "render/studio/state/editing/file_names.h"
#include "render/studio/state/workspace.h"

namespace phasmid {

void Workspace::found_chosen_world() {
    Settings world = laboratory.settings;
    if (laboratory.starts_from_editor) {
        // A creature with no layer at all could do nothing, so it is given the usual ones.
        const PoolEntry entry = document.to_entry();
        const auto layer = [&](std::string_view name, const char* usual) {
            const Field* own = entry.object.find(name);
            return std::vector<std::string>{own != nullptr ? own->value : has_layers(entry) ? "none" : usual};
        };
        world.start = {document.editor.text()};
        world.credit = document.credit();
        if (const Model* model = document.current_model())
            world.variation.limits = widened_for(*model, world.variation.limits);
        world.ecosystem.minds = layer("mind", "starter");
        world.ecosystem.temperaments = layer("temperament", "default");
    }
    enter_world(ecosystem_view.found(world, laboratory.name));
    laboratory.use_up_seed();
}

void Workspace::ask_to_replace_world(const std::string& newcomer, std::function<void()> action) {
    if (!ecosystem_view.is_unsaved()) return action();
    question = {fmt::format("Replace the living world by {}? It is not saved, but will be kept under File > Recover.",
                            newcomer),
                "Replace it", std::move(action)};
}

void Workspace::load_world(const std::string& path) {
    const bool is_replacing = ecosystem_view.is_unsaved();
    const Status status = ecosystem_view.load(path, layers_);
    if (status && is_replacing) tell("Your unsaved world is kept, under File > Recover.");
    enter_world(status);
}

void Workspace::found_world(const std::string& shipped_name) {
    Settings world = shipped_experiment(shipped_name);
    world.seed = fresh_seed();
    enter_world(ecosystem_view.found(world, shipped_name));
}

void Workspace::enter_world(const Status& status) {
    if (!check(status)) return;
    tab = Tab::life;
    trainer.cancel();
}

void Workspace::save_world() {
    const std::string file = free_name("world");
    if (check(ecosystem_view.save(file))) tell("Saved " + file);
}

void Workspace::save_world_experiment() {
    const std::string file = free_name("toml");
    if (check(save_output(file, write_experiment(ecosystem_view.present_settings())))) tell("Saved " + file);
}

void Workspace::replay_world() {
    ask_to_replace_world("its replay", [this] {
        enter_world(ecosystem_view.found(ecosystem_view.present_settings(), ecosystem_view.name()));
    });
}

void Workspace::click_in_world(ThingId thing, std::optional<Vec2> ground) {
    PoolEntry entry = document.to_entry();
    entry.object.set("name", document.credit().name);
    const Settings drill = drill_at(ecosystem_view.ecosystem(), ground.value_or(Vec2{0}));
    const Result<Genes> genes =
        ecosystem_view.tool == Tool::drop && ground ? read_genes(entry, drill.variation.f1_rules) : fail("");
    if (!genes || trainer.is_busy() || can_steer((*genes)->model, drill)) {
        check(ecosystem_view.click(thing, ground, entry));
        return;
    }
    ecosystem_view.tool = Tool::select;
    question = {
        "This creature does not go where it wants to, so it would find food only by luck. Evolve its brain for "
        "a minute first?",
        "Train it",
        [=, this] { check(trainer.start({entry, *ground}, drill, laboratory.runs_folder, laboratory.threads)); },
        "Drop it as it is", [=, this] { check(ecosystem_view.drop(*ground, entry)); }};
}

void Workspace::follow_training(double seconds) {
    const Result<std::optional<Trainer::Pupil>> pupil = trainer.update(seconds);
    if (!check(pupil) || !*pupil || !check(ecosystem_view.drop((*pupil)->place, (*pupil)->entry))) return;
    tell(can_steer(ecosystem_view.selected()->genes->model, drill_at(ecosystem_view.ecosystem(), (*pupil)->place))
             ? "It has learnt to steer, and is in the world."
             : "It is in the world, but a minute was not enough: it still cannot steer.");
}

void Workspace::take_from_world() {
    const PoolEntry entry = entry_of(*ecosystem_view.selected());
    if (show({entry, std::string{entry.name()}, std::make_shared<const Settings>(ecosystem_view.settings())}))
        tab = Tab::genotype;
}

}  // namespace phasmid
