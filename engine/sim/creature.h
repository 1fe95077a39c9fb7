// A body, a brain, what it wants, and the energy that keeps them going.
#pragma once

#include <vector>

#include "engine/sim/food.h"
#include "engine/sim/psyche.h"
#include "engine/sim/receptor.h"
#include "neuro/network.h"

namespace phasmid {

class Remnant;

/// Whether anyone will look at the neurons that reach no muscle, or pick and pull the body. The creature behaves the
/// same either way.
enum class Detail { working_neurons, all_neurons };

/// The numbers of a creature that change, other than those of its body, brain and psyche.
struct Vitals {
    double energy = 0;
    double eaten = 0;
    double poison_eaten = 0;
    double frailty = 1;       ///< What age has multiplied the idle cost by.
    double power = 0;         ///< Of its muscles lately, in W, if it has a mind to feel that.
    double thoughts_due = 0;  ///< Steps of the network.
};

/// Energy that came and went over some steps.
struct Upkeep {
    double living = 0;
    double moving = 0;
    double sunlight = 0;
    double unpaid = 0;  ///< What it lacked the energy for.
};

struct Bite {
    double amount = 0;  ///< What the ball lost.
    double gain = 0;    ///< What the creature gained. After poison it is not above 0.
};

/// The sticks that amounts and costs are multiplied by: at least 1.
[[nodiscard]] double sticks_of(const Model& model);
[[nodiscard]] double birth_energy_of(const Model& model, const EnergySettings& settings);

/// What a creature can smell and feel, besides the world. Whoever sets it keeps the balls.
struct Nearby {
    std::span<const FoodBall> food;
    std::span<const FoodBall> others;  ///< Creatures, as they are smelled.
    std::optional<Vec3> goal;          ///< Where a task would have it go.
    std::optional<Vec3> target;
    std::optional<Vec3> home;  ///< Of the object that is its goal, or the middle of a contest.
};

class Creature {
public:
    Creature(const Model& model, Body& body, const SimulationSettings& settings, Rng rng, Detail detail, Psyche psyche);

    // The stages of a step that come before the world moves.
    void sense(const Arena& arena);
    void think(const BrainSettings& settings);
    void act();

    /// From now on these are its muscles' signals, in the order of `acting_muscles`, and its brain rests.
    void command(std::span<const double> signals) { orders_.assign(signals.begin(), signals.end()); }
    [[nodiscard]] bool is_commanded() const { return !orders_.empty(); }

    /// Each part that is within `reach` of the ball's centre eats for this many steps, as far as there is room. It
    /// gains the share `digested`, which is above 0.
    Bite bite(FoodBall& ball, double reach, int steps, const FoodSettings& food, double digested = 1);
    /// For this many steps, which have passed since it was last called.
    Upkeep spend_energy(const EnergySettings& costs, int steps);
    /// No more than there is room for. Returns how much that was.
    double swallow(double amount);
    /// No more than it has, likewise.
    double lose_energy(double amount);

    /// Forgets the effort made so far, which then costs nothing.
    void rest() { effort_at_waking_ = paid_effort_ = body_->effort(); }
    /// Takes a body that was made from the state of its own.
    void move_into(Body& body);
    /// Takes the body that is left. What it has lost neither senses, eats nor basks.
    void live_on_in(Body& body, const Remnant& remnant);

    [[nodiscard]] const Body& body() const { return *body_; }
    [[nodiscard]] Body& body() { return *body_; }
    [[nodiscard]] const Network& brain() const { return brain_; }
    [[nodiscard]] Network& brain() { return brain_; }
    [[nodiscard]] const Psyche& psyche() const { return psyche_; }
    [[nodiscard]] Psyche& psyche() { return psyche_; }
    [[nodiscard]] const Vitals& vitals() const { return vitals_; }
    [[nodiscard]] Vitals& vitals() { return vitals_; }

    /// False once a number is not finite or a joint has torn. Nothing about the body can be trusted then.
    [[nodiscard]] bool is_stable(const PhysicsSettings& physics) const;
    /// Whether one of its senses follows other creatures from step to step.
    [[nodiscard]] bool has_eyes() const { return has_eyes_; }
    /// It is silenced, or has been lost with a limb.
    [[nodiscard]] bool is_numb(int neuron) const { return brain_.is_held(neuron); }
    [[nodiscard]] bool is_alive() const { return vitals_.energy > 0; }
    /// As a share of what it was born with.
    [[nodiscard]] double energy() const { return birth_energy_ > 0 ? vitals_.energy / birth_energy_ : 0; }
    /// From 0, when it is full, to 1.
    [[nodiscard]] double hunger() const;
    [[nodiscard]] double spent() const { return birth_energy_ + vitals_.eaten - vitals_.energy; }
    [[nodiscard]] double work() const { return body_->effort().work - effort_at_waking_.work; }

    /// The first part that carries a `Mind`, `Temper` or `Will`, or else the first part.
    [[nodiscard]] int head() const { return head_; }
    /// The level direction of the head's x axis.
    [[nodiscard]] Vec2 facing() const;

    Nearby nearby;
    bool is_awake = true;  ///< Otherwise it neither senses, thinks nor acts.

private:
    struct Nerve {
        int neuron = 0;
        int joint = 0;
        Axis axis = Axis::bend;
    };

    struct Leaf {
        int part1 = 0;
        int part2 = 0;
        double assimilation = 0;
    };

    [[nodiscard]] double room() const { return capacity_ ? std::max(0.0, *capacity_ - vitals_.energy) : unbounded; }
    /// The sum of the sticks' assimilation, of which a level one counts half.
    [[nodiscard]] double sunlight() const;

    Body* body_;
    Network brain_;
    Psyche psyche_;
    std::vector<Receptor> receptors_;
    std::vector<Nerve> nerves_;
    std::vector<double> orders_;     ///< By nerve, if it is commanded.
    std::vector<double> ingestion_;  ///< By part.
    std::vector<Leaf> leaves_;       ///< By joint, if there is anything to assimilate.
    int head_ = 0;
    bool has_eyes_ = false;
    double sticks_;
    double birth_energy_;
    std::optional<double> capacity_;
    Vitals vitals_;
    Effort paid_effort_;
    Effort effort_at_waking_;
};

}  // namespace phasmid
