// One measured life, of a creature alone or of several together.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>

#include "engine/sim/spawn.h"
#include "engine/trial/logbook.h"
#include "engine/trial/task.h"

namespace phasmid {

enum class Outcome {
    ok,        ///< It lived out the trial.
    unstable,  ///< The physics broke down. Of the measures, only the sizes and the lifespan are kept.
    bodiless,  ///< The genotype has only neurons.
    refused,   ///< It or an opponent has no room, an opponent has no body, or `trial.strict` or `check_trial` objects.
    cut,       ///< A search found it hopeless, and did not let it finish. Its measures are as they stood.
    starved,   ///< Its energy was gone before `trial.duration` was up.
};

/// It has all its measures, and so can have a fitness.
[[nodiscard]] constexpr bool is_scored(Outcome outcome) {
    return outcome == Outcome::ok || outcome == Outcome::starved;
}

[[nodiscard]] std::string_view name_of(Outcome outcome);
[[nodiscard]] std::optional<Outcome> outcome_named(std::string_view name);

struct TrialResult {
    Outcome outcome = Outcome::ok;
    Measures measures;
    std::int64_t physics_steps = 0;

    bool operator==(const TrialResult&) const = default;
};

/// It has two phases. With their brains off and, in Bullet, in thick air, the creatures first fall until they are still
/// or `trial.settle` is up, so that falling over earns nothing. Then they wake, and are scored.
///
/// The same arguments give the same bits, on any thread and at any `detail`. Each `repeat` has randomness of its own,
/// and all but the first of layout 0 start disturbed. After a stop request it is over, and its result means nothing.
class Trial final : private Rules {
public:
    /// Several collide with each other, smell each other and share the food. A contest needs several, and seats them.
    Trial(std::vector<Entrant> entrants, const SimulationSettings& settings, std::uint64_t seed, Detail detail,
          int repeat = 0, std::stop_token stop = {});
    /// In a contest, its opponents come after it.
    Trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail, int repeat = 0,
          std::stop_token stop = {});

    /// Of either phase.
    void step() { phasmid::step(arena_, *this); }
    /// It can go in a `Lockstep`, under these rules.
    [[nodiscard]] bool is_alone() const { return arena_.company == Company::alone; }
    [[nodiscard]] Rules& rules() { return *this; }
    /// Steps through the first phase.
    void settle();

    [[nodiscard]] bool is_settling() const { return is_settling_; }
    /// The time is up, a task is decided, all have starved, or one has become unstable or been refused.
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool is_decided() const { return is_decided_; }
    /// Scored ones.
    [[nodiscard]] int steps() const { return steps_; }

    /// As if the trial ended now, or as it stood when that creature starved.
    [[nodiscard]] TrialResult result(int index = 0) const;

    /// Inside any fence. A body that does not would be shaken for ever, with energy from nowhere, so it gets no life.
    [[nodiscard]] bool fits() const { return fits_; }
    [[nodiscard]] bool is_refused() const { return is_refused_; }
    [[nodiscard]] bool is_stable() const { return is_stable_; }
    [[nodiscard]] bool has_starved(int index = 0) const;

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] Arena& arena() { return arena_; }
    [[nodiscard]] const Creature& creature(int index = 0) const { return *arena_.creatures[index]; }
    [[nodiscard]] Creature& creature(int index = 0) { return *arena_.creatures[index]; }

private:
    /// Of one creature.
    struct Entry {
        Rng rng;
        Measures size;
        Logbook logbook;
        std::vector<Vec3> resting_places;  ///< Of its parts, when it was last asked whether it is still.
        std::vector<FoodBall> others;      ///< As it smells them.
        std::optional<TrialResult> end;    ///< If it has starved, and others live on.
    };

    void before(Arena& arena) override;
    void after(Arena& arena) override;

    /// Before any task has compared it with the others.
    [[nodiscard]] TrialResult own_result(int index) const;
    void enter(const Entrant& entrant, Rng rng, Detail detail);
    void wake_if_settled();
    [[nodiscard]] bool are_all_still();
    void note_scents();
    void look();
    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }

    Arena arena_;
    std::vector<Entry> entries_;
    std::vector<std::unique_ptr<Task>> tasks_;
    std::stop_token stop_;
    double disturbance_;
    bool fits_ = true;
    bool is_refused_ = false;
    bool is_decided_ = false;
    bool is_stable_ = true;
    bool is_settling_ = true;
    int settling_steps_ = 0;
    int steps_ = 0;
};

/// A random map that has no seed of its own is drawn from it.
void set_layout(SimulationSettings& settings, std::int64_t layout);

/// Whether chance decides where things are, or which way a creature must go.
[[nodiscard]] bool has_random_layout(const SimulationSettings& settings);

/// A doubled muscle or a misplaced neuron, for which `trial.strict` refuses a creature.
[[nodiscard]] bool has_faulty_neuron(const Model& model);

/// The same arguments give the same bits on any thread. A blow-up is an outcome, not a fitness.
[[nodiscard]] TrialResult run_trial(const Model& model, const SimulationSettings& settings, std::uint64_t seed,
                                    int repeat = 0, const std::stop_token& stop = {});

}  // namespace phasmid
