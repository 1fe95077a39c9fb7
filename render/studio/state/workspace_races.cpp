// The workspace's commands for races and bouts.
#include "base/format.h"
#include "engine/run/tournament.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/experiment.h"
#include "engine/store/output.h"
#include "render/studio/state/editing/file_names.h"
#include "render/studio/state/winners.h"
#include "render/studio/state/workspace.h"

namespace phasmid {
namespace {

/// Each is rehearsed while the window waits.
constexpr std::size_t most_runners = 100;

}  // namespace

std::vector<Input> Workspace::chosen_inputs() {
    std::vector<Input> inputs;
    for (const int index : library.order()) {
        if (library.items()[index].is_chosen) inputs.push_back(library.items()[index].input);
    }
    return inputs;
}

void Workspace::race(std::span<const Input> runners) {
    if (runners.size() > most_runners)
        return report({.message = fmt::format("a race has at most {} lanes", most_runners)});
    std::vector<Replay> replays;
    std::vector<std::string> authors;
    for (const Input& runner : runners) {
        Result<Model> model = runner.grow();
        if (model && model->parts.empty()) model = fail(runner.name + " has no body to race with");
        if (!check(model) || !check(check_trial(runner.settings->simulation))) continue;
        SimulationSettings world = runner.settings->simulation;
        world.trial.duration = race_time;
        world.trial.until_death = false;
        replays.emplace_back(runner.name, std::make_shared<const Model>(std::move(*model)), world,
                             runner.settings->seed);
        authors.push_back(author_in_race(runner));
    }
    if (replays.size() < 2) return report({.message = "a race needs at least two runners"});
    follows_champion = builder.is_on = false;
    stage.follows = stage.is_playing = true;
    stage.start_race(std::move(replays), authors);
}

void Workspace::race_chosen() {
    race(chosen_inputs());
}

void Workspace::race_own() {
    std::vector<Input> runners = chosen_inputs();
    if (runners.empty()) {
        const auto is_wet = [](const Settings& own) { return own.simulation.world.water_level.has_value(); };
        std::ranges::copy_if(templates(), std::back_inserter(runners),
                             [&](const Input& one) { return is_wet(*one.settings) == is_wet(settings); });
    }
    runners.insert(runners.begin(), {document.to_entry(), document.name(), std::make_shared<const Settings>(settings)});
    race(runners);
}

void Workspace::race_folder(const std::filesystem::path& folder) {
    const std::vector<std::string> paths = entries_in(folder);
    if (paths.size() < 2 || paths.size() > most_runners) {
        return report({.message = fmt::format("a race takes from 2 to {} .gen files or runs, and {} has {}",
                                              most_runners, folder.string(), paths.size())});
    }
    recent_files.note(folder);
    for (Library::Item& item : library.items()) item.is_chosen = false;
    for (const std::string& path : paths) {
        Result<LoadedInputs> loaded = load_inputs({&path, 1}, layers_);
        if (!check(loaded)) return;
        for (const Diagnostic& error : loaded->errors) report(error);
        if (loaded->inputs.empty()) continue;
        library.add(winner_of(std::move(loaded->inputs)));
        library.items().back().is_chosen = true;
    }
    tab = Tab::gallery;
    race_chosen();
}

void Workspace::save_race_table() {
    const std::string file = free_name("csv");
    if (check(save_output(file, write_csv(stage.race().table())))) tell("Saved " + file);
}

void Workspace::stage_bout() {
    std::vector<Input> pair = chosen_inputs();
    if (pair.size() != 2 || !check(grow_players(pair))) return;
    std::vector<Diagnostic> notes;
    Result<Settings> contest = contest_for(pair, {}, notes);
    const Result<std::string> opponent = opponents_assignment(std::span{pair}.last(1), notes);
    if (!check(contest) || !check(opponent) || !check(apply_assignment(*contest, *opponent))) return;
    for (const Diagnostic& note : notes) tell(note.message);
    Input& host = pair.front();
    contest->variation.f1_rules = host.settings->variation.f1_rules;
    contest->simulation.contest.side = host.settings->simulation.contest.side;
    SettingsLabel{*contest}.move_in(host.entry);
    host.settings = std::make_shared<const Settings>(std::move(*contest));
    if (show(host)) stage.is_playing = true;
}

}  // namespace phasmid
