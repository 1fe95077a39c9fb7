#include "engine/trial/inspection.h"

#include <algorithm>
#include <deque>

#include "engine/trial/one_life.h"

namespace phasmid {
namespace {

/// Of one life.
struct Inspector {
    Inspection found;
    double ledger = 0;
    int upsets = 0;  ///< As of the last entry in the ledger.

    void watch(const Trial& trial) {
        // Over a much shorter time the books would not balance, as work is counted one physics step late.
        constexpr int ledger_steps = steps_per_second / 4;
        if (!trial.is_stable()) return;
        const World& world = trial.arena().world;
        const Body& body = trial.creature().body();
        for (int part = 0; trial.steps() > 0 && part < body.part_count(); ++part)
            found.penetration = std::max(found.penetration, -world.clearance(body.position(part)));
        double net_work = 0;
        found.work = 0;
        for (const std::unique_ptr<Creature>& creature : trial.arena().creatures) {
            found.work += creature->work();
            net_work += creature->body().effort().net_work;
        }
        found.joint_gap = std::max(found.joint_gap, body.widest_gap());
        if (trial.steps() % ledger_steps != 0) return;
        const double unpaid = world.energy() - net_work;
        const bool was_upset = std::exchange(upsets, trial.arena().upsets) != trial.arena().upsets;
        if (trial.steps() > 0 && !was_upset) found.energy_gained += std::max(0.0, unpaid - ledger);
        ledger = unpaid;
    }
};

}  // namespace

std::function<Inspection()> plan_inspection(const Model& model, std::span<const SimulationSettings> worlds,
                                            std::uint64_t seed, const std::stop_token& stop, Errands& errands) {
    const auto inspectors = std::make_shared<std::deque<Inspector>>();
    for (const SimulationSettings& world : worlds) {
        for (int repeat = 0; !world.has_springs() && repeat < world.lives(); ++repeat) {
            Inspector& own = inspectors->emplace_back();
            errands.push_back(one_life(
                model, world, seed, repeat, stop,
                [&own, inspectors](const Trial& trial) {
                    own.found.joint_gap = std::max(own.found.joint_gap, trial.creature().body().widest_gap());
                },
                [&own](const Trial& trial) { own.watch(trial); }));
        }
    }
    return [inspectors] {
        Inspection all;
        for (const auto& [found, ledger, upsets] : *inspectors) {
            all = {std::max(all.joint_gap, found.joint_gap), std::max(all.penetration, found.penetration),
                   all.energy_gained + found.energy_gained, all.work + found.work};
        }
        return all;
    };
}

}  // namespace phasmid
