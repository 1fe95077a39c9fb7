#include "engine/sim/inspection.h"

#include <algorithm>

namespace phasmid {

Inspection inspect(const Model& model, const SimulationSettings& settings, std::uint64_t seed) {
    // Over a much shorter time the books would not balance, as work is counted one physics step late.
    constexpr int ledger_steps = steps_per_second / 4;

    Trial trial{model, settings, seed, Detail::working_neurons};
    const Simulation& simulation = trial.simulation();
    const Body& body = simulation.creature().body();
    const auto unpaid_energy = [&] { return simulation.world().energy() - body.effort().net_work; };

    Inspection found;
    double ledger = unpaid_energy();
    while (!trial.is_over()) {
        trial.step();
        if (!simulation.is_stable()) break;
        for (int part = 0; part < body.part_count(); ++part)
            found.penetration =
                std::max(found.penetration, -simulation.world().terrain().clearance(body.position(part)));
        found.work = simulation.creature().work();
        if (trial.steps() % ledger_steps != 0) continue;
        const double now = unpaid_energy();
        found.energy_gained += std::max(0.0, now - ledger);
        ledger = now;
    }
    found.joint_gap = body.widest_gap();
    return found;
}

}  // namespace phasmid
