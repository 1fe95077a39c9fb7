// What living costs, and how it ends.
#include <algorithm>

#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"

namespace phasmid {
namespace {

constexpr auto death_counts =
    std::to_array({&Census::starved, &Census::poisoned, &Census::killed, &Census::aged, &Census::unstable});

void leave_corpse(Ecosystem& ecosystem, Inhabitant& dead) {
    const double worth = worth_of(dead, ecosystem.rules);
    drop_carried(ecosystem, dead);
    // Nobody knows where a body that has blown up is.
    if (dead.death == Death::unstable) {
        ecosystem.state.ledger.rot += worth;
        return;
    }
    const Body& body = dead.creature->body();
    const auto on_ground = [&](const Vec3& at) { return Vec3{at.x, at.y, ecosystem.arena.world.floor_under(at)}; };
    Item& corpse = add_item(ecosystem, {on_ground(body.centre_of_mass()), worth, Category::corpse});
    corpse.species = dead.life.species;
    corpse.killer = dead.killer;
    for (const Joint& joint : dead.genes->model.joints) {
        for (const int part : {joint.part1, joint.part2})
            corpse.bones.push_back(on_ground(body.position(part)) - corpse.ball.centre);
    }
}

}  // namespace

void pay_upkeep(Ecosystem& ecosystem) {
    const EcosystemSetup& rules = ecosystem.rules;
    Ledger& ledger = ecosystem.state.ledger;
    EnergySettings costs = rules.simulation.energy;
    costs.idle_cost *= ecosystem.conditions.cold;
    std::vector<std::pair<Upkeep, double>> bills(ecosystem.inhabitants.size());
    for_each_inhabitant(ecosystem, [&](std::size_t i) {
        Inhabitant& inhabitant = ecosystem.inhabitants[i];
        Creature& creature = *inhabitant.creature;
        bills[i].first = creature.spend_energy(costs, steps_per_tick);
        bills[i].second = creature.lose_energy(ecosystem.conditions.cold * inhabitant.build.upkeep * tick_seconds);
        if (inhabitant.life.age_at(ecosystem.time()) >= rules.ecosystem.max_age) inhabitant.death = Death::aged;
        if (!creature.is_alive()) inhabitant.death = Death::starved;
        if (!creature.is_stable(rules.simulation.physics)) inhabitant.death = Death::unstable;
    });
    for (std::size_t i = 0; i < bills.size(); ++i) {
        Inhabitant& inhabitant = ecosystem.inhabitants[i];
        const auto& [upkeep, for_build] = bills[i];
        note_gain(ecosystem, inhabitant, &Diet::sunlight, upkeep.sunlight);
        ecosystem.state.species[inhabitant.life.species - 1].dwelt[static_cast<int>(inhabitant.habitat)] +=
            tick_seconds;
        ledger.living += for_build;
        ledger.living += upkeep.living;
        ledger.moving += upkeep.moving;
        ledger.sunlight += upkeep.sunlight;
    }
}

void bury_dead(Ecosystem& ecosystem) {
    ecosystem.obituaries.clear();
    for (Inhabitant& inhabitant : ecosystem.inhabitants) {
        if (!inhabitant.death) continue;
        if (inhabitant.control) std::swap(inhabitant.control, draw_control(ecosystem, inhabitant).control);
        leave_corpse(ecosystem, inhabitant);
        leave_species(ecosystem.state.species, inhabitant.life.species, ecosystem.time());
        ++(ecosystem.state.tally.*death_counts[static_cast<int>(*inhabitant.death)]);
        ecosystem.obituaries.push_back({inhabitant.life, inhabitant.genes, ecosystem.time(), *inhabitant.death,
                                        inhabitant.creature->vitals().eaten});
        ecosystem.arena.remove(*inhabitant.creature);
    }
    std::erase_if(ecosystem.inhabitants, [](const Inhabitant& inhabitant) { return inhabitant.death.has_value(); });
}

}  // namespace phasmid
