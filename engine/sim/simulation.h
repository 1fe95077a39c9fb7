// One creature in a world of its own. Trials, traces and the studio all advance it through this one step.
#pragma once

#include <cstdint>
#include <stop_token>

#include "engine/sim/creature.h"
#include "engine/sim/drill.h"

namespace phasmid {

class Simulation {
public:
    /// The same arguments give the same bits, on any thread and at any `detail`. Each `repeat` has randomness of its
    /// own, and all but the first start disturbed.
    Simulation(const Model& model, const SimulationSettings& settings, std::uint64_t seed, Detail detail,
               int repeat = 0);

    /// With the brain off and in thick air, lets the body fall until it is still or `trial.settle` is up, so that
    /// falling over earns nothing.
    void settle(const std::stop_token& stop = {});

    /// Sense, think, act, move, eat.
    void step();

    [[nodiscard]] bool is_stable() const { return creature_.is_stable(settings_.physics); }

    [[nodiscard]] bool has_starved() const { return can_starve() && !creature_.is_alive(); }
    /// It goes on growing after the energy is gone, if nobody starves.
    [[nodiscard]] double spent() const { return creature_.spent() + unpaid_; }
    [[nodiscard]] const Creature& creature() const { return creature_; }
    [[nodiscard]] Creature& creature() { return creature_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Food& food() const { return food_; }
    [[nodiscard]] const Drill& drill() const { return drill_; }
    [[nodiscard]] const SimulationSettings& settings() const { return settings_; }

    /// Settling included.
    [[nodiscard]] std::int64_t physics_steps() const { return steps_ * settings_.physics.substeps; }

private:
    [[nodiscard]] bool can_starve() const { return settings_.energy.starves || settings_.trial.until_death; }
    /// For a creature with a mind or a temperament, once a tick.
    void take_stock();
    void graze();

    SimulationSettings settings_;
    Rng rng_;
    double disturbance_;
    World world_;
    Food food_;
    Drill drill_;
    Creature creature_;
    std::int64_t steps_ = 0;
    std::int64_t waking_steps_ = 0;
    double unpaid_ = 0;
};

}  // namespace phasmid
