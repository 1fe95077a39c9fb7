// All that the studio holds, and what its commands do. The panels only show it and call it, so it runs, and is
// tested, with no window.
#pragma once

#include <functional>
#include <set>

#include "render/studio/state/ecosystem_view.h"
#include "render/studio/state/editing/builder.h"
#include "render/studio/state/editing/recent_files.h"
#include "render/studio/state/evolving/laboratory.h"
#include "render/studio/state/evolving/nursery.h"
#include "render/studio/state/evolving/trainer.h"
#include "render/studio/state/examples.h"
#include "render/studio/state/library.h"
#include "render/studio/state/sense_test.h"

namespace phasmid {

enum class Tab { genotype, evolve, gallery, breed, world, life };

struct Notice {
    std::string text;
    bool is_error = false;
    double age = 0;  ///< In seconds.
};

/// What must be agreed to before it is done.
struct Question {
    std::string text;
    std::string answer;  ///< On the button that agrees.
    std::function<void()> action;
    std::string other_answer;  ///< A second way to go on, if there is one.
    std::function<void()> other_action;
};

class Workspace {
public:
    /// `layers` go on top of the settings of whatever is opened.
    Workspace(const std::filesystem::path& drafts_folder, SettingLayers layers);
    ~Workspace() { std::ignore = document.keep_draft(); }

    /// For what is opened from now on.
    void use_layers(SettingLayers layers) { layers_ = std::move(layers); }

    /// With nothing to open: the work that was left unsaved last time, or else a champion.
    void greet();

    /// Genotypes, gene pools, run folders, saved worlds and experiment files.
    void open(const std::vector<std::string>& arguments);
    /// For what has been read already. `first` goes on stage; the arguments tell which of them were runs or single
    /// files.
    void open(const std::vector<std::string>& arguments, std::vector<Input> inputs, const std::optional<Input>& first);

    /// Into the editor and onto the stage, under its own settings. Returns false if unsaved text is in the way.
    bool show(const Input& input, const std::filesystem::path& file = {});
    /// A creature of the watched run.
    void show_from_run(const ScoredChild& birth);
    void show_champion(std::size_t index);
    void recover(const std::filesystem::path& draft);

    /// Puts the editor's creature on stage afresh, as after a change of `settings`.
    void restage(bool reframe = false);

    /// Changes the settings of the stage, and of all in the gallery that another program made.
    void revise_foreign(void (*change)(Settings&));

    /// Selects the piece's text.
    void select(Piece piece);
    /// Lights up the piece whose text the cursor is on.
    void follow_cursor();

    /// That of the editor's creature, or of the one that is selected in a world, as a file in the working folder.
    /// `format` is "gltf" or "html".
    void export_life(std::string_view format);
    /// A creature from a stranger. It goes on stage, or only into the gallery if unsaved work is there.
    void take_link(std::string_view pool);
    /// The editor's creature with its world, as a gene pool.
    [[nodiscard]] std::string own_pool() const;

    /// One stick, selected so that typing replaces it.
    void start_afresh();
    [[nodiscard]] const std::vector<Input>& templates() const { return examples[1].inputs; }
    [[nodiscard]] bool shows_bench() const { return builder.is_on && tab == Tab::genotype; }
    void toggle_building();
    /// As `Builder::perform`, and the stage and the selection follow at once.
    [[nodiscard]] Status drag(const Gesture& gesture);
    /// A whole gesture. Says why, if it cannot be done.
    void perform(const Gesture& gesture);
    void mirror_selected();
    void delete_selected();
    void suggest_name();

    void mutate();
    void breed();
    void start_evolution();
    /// From the creature on stage, in the world that it is in.
    void evolve_from_stage();
    /// From the creature in the editor, whose body stays as it is.
    void evolve_brain();
    /// Pauses, continues or starts, whichever makes sense.
    void toggle_evolution();
    void race_chosen();
    /// The editor's creature against those that are chosen or, if none is, against the templates.
    void race_own();
    /// One winner for each file and each run in it. They take the place of all else that was chosen.
    void race_folder(const std::filesystem::path& folder);
    /// As a .csv file in the working folder.
    void save_race_table();
    /// The first of the two that are chosen goes into the editor, and meets the second on stage.
    void stage_bout();

    /// From a shipped experiment, with a fresh seed.
    void found_world(const std::string& shipped_name);
    void save_world();
    /// The world's settings with its seed and its changes, from which `phasmid run` lives it again.
    void save_world_experiment();
    /// Founds the world anew from those.
    void replay_world();
    /// As `EcosystemView::click`. A creature that is to be dropped in and cannot steer is first offered training.
    void click_in_world(ThingId thing, std::optional<Vec2> ground);
    [[nodiscard]] Status save_document(const std::filesystem::path& path);
    /// The selected creature goes into the editor.
    void take_from_world();
    [[nodiscard]] bool shows_world() const { return tab == Tab::life && ecosystem_view.has_world(); }

    /// Lets this much real time pass.
    void update(double seconds);
    /// The part of that which keeps up with the run.
    void follow_run();

    void tell(std::string text) { notices.push_back({std::move(text)}); }
    /// Shows the error, if there is one. Returns whether all was well.
    template <class T>
    bool check(const Result<T>& result) {
        if (!result) report(result.error());
        return result.has_value();
    }

    Document document;
    Builder builder;
    RecentFiles recent_files;
    Settings settings;  ///< Of the creature on stage.
    Stage stage;
    SenseTest senses;
    Library library;
    Laboratory laboratory;
    Nursery nursery;
    EcosystemView ecosystem_view;
    Trainer trainer;
    std::vector<ExampleGroup> examples = load_examples();
    std::vector<Notice> notices;
    std::optional<Question> question;
    bool is_choosing_file = false;  ///< Meanwhile the creature on stage stays.

    Tab tab = Tab::genotype;
    bool shows_brain = true;
    bool shows_weights = false;  ///< In the brain panel, in place of the oscilloscope.
    Piece selected;
    std::set<int> scoped;  ///< The neurons on the oscilloscope.
    bool follows_champion = false;
    std::size_t champion_index = 0;  ///< Of the watched run's champion that was last put on stage.
    std::int64_t staged_id = 0;      ///< Of the creature on stage, if it is one of that run's.

private:
    void report(const Diagnostic& error);
    bool load_experiment_file(const std::string& path);
    /// From the experiment in the Evolve panel.
    void found_chosen_world();
    /// Calls `action` at once, unless it would replace a world that is not saved.
    void ask_to_replace_world(const std::string& newcomer, std::function<void()> action);
    void load_world(const std::string& path);
    void follow_training(double seconds);
    /// If all went well.
    void enter_world(const Status& status);
    /// Before the editor's text is replaced. Returns false, the first time, if it would be lost.
    bool put_text_away();
    void take_in_edit();
    /// Lets each new champion of the run that has just started come on stage.
    void follow_new_run(const Document* start);
    [[nodiscard]] std::vector<Input> chosen_inputs();
    void race(std::span<const Input> runners);
    void after_recovering();
    void after_loading();
    void take_in_champions();

    SettingLayers layers_;
    Rng rng_;
    std::string endangered_text_;
    std::set<std::int64_t> shelved_champions_;  ///< The ids of the watched run's that are in the library.
    bool has_nursery_moved_ = false;            ///< The settings have changed since its creatures were staged.
    double since_draft_ = 0;
    double since_champion_ = 0;
};

}  // namespace phasmid
