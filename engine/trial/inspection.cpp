#include "engine/trial/inspection.h"

#include <algorithm>

namespace phasmid {

namespace {

void inspect_life(Trial trial, Inspection& found) {
    // Over a much shorter time the books would not balance, as work is counted one physics step late.
    constexpr int ledger_steps = steps_per_second / 4;

    trial.settle();
    const World& world = trial.arena().world;
    const Body& body = trial.creature().body();
    const auto unpaid_energy = [&] { return world.energy() - body.effort().net_work; };

    const double earlier_work = found.work;
    double ledger = unpaid_energy();
    while (!trial.is_over()) {
        trial.step();
        if (!trial.is_stable()) break;
        for (int part = 0; part < body.part_count(); ++part)
            found.penetration = std::max(found.penetration, -world.clearance(body.position(part)));
        found.work = earlier_work + trial.creature().work();
        if (trial.steps() % ledger_steps != 0) continue;
        const double now = unpaid_energy();
        found.energy_gained += std::max(0.0, now - ledger);
        ledger = now;
    }
    found.joint_gap = std::max(found.joint_gap, body.widest_gap());
}

}  // namespace

Inspection inspect(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed,
                   const std::stop_token& stop) {
    Inspection found;
    for (const SimulationSettings& world : worlds) {
        for (int repeat = 0; repeat < world.lives() && !stop.stop_requested(); ++repeat)
            inspect_life({model, world, seed, Detail::working_neurons, repeat, stop}, found);
    }
    return found;
}

}  // namespace phasmid
