#include "render/studio/state/workspace.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "engine/ecosystem/heredity.h"
#include "engine/run/ecosystem_run.h"
#include "engine/settings/entry_settings.h"
#include "engine/settings/experiment.h"
#include "engine/store/folder.h"
#include "genotype/variation/variation.h"
#include "render/studio/state/editing/file_names.h"
#include "render/studio/state/editing/syntax.h"
#include "render/studio/state/winners.h"

namespace phasmid {
namespace {

constexpr double draft_interval = 0.3;
constexpr double champion_turn = 5;  // Seconds on stage before a better one may take its place.
constexpr std::size_t first_scoped = 3;

}  // namespace

Workspace::Workspace(const std::filesystem::path& drafts_folder, SettingLayers layers)
    : document(drafts_folder),
      recent_files(drafts_folder / "recent"),
      ecosystem_view(drafts_folder),
      layers_(std::move(layers)),
      rng_(fresh_seed()) {
    laboratory.choose(shipped_experiment_names().front());
    if (!layers_.experiments.empty()) load_experiment_file(layers_.experiments.back());
    laboratory.settings = layers_.applied_to(laboratory.settings).value_or(laboratory.settings);
    laboratory.fixes_seed = layers_.seed.has_value();
    settings = layers_.applied_to({}).value_or(Settings{});
    if (laboratory.settings.ecosystem.is_on()) found_chosen_world();
}

void Workspace::greet() {
    if (const auto draft = document.drafts().left_open(); draft && document.recover(*draft)) {
        after_recovering();
        tell("This is the genotype that you left unsaved.");
        return;
    }
    Input champion = examples.front().inputs.front();
    champion.settings =
        std::make_shared<const Settings>(layers_.applied_to(*champion.settings).value_or(*champion.settings));
    show(champion);
}

void Workspace::open(const std::vector<std::string>& arguments) {
    std::vector<std::string> creatures;
    for (const std::string& argument : arguments) {
        if (holds_world(argument) || is_settings_file(argument)) recent_files.note(argument);
        if (holds_world(argument)) {
            load_world(argument);
        } else if (arguments.size() == 1 && !is_run_folder(argument) && !entries_in(argument).empty()) {
            return race_folder(argument);
        } else if (!is_settings_file(argument)) {
            creatures.push_back(argument);
        } else if (load_experiment_file(argument)) {
            tab = Tab::evolve;
            if (!laboratory.settings.ecosystem.is_on()) continue;
            laboratory.starts_from_editor = false;
            start_evolution();
        }
    }
    Result<LoadedInputs> loaded = load_inputs(creatures, layers_);
    if (!check(loaded)) return;
    for (const Diagnostic& error : loaded->errors) report(error);
    if (!loaded->warnings.empty()) tell(summarize(loaded->warnings.front()));
    open(creatures, std::move(loaded->inputs), std::nullopt);
}

void Workspace::open(const std::vector<std::string>& arguments, std::vector<Input> inputs,
                     const std::optional<Input>& first) {
    if (arguments.size() == 1) recent_files.note(arguments.front());
    if (arguments.size() == 1 && holds_world(arguments.front()) && !first) return load_world(arguments.front());
    const bool is_one_run =
        arguments.size() == 1 && !holds_world(arguments.front()) && is_run_folder(arguments.front());
    if (Result<RunWatch> watch = is_one_run ? RunWatch::open(arguments.front()) : fail("")) {
        laboratory.watch = std::move(*watch);

        shelved_champions_.clear();
        take_in_champions();
        champion_index = std::max<std::size_t>(shelved_champions_.size(), 1) - 1;
        if (!inputs.empty()) show(first.value_or(inputs.front()));
        follows_champion = !first;
        if (!first && !shelved_champions_.empty()) staged_id = laboratory.watch->view().champions.back().individual.id;
        tab = Tab::evolve;
        return;
    }
    if (inputs.empty()) return;

    const bool has_company = arguments.size() > 1 || !library.items().empty();
    const bool is_alone = inputs.size() == 1 && tab != Tab::gallery;
    const std::size_t count = inputs.size();
    if (has_company && !first) inputs = keep_winners(std::move(inputs));
    if (inputs.size() < count)
        tell("Of each run's champions only the last is shown. Open a file alone to see them all.");
    show(first.value_or(inputs.front()), arguments.size() == 1 ? arguments.front() : "");
    tab = is_alone || first ? Tab::genotype : Tab::gallery;
    if (is_alone) return;
    for (Input& input : inputs) library.add(std::move(input));
}

bool Workspace::show(const Input& input, const std::filesystem::path& file) {
    if (!put_text_away()) return false;
    const bool is_nameless = input.entry.name().empty() && input.entry.object.file.empty();
    document.use_rules(input.settings->variation.f1_rules);
    document.load(input.entry, is_nameless ? std::string{untitled} : input.name, file);
    settings = *input.settings;
    after_loading();
    return true;
}

void Workspace::show_from_run(const ScoredChild& birth) {
    if (show(laboratory.watch->view().input(birth))) staged_id = birth.individual.id;
}

void Workspace::show_champion(std::size_t index) {
    const RunView& view = laboratory.watch->view();
    show_from_run(view.champions[index]);
    champion_index = index;
    follows_champion = index + 1 == view.champions.size() && !document.is_modified();
    since_champion_ = 0;
}

void Workspace::recover(const std::filesystem::path& draft) {
    if (put_text_away() && check(document.recover(draft))) after_recovering();
    tab = Tab::genotype;
}

void Workspace::restage(bool reframe) {
    const std::shared_ptr<const Model>& model = document.model();
    std::optional<Replay> replay;
    const Replay* old = reframe ? nullptr : stage.soloist();
    const bool keeps_front = model && old != nullptr && old->model().parts.size() == model->parts.size();
    if (model) {
        replay.emplace(document.name(), model, settings.simulation, settings.seed,
                       keeps_front ? std::optional{old->figure().front} : std::nullopt);
    }
    // An edit that leaves the neurons in their places leaves them held.
    if (replay && old != nullptr && old->model().brain.neurons.size() == model->brain.neurons.size()) {
        for (const auto& [neuron, value] : old->holds()) replay->hold(neuron, value);
    }
    if (const Status status = check_trial(settings.simulation); !status) report(status.error());
    document.move_to(settings, true);
    has_nursery_moved_ = true;
    stage.present(std::move(replay), reframe);
    senses.start({document.to_entry(), {}, std::make_shared<const Settings>(settings)}, document.current_model());
}

void Workspace::revise_foreign(void (*change)(Settings&)) {
    change(settings);
    library.revise_foreign(change);
    restage(true);
}

void Workspace::select(Piece piece) {
    // The text may have changed since the piece was pointed at.
    const Model* shown = document.model().get();
    const std::size_t count = shown == nullptr                   ? 0
                              : piece.kind == Piece::Kind::part  ? shown->parts.size()
                              : piece.kind == Piece::Kind::joint ? shown->joints.size()
                                                                 : shown->brain.neurons.size();
    selected = std::cmp_less(piece.index, count) ? piece : Piece{};
    if (!document.error() && selected.kind != Piece::Kind::none) document.editor.select(span_of(*shown, selected));
}

void Workspace::follow_cursor() {
    if (const Model* model = document.current_model()) selected = piece_at(*model, document.editor.cursor());
}

Status Workspace::save_document(const std::filesystem::path& path) {
    return document.save(path).map([&] {
        std::string_view lost;
        if (document.has_own_world() || document.has_own_name() || !document.author().empty())
            lost = ". Only a .gen file keeps its name and its world too.";
        if (has_layers(document.to_entry())) lost = ". Only a .gen file keeps its mind, temperament and world too.";
        tell(fmt::format("Saved in {}{}", path.string(), is_pool_file(path) ? "" : lost));
        recent_files.note(path);
    });
}

void Workspace::mutate() {
    const Result<Offspring> child = phasmid::mutate(document.editor.text(), 1, settings.variation, rng_);
    if (!check(child)) return;
    document.editor.replace_all(child->genotype);
    tell("Mutation: " + child->operators);
}

void Workspace::breed() {
    if (document.error()) return;
    nursery.breed(document.to_entry(), settings, rng_);
    has_nursery_moved_ = false;
}

void Workspace::start_evolution() {
    if (laboratory.settings.ecosystem.is_on()) {
        const std::string newcomer =
            laboratory.starts_from_editor ? fmt::format("one that {} founds", document.name()) : laboratory.name;
        return ask_to_replace_world(newcomer, [this] { found_chosen_world(); });
    }

    tab = Tab::evolve;
    const Document* start = laboratory.starts_from_editor ? &document : nullptr;
    if (check(laboratory.start(start))) follow_new_run(start);
}

void Workspace::evolve_brain() {
    if (check(laboratory.evolve_brain(document, settings, layers_))) follow_new_run(&document);
}

void Workspace::follow_new_run(const Document* start) {
    if (start != nullptr && has_layers(start->to_entry()))
        tell("A search evolves the genotype alone. Minds and temperaments evolve in an ecosystem.");
    tab = Tab::evolve;
    builder.is_on = false;
    shelved_champions_.clear();
    champion_index = -1;
    staged_id = 0;
    follows_champion = true;
    since_champion_ = champion_turn;
}

void Workspace::evolve_from_stage() {
    laboratory.starts_from_editor = true;
    if (!laboratory.settings.ecosystem.is_on()) laboratory.move_to(settings, document.name());
    start_evolution();
}

void Workspace::toggle_evolution() {
    if (shows_world()) {
        ecosystem_view.is_playing = !ecosystem_view.is_playing;
    } else if (laboratory.evolver.is_running()) {
        laboratory.evolver.pause();
    } else if (laboratory.watch && !laboratory.has_finished()) {
        check(laboratory.resume());
    } else {
        start_evolution();
    }
}

void Workspace::take_in_edit() {
    document.use_rules(settings.variation.f1_rules);
    if (!document.refresh()) return;
    follows_champion = false;
    if (const Model* model = document.current_model()) {
        std::erase_if(scoped, [&](int neuron) { return neuron >= std::ssize(model->brain.neurons); });
        follow_cursor();
        restage();
    }
}

void Workspace::follow_run() {
    check(laboratory.evolver.poll());
    for (const Diagnostic& warning : laboratory.evolver.take_warnings()) report(warning);
    if (laboratory.watch && laboratory.watch->poll()) take_in_champions();
}

void Workspace::update(double seconds) {
    take_in_edit();
    since_draft_ += seconds;
    if (since_draft_ >= draft_interval) {
        since_draft_ = 0;
        check(document.keep_draft());
    }

    follow_run();
    since_champion_ += seconds;
    const bool is_outdone = laboratory.watch && !laboratory.watch->view().champions.empty() &&
                            laboratory.watch->view().champions.back().individual.id != staged_id;
    if (follows_champion && is_outdone && since_champion_ >= champion_turn && !stage.is_handled && !is_choosing_file &&
        !shows_bench())
        show_champion(laboratory.watch->view().champions.size() - 1);
    library.poll();
    senses.poll();
    follow_training(seconds);

    if (shows_world()) {
        ecosystem_view.advance(is_choosing_file || question ? 0 : seconds);
    } else if (tab != Tab::breed) {
        stage.advance(seconds);
    } else {
        if (nursery.parent() != document.editor.text()) breed();
        if (!document.error() && std::exchange(has_nursery_moved_, false)) nursery.move_to(settings);
        for (Nursery::Pen& pen : nursery.pens) pen.stage.advance(seconds);
    }
    std::erase_if(notices, [&](Notice& notice) { return (notice.age += seconds) > (notice.is_error ? 12 : 4); });
}

void Workspace::report(const Diagnostic& error) {
    const std::string text = summarize(error);
    if (std::ranges::count(notices, text, &Notice::text) == 0) notices.push_back({text, true});
}

bool Workspace::load_experiment_file(const std::string& path) {
    std::vector<Diagnostic> notes;
    if (!check(laboratory.load(path, notes))) return false;
    for (const Diagnostic& note : notes) tell(note.message);
    return true;
}

bool Workspace::put_text_away() {
    if (document.keep_draft()) {
        if (document.is_modified()) tell("Your unsaved genotype is kept, under File > Recover.");
        return true;
    }
    if (std::exchange(endangered_text_, document.editor.text()) == document.editor.text()) return true;
    report({.message = "no draft of your genotype could be kept", .hint = "save it, or do this again to give it up"});
    return false;
}

void Workspace::after_recovering() {
    const auto layered = [&](const Settings& own) { return layers_.applied_to(own); };
    const Result<Settings> found = settings_of(document.to_entry()).and_then(layered);
    if (check(found)) settings = *found;
    after_loading();
}

void Workspace::after_loading() {
    selected = {};
    follows_champion = false;
    staged_id = 0;
    scoped.clear();
    if (const Model* model = document.current_model()) {
        // A small brain fits on the oscilloscope whole; of a larger one, the muscles say most.
        const std::vector<Neuron>& neurons = model->brain.neurons;
        for (int i = 0; i < std::ssize(neurons) && scoped.size() < first_scoped; ++i) {
            if (neurons.size() <= first_scoped || neurons[i].is(Role::muscle)) scoped.insert(i);
        }
    }
    document.move_to(settings, false);
    restage(true);
    if (document.model()) builder.frame(*document.model());
    nursery.pens[Nursery::parent_pen].genotype.clear();
}

void Workspace::take_in_champions() {
    const RunView& view = laboratory.watch->view();
    for (const ScoredChild& birth : view.champions) {
        if (!shelved_champions_.insert(birth.individual.id).second) continue;
        library.add(view.input(birth), Library::Score{.trial = birth.trial, .fitness = birth.individual.fitness});
    }
}

}  // namespace phasmid
