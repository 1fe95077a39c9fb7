#include "engine/ecosystem/ecosystem.h"

#include <algorithm>

#include "base/math.h"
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

/// `period` is rounded to whole ticks.
bool is_due(const Ecosystem& ecosystem, double period) {
    const std::int64_t ticks = std::max(1, to_steps(period) / steps_per_tick);
    return ecosystem.state.steps % (ticks * steps_per_tick) == 0;
}

void rebuild_physics(Ecosystem& ecosystem) {
    World fresh{ecosystem.rules.simulation.world, ecosystem.rules.simulation.physics};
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
    ecosystem.state.tally = {};
}

void end_tick(Ecosystem& ecosystem) {
    const bool had_life = !ecosystem.inhabitants.empty();
    pay_upkeep(ecosystem);
    carry_out_acts(ecosystem);
    bury_dead(ecosystem);
    bear_children(ecosystem);
    tend_items(ecosystem);
    if (is_due(ecosystem, ecosystem.rules.ecosystem.census_interval) || (had_life && ecosystem.inhabitants.empty()))
        keep_census(ecosystem);
    ecosystem.must_rebuild = is_at_checkpoint(ecosystem);
}

class TickRules final : public Rules {
public:
    explicit TickRules(Ecosystem& ecosystem) : ecosystem_(&ecosystem) {}

    void before(Arena& /*arena*/) override {
        if (ecosystem_->must_rebuild) rebuild_physics(*ecosystem_);
        if (ecosystem_->state.steps % steps_per_tick == 0) take_stock(*ecosystem_);
    }

    void after(Arena& /*arena*/) override {
        if (++ecosystem_->state.steps % steps_per_tick == 0) end_tick(*ecosystem_);
    }

private:
    Ecosystem* ecosystem_;
};

}  // namespace

Ecosystem::Ecosystem(EcosystemSetup given)
    : rules(with_shared_world(std::move(given))),
      arena(rules.simulation),
      state{.rng = Rng{rules.seed}.fork(ecosystem_stream)} {}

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
    EcosystemState& state = ecosystem.state;
    const FoodSettings& food = rules.simulation.food;
    for (const Vec3& place : food.places) state.ledger.given += add_item(ecosystem, {place, food.energy}).ball.energy;
    for (int i = 0; i < food.count; ++i) {
        grow_ball(ecosystem);
        state.items.back().withers *= state.rng.uniform();  // Or all would go at once.
    }
    add_founders(ecosystem, genes);
    keep_census(ecosystem);
    ecosystem.must_rebuild = true;
    return ecosystem;
}

void step(Ecosystem& ecosystem) {
    TickRules rules{ecosystem};
    step(ecosystem.arena, rules);
}

void finish_tick(Ecosystem& ecosystem) {
    do {
        step(ecosystem);
    } while (ecosystem.state.steps % steps_per_tick != 0);
}

bool is_at_checkpoint(const Ecosystem& ecosystem) {
    return is_due(ecosystem, ecosystem.rules.ecosystem.checkpoint_interval);
}

}  // namespace phasmid
