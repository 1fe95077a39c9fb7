// Setting up, running and following an evolution.
#pragma once

#include "render/studio/state/editing/document.h"
#include "render/studio/state/evolving/evolver.h"
#include "render/studio/state/evolving/run_watch.h"

namespace phasmid {

struct Laboratory {
    /// Takes the settings of a shipped experiment.
    void choose(const std::string& shipped_name);
    [[nodiscard]] Status load(const std::filesystem::path& experiment_file, std::vector<Diagnostic>& notes);

    /// The next run takes place where this creature lives, and is named after it.
    void move_to(const Settings& home, std::string_view creature);

    /// Unless the seed is fixed, the run after this one gets a fresh one.
    void use_up_seed();

    /// Starts a new run, from `creature` if there is one and otherwise as the experiment says.
    [[nodiscard]] Status start(const Document* creature);
    /// A short run of its own in the creature's `home`, which leaves the settings of the next run alone.
    [[nodiscard]] Status evolve_brain(const Document& creature, const Settings& home, const SettingLayers& layers);

    /// Goes on with the watched run. One that has finished gets half as many evaluations again.
    [[nodiscard]] Status resume();

    /// Whether it is the watched run that is evolving here.
    [[nodiscard]] bool is_evolving() const {
        return evolver.is_running() && watch && watch->folder() == evolver.folder();
    }
    [[nodiscard]] bool has_finished() const;

    std::string name;
    Settings settings;
    Settings original;  ///< As the experiment had them.
    bool fixes_seed = false;
    bool starts_from_editor = false;
    int threads = 0;
    std::filesystem::path runs_folder = "runs";

    Evolver evolver;
    std::optional<RunWatch> watch;
};

}  // namespace phasmid
