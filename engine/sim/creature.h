// A body, a brain, and the energy that keeps them going.
#pragma once

#include <vector>

#include "engine/sim/receptor.h"
#include "neuro/network.h"

namespace phasmid {

/// Whether anyone will look at the neurons that reach no muscle. The creature behaves the same either way.
enum class Detail { working_neurons, all_neurons };

class Creature {
public:
    Creature(const Model& model, Body body, const SimulationSettings& settings, Rng rng, Detail detail);

    // The stages of a step, in order. The world moves between `act` and `feed`.
    void sense(const Surroundings& surroundings);
    void think() { brain_.step(); }
    void act();
    void feed(Food& food);
    void spend_energy(const EnergySettings& costs);

    /// Forgets the effort made so far, which then costs nothing.
    void rest() { effort_at_waking_ = paid_effort_ = body_.effort(); }

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Body& body() { return body_; }
    [[nodiscard]] const Network& brain() const { return brain_; }
    [[nodiscard]] Network& brain() { return brain_; }

    [[nodiscard]] bool is_alive() const { return energy_ > 0; }
    /// As a share of what it was born with.
    [[nodiscard]] double energy() const { return birth_energy_ > 0 ? energy_ / birth_energy_ : 0; }
    [[nodiscard]] double eaten() const { return eaten_; }
    [[nodiscard]] double spent() const { return birth_energy_ + eaten_ - energy_; }
    [[nodiscard]] double work() const { return body_.effort().work - effort_at_waking_.work; }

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

    /// The sum of the sticks' assimilation, of which a level one counts half.
    [[nodiscard]] double sunlight() const;

    Body body_;
    Network brain_;
    std::vector<Receptor> receptors_;
    std::vector<Nerve> nerves_;
    std::vector<double> ingestion_;  ///< By part.
    std::vector<Leaf> leaves_;       ///< By joint, if there is anything to assimilate.
    double sticks_;
    double birth_energy_;
    double energy_;
    double eaten_ = 0;
    double frailty_ = 1;  ///< What age has multiplied the idle cost by.
    Effort paid_effort_;
    Effort effort_at_waking_;
};

}  // namespace phasmid
