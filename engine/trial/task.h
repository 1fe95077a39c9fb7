// What a trial sets its creatures, and measures them by: food to find, a path to follow.
#pragma once

#include <memory>
#include <span>

#include "engine/sim/arena.h"
#include "engine/sim/spawn.h"
#include "engine/trial/measures.h"

namespace phasmid {

/// A task begins once the creatures have settled. They are numbered as in the arena.
class Task {
public:
    virtual ~Task() = default;

    /// These two are called in every step, as those of `Rules` are.
    virtual void before(Arena& /*arena*/) {}
    virtual void after(Arena& /*arena*/) {}
    /// As a creature wakes, and then every few steps, for as long as it has a body that holds together.
    virtual void look(const Arena& /*arena*/, int /*creature*/) {}
    /// Fills in its own measures, as they stand.
    virtual void report(const Arena& arena, int creature, Measures& measures) const = 0;
    /// Then, in a trial of several, it may compare them.
    virtual void rank(std::span<Measures> /*all*/) const {}
    /// Nothing is left to do, and the trial ends.
    [[nodiscard]] virtual bool is_decided() const { return false; }
};

/// The labels of a life's other random streams, which no task may have.
enum LifeStream : std::uint64_t {
    brain_stream = 2,
    birth_stream,
    jolt_stream,
    repeat_stream,
    psyche_stream = 7,
    object_stream,
    entrant_stream,
    layout_stream = 12,
    seat_stream = 17
};

/// What a task starts from, besides the arena.
struct TaskStart {
    Rng of_life;   ///< Its own randomness, which differs from one of a creature's lives to the next.
    Rng of_lives;  ///< Likewise, but the same in all.
    int repeat = 0;
    std::span<const Entrant> entrants;  ///< They last only as long as the call.
};

struct TaskMeasure {
    std::string_view name;
    std::string_view unit;
    std::string_view help;
    Growth growth = Growth::none;
};

struct TaskKind {
    std::uint64_t stream = 0;           ///< Labels its randomness, so it is no other task's, and never changes.
    std::vector<TaskMeasure> measures;  ///< They are 0 in a trial without it.
    std::string_view lack;              ///< What to tell a user who asks for them there: "there is no path".
    std::string_view remedy;            ///< The keys that would set it.
    bool (*is_set)(const SimulationSettings& settings) = nullptr;
    /// In an arena that has its objects and its creatures.
    std::unique_ptr<Task> (*set_up)(Arena& arena, const TaskStart& start) = nullptr;
    /// Of settings that set it. It fails if the task cannot work.
    Status (*check)(const SimulationSettings& settings) = nullptr;
};

[[nodiscard]] std::span<const TaskKind> task_table();

/// Fails for what the engine cannot do, and for a task that cannot work.
[[nodiscard]] Status check_trial(const SimulationSettings& settings);

/// Null for a measure that is no task's.
[[nodiscard]] const TaskKind* task_of(std::string_view measure);

/// Whether it is a task's that none of the worlds sets, and so is always 0.
[[nodiscard]] bool is_idle(const MeasureInfo& measure, std::span<const SimulationSettings> worlds);

}  // namespace phasmid
