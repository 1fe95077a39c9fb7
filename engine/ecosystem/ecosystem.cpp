#include "engine/ecosystem/ecosystem.h"

#include <algorithm>

#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"

namespace phasmid {
namespace {

constexpr std::uint64_t ecosystem_stream = 200;
constexpr std::uint64_t ecosystem_object_stream = 202;

EcosystemSetup with_shared_world(EcosystemSetup rules) {
    rules.simulation.world.is_shared = true;
    return rules;
}

template <class List, class IdOf>
auto* find_by_id(List& list, ThingId id, IdOf id_of) {
    const auto found = std::ranges::lower_bound(list, id, {}, id_of);
    return found != list.end() && id_of(*found) == id ? &*found : nullptr;
}

ThingId id_of_inhabitant(const Inhabitant& inhabitant) {
    return inhabitant.life.id;
}

ThingId id_of_item(const Item& item) {
    return item.ball.id;
}

/// `period` is rounded down to whole ticks.
bool is_due(const Ecosystem& ecosystem, double period) {
    const std::int64_t ticks = std::max(1, to_steps(period) / steps_per_tick);
    return ecosystem.state.steps % (ticks * steps_per_tick) == 0;
}

SimulationSettings under(const Conditions& conditions, SimulationSettings settings) {
    settings.world.gravity = conditions.gravity;
    return settings;
}

bool has_just_changed(const Ecosystem& ecosystem) {
    return std::ranges::any_of(ecosystem.rules.ecosystem.changes, [&](const WorldChange& change) {
        return change.time <= ecosystem.time() && change.time > ecosystem.time() - tick_seconds;
    });
}

void rebuild_physics(Ecosystem& ecosystem) {
    SimulationSettings& settings = ecosystem.arena.settings;
    settings.world.gravity = ecosystem.conditions.gravity;
    World fresh{settings.world, settings.physics};
    for (PlacedObject& placed : ecosystem.arena.objects)
        placed.body = fresh.add_object(placed.object, ecosystem.arena.lasting_state(placed));
    for (Inhabitant& inhabitant : ecosystem.inhabitants) {
        // The tick has just ended, and taken any unstable body with it.
        Body* body = fresh.add_body(inhabitant.genes->model, inhabitant.creature->body().state());
        inhabitant.creature->move_into(*body);
    }
    ecosystem.arena.world = std::move(fresh);
    ecosystem.must_rebuild = false;
}

void keep_census(Ecosystem& ecosystem) {
    ecosystem.state.censuses.push_back(take_census(ecosystem));
    if (ecosystem.rules.ecosystem.has_control)
        ecosystem.state.control_censuses.push_back(take_control_census(ecosystem));
    ecosystem.state.tally = {};
}

void end_tick(Ecosystem& ecosystem) {
    const bool had_life = !ecosystem.inhabitants.empty();
    pay_upkeep(ecosystem);
    carry_out_acts(ecosystem);
    bury_dead(ecosystem);
    bear_children(ecosystem);
    tend_items(ecosystem);
    ecosystem.conditions = conditions_at(ecosystem.rules, ecosystem.time());
    if (is_due(ecosystem, ecosystem.rules.ecosystem.census_interval) || (had_life && ecosystem.inhabitants.empty()))
        keep_census(ecosystem);
    ecosystem.must_rebuild = is_at_checkpoint(ecosystem) || has_just_changed(ecosystem);
}

/// No further than to the end of the tick.
void advance(Ecosystem& ecosystem, int steps) {
    if (ecosystem.must_rebuild) rebuild_physics(ecosystem);
    if (ecosystem.state.steps % steps_per_tick == 0) {
        take_stock(ecosystem);
        ecosystem.crowd.muster(ecosystem.arena, steps_per_tick, ecosystem.threads);
    }
    ecosystem.crowd.advance(ecosystem.arena, steps, ecosystem.threads);
    ecosystem.state.steps += steps;
    if (ecosystem.state.steps % steps_per_tick == 0) end_tick(ecosystem);
}

int steps_left_in_tick(const Ecosystem& ecosystem) {
    return steps_per_tick - static_cast<int>(ecosystem.state.steps % steps_per_tick);
}

}  // namespace

Ecosystem::Ecosystem(EcosystemSetup given, std::optional<EcosystemState> earlier)
    : rules(with_shared_world(std::move(given))),
      conditions(conditions_at(rules, earlier ? static_cast<double>(earlier->steps) / steps_per_second : 0)),
      habitats(rules),
      arena(under(conditions, rules.simulation)),
      state(earlier ? std::move(*earlier) : EcosystemState{.rng = Rng{rules.seed}.fork(ecosystem_stream)}) {}

double Ecosystem::generation() const {
    double sum = 0;
    for (const Inhabitant& one : inhabitants) sum += static_cast<double>(one.life.generation);
    return inhabitants.empty() ? 0 : sum / static_cast<double>(inhabitants.size());
}

Inhabitant* Ecosystem::inhabitant(ThingId id) {
    return find_by_id(inhabitants, id, id_of_inhabitant);
}

const Inhabitant* Ecosystem::inhabitant(ThingId id) const {
    return find_by_id(inhabitants, id, id_of_inhabitant);
}

Item* Ecosystem::item(ThingId id) {
    return find_by_id(state.items, id, id_of_item);
}

const Item* Ecosystem::item(ThingId id) const {
    return find_by_id(state.items, id, id_of_item);
}

Ecosystem found_ecosystem(const EcosystemSetup& rules, std::span<const Genes> genes) {
    Ecosystem ecosystem{rules};
    ecosystem.arena.place_objects(Rng{rules.seed}.fork(ecosystem_object_stream));
    add_first_food(ecosystem);
    add_founders(ecosystem, genes);
    keep_census(ecosystem);
    ecosystem.must_rebuild = true;
    return ecosystem;
}

void step(Ecosystem& ecosystem) {
    advance(ecosystem, 1);
}

void finish_tick(Ecosystem& ecosystem) {
    advance(ecosystem, steps_left_in_tick(ecosystem));
}

void turn_dial(Ecosystem& ecosystem, Dial dial, double value) {
    const auto end = static_cast<double>(ecosystem.state.steps + steps_left_in_tick(ecosystem));
    ecosystem.rules.ecosystem.changes.push_back({end / steps_per_second, dial, value});
}

bool is_at_checkpoint(const Ecosystem& ecosystem) {
    return is_due(ecosystem, ecosystem.rules.ecosystem.checkpoint_interval);
}

}  // namespace phasmid
