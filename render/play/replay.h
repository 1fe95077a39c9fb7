// A trial that can be played, rewound and meddled with.
#pragma once

#include <deque>
#include <map>
#include <memory>

#include "engine/trial/trial.h"
#include "render/scene/figure.h"

namespace phasmid {

/// It keeps no recording. The simulation repeats exactly, so going back is living the life again, meddling included.
class Replay {
public:
    /// How many steps the trail and the oscilloscope reach back.
    static constexpr std::size_t trail_steps = 1200;
    static constexpr std::size_t scope_steps = 240;

    /// Without a `front`, a short rehearsal shows which part goes first.
    Replay(std::string name, std::shared_ptr<const Model> model, SimulationSettings settings, std::uint64_t seed,
           std::optional<int> front = {});

    /// Goes towards the step, by at most `most` steps. Returns whether it is there, or its life has ended before it.
    bool seek(int step, int most = 1 << 30);

    /// Goes back to birth and forgets the meddling, except that held neurons stay held.
    void restart();

    // These act from the current step on, and replace whatever was done later in an earlier pass.
    void hold(int neuron, std::optional<double> value);
    void pull(int part, std::optional<Vec3> target);
    void pull_object(int object, std::optional<Vec3> target);

    [[nodiscard]] const std::map<int, double>& holds() const { return holds_; }
    /// If so, it is no longer doing what it would be scored on.
    [[nodiscard]] bool is_disturbed() const { return next_event_ > 0; }

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] const Trial& trial() const { return *trial_; }
    [[nodiscard]] const Landscape& landscape() const { return settings_.world.landscape; }
    [[nodiscard]] int length() const { return to_steps(settings_.trial.duration); }
    [[nodiscard]] const std::deque<std::vector<double>>& signals() const { return signals_; }

    /// Sets the pose to be shown: that of a moment within the last step.
    void show(double step);
    [[nodiscard]] const Pose& pose() const { return shown_; }
    [[nodiscard]] Figure figure() const {
        return {*model_, settings_, shown_, &trail_, placement, {}, 0, opponents_, front_};
    }

    Placement placement;

private:
    struct Event {
        enum class Kind { hold, pull, pull_object, let_go };

        int step = 0;
        Kind kind = Kind::hold;
        int index = 0;              ///< Of the neuron, the part or the object.
        std::optional<Vec3> value;  ///< A neuron's output is the x.
    };

    void rewind();
    void record(const Event& event);
    void apply_due_events();

    std::string name_;
    std::shared_ptr<const Model> model_;
    SimulationSettings settings_;
    std::uint64_t seed_;
    int front_ = 0;
    std::vector<const Model*> opponents_;  ///< They belong to the settings, or are its own model.
    std::unique_ptr<Trial> trial_;
    std::vector<Event> events_;
    std::size_t next_event_ = 0;
    std::map<int, double> holds_;
    Pose before_;
    Pose now_;
    Pose shown_;
    std::deque<Vec3> trail_;
    std::deque<std::vector<double>> signals_;
};

}  // namespace phasmid
