// A temperament weighs fear, aggression, desire, boredom and loyalty, and says where to go and what to do there. It
// does not learn.
#pragma once

#include <optional>

#include "neuro/temperament/appraisal.h"

namespace phasmid {

/// An order from the master, who is the percept of `Category::hand`. It stands until it is replaced or withdrawn.
struct Command {
    enum class Kind : std::uint8_t { go, attack, follow, guard };

    Kind kind = Kind::go;
    Vec2 place{0};       ///< In the world. To attack or follow: where to look, until the target or the master is seen.
    ThingId target = 0;  ///< To attack.
    bool is_compelled = false;  ///< It cannot be disobeyed.
    bool operator==(const Command&) const = default;
};

/// The total fear, and the largest pull of each other kind. None is over 1.
struct Feelings {
    double fear = 0;
    double aggression = 0;
    double desire = 0;
    double boredom = 0;
    double loyalty = 0;
    bool operator==(const Feelings&) const = default;
};

/// All that lasts from one tick to the next.
struct TemperamentState {
    std::uint64_t stream = 0;  ///< The state of its `Rng`.
    double tedium = 0;         ///< From 0 to 1; it rises while nothing happens.
    Vec2 wander{0};            ///< Where boredom leads: a unit vector, or 0 if one is yet to be drawn.
    double awe = 0;            ///< Of the master, from 0 to 1.
    double unwatched = 0;      ///< Seconds since the master was within its radius, or gave the command.
    std::optional<Command> command;
    std::optional<Vec2> goal;      ///< The command's, in the world. Absent if its quarry is lost.
    Motive winner = Motive::none;  ///< These two name the last tick's largest pull.
    ThingId winner_target = 0;

    // What the last tick decided.
    Intent intent;
    Motive dominant = Motive::none;
    Feelings feelings;
    bool disobeys = false;
};

class Temperament {
public:
    Temperament(TemperamentGenes genes, Rng rng);

    /// Call this every `tick_seconds`. It allocates only when it sees more things than it ever has.
    void tick(const Outlook& outlook);

    /// Its act and target are for when it arrives: strike, eat, grip (what a stranger carries) or stay.
    [[nodiscard]] const Intent& intent() const { return state_.intent; }

    /// Repeating the standing command changes nothing.
    void command(std::optional<Command> order);
    void slapped();
    [[nodiscard]] const std::optional<Command>& command() const { return state_.command; }
    /// The command pulls with all its force, and yet something else is dominant.
    [[nodiscard]] bool disobeys() const { return state_.disobeys; }

    [[nodiscard]] const TemperamentGenes& genes() const { return genes_; }
    [[nodiscard]] Motive dominant() const { return state_.dominant; }
    [[nodiscard]] const Feelings& feelings() const { return state_.feelings; }

    /// These three are of the last tick, and for show: a restored temperament has no areas until it ticks.
    [[nodiscard]] std::span<const GroundArea> areas() const { return appraisal_.areas(); }
    /// Where in the world the areas start.
    [[nodiscard]] Vec2 viewpoint() const { return viewpoint_; }
    /// At a point of the world: positive where it is safe or good, and negative where it is bad.
    [[nodiscard]] double ground(Vec2 point) const { return appraisal_.ground(point - viewpoint_); }

    [[nodiscard]] TemperamentState state() const { return state_; }
    void restore(const TemperamentState& state);

private:
    /// What the command asks for in this tick.
    struct Duty {
        Pull pull;
        double force = 0;  ///< The size of the pull when it is not eased by being near.
    };

    void watch_master(const Outlook& outlook);
    [[nodiscard]] Duty find_duty(const Outlook& outlook) const;
    void draw_wander(const Outlook& outlook);
    /// Also notes the feelings, and moves the tedium on.
    Pull choose_pull(const Duty& duty);
    void decide(const Pull& pull, const Duty& duty, const Outlook& outlook);

    TemperamentGenes genes_;
    TemperamentState state_;
    Appraisal appraisal_;
    Vec2 viewpoint_{0};
};

}  // namespace phasmid
