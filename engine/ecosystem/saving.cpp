#include "engine/ecosystem/saving.h"

#include <algorithm>

#include "base/format.h"
#include "engine/sim/objects.h"
#include "engine/sim/perception.h"
#include "neuro/mind/mind.h"

namespace phasmid {
namespace {

Status check_ids(const SavedWorld& saved) {
    std::vector<ThingId> ids;
    ids.reserve(saved.state.items.size() + saved.inhabitants.size());
    for (const Item& item : saved.state.items) ids.push_back(item.ball.id);
    const auto middle = std::ssize(ids);
    for (const SavedInhabitant& inhabitant : saved.inhabitants) ids.push_back(inhabitant.life.id);
    if (!std::is_sorted(ids.begin(), ids.begin() + middle) || !std::is_sorted(ids.begin() + middle, ids.end()))
        return fail("its creatures or its items are out of order");
    std::ranges::sort(ids);
    if (const auto twice = std::ranges::adjacent_find(ids); twice != ids.end())
        return fail(fmt::format("two things have the id {}", *twice));
    if (saved.state.next_id < first_thing_id ||
        (!ids.empty() && (ids.front() < first_thing_id || ids.back() >= saved.state.next_id)))
        return fail("it has an id that was never given out");
    return {};
}

Status check_species(const SavedWorld& saved) {
    const SpeciesList& all = saved.state.species;
    const auto exists = [&](SpeciesId id) { return id >= 1 && id <= std::ssize(all); };
    std::vector<std::int64_t> alive(all.size());
    for (const SavedInhabitant& inhabitant : saved.inhabitants) {
        const Life& life = inhabitant.life;
        if (!exists(life.species)) return fail(fmt::format("creature {} is of a species that does not exist", life.id));
        ++alive[life.species - 1];
    }
    for (SpeciesId id = 1; exists(id); ++id) {
        const Species& species = all[id - 1];
        if (species.parent < 0 || species.parent >= id)
            return fail(fmt::format("species {} is older than its parent", id));
        if (species.alive != alive[id - 1] || (species.alive > 0) != (species.type != nullptr))
            return fail(fmt::format("species {} has not the members that it lists", id));
        if (!std::ranges::all_of(species.quarries, exists, &Quarry::species))
            return fail(fmt::format("species {} has eaten one that does not exist", id));
    }
    for (const Item& item : saved.state.items) {
        if (item.species != 0 && !exists(item.species))
            return fail(fmt::format("item {} is the corpse of a species that does not exist", item.ball.id));
    }
    for (const Census& census : saved.state.censuses) {
        if (!std::ranges::all_of(census.headcounts, exists, &Census::Headcount::species))
            return fail(fmt::format("the census at {} s counts a species that does not exist", census.time));
    }
    return {};
}

Status check_state(const EcosystemState& state) {
    if (state.steps < 0 || state.steps % steps_per_tick != 0) return fail("its time is not at the end of a tick");
    if (state.food_due < 0 || state.food_due >= 1) return fail("the food that is growing is not a part of one ball");
    for (const Item& item : state.items) {
        if (item.ball.energy < 0 || item.ball.kind > Category::corpse || item.bones.size() % 2 != 0 ||
            item.vigour < 0 || (item.vigour > 0 && !is_food(item.ball.kind)))
            return fail(fmt::format("item {} is neither food nor a corpse", item.ball.id));
    }
    return {};
}

Status restore_inhabitant(Ecosystem& ecosystem, const SavedInhabitant& saved) {
    if (!saved.genes) return fail("it has no genes");
    if (saved.vitals.energy < 0 || saved.vitals.thoughts_due < 0 || saved.vitals.thoughts_due >= 1)
        return fail("its energy or its brain's clock is impossible");
    Body* body = ecosystem.arena.world.add_body(saved.genes->model, saved.body);
    if (body == nullptr) return fail("its body does not fit its genotype");
    Result<Psyche> psyche =
        Psyche::restored(saved.genes->model, saved.life.sex, ecosystem.rules.simulation.brain.mind_learns, saved.mind,
                         saved.temperament);
    if (!psyche) return pass_on(psyche);
    ecosystem.inhabitants.push_back(
        make_inhabitant(ecosystem.arena, saved.life, saved.genes, *body, ecosystem.rules, std::move(*psyche)));
    Inhabitant& inhabitant = ecosystem.inhabitants.back();
    if (inhabitant.control && saved.control) inhabitant.control = saved.control;
    Creature& creature = *inhabitant.creature;
    creature.vitals() = saved.vitals;
    if (!creature.brain().restore(saved.brain)) return fail("its network does not fit its genotype");
    return {};
}

}  // namespace

SavedWorld save_world(Ecosystem& ecosystem) {
    if (ecosystem.state.steps % steps_per_tick != 0) finish_tick(ecosystem);
    if (!ecosystem.must_rebuild && !is_at_checkpoint(ecosystem))
        ecosystem.rules.ecosystem.changes.push_back({ecosystem.time(), Dial::checkpoint});
    ecosystem.must_rebuild = true;
    SavedWorld saved{.state = ecosystem.state};
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        const Creature& creature = *inhabitant.creature;
        const Psyche& psyche = creature.psyche();
        saved.inhabitants.push_back(
            {inhabitant.life, inhabitant.genes, inhabitant.control, creature.vitals(), creature.body().state(),
             creature.brain().state(), psyche.mind() != nullptr ? psyche.mind()->save() : "",
             psyche.temperament() != nullptr ? psyche.temperament()->state() : TemperamentState{}});
    }
    for (const PlacedObject& placed : ecosystem.arena.objects)
        saved.objects.push_back({placed.object, ecosystem.arena.lasting_state(placed)});
    return saved;
}

Result<Ecosystem> restore_world(const EcosystemSetup& rules, SavedWorld saved) {
    const Status sound = check_state(saved.state).and_then([&] { return check_ids(saved); }).and_then([&] {
        return check_species(saved);
    });
    if (!sound) return pass_on(sound);
    Ecosystem ecosystem{rules, std::move(saved.state)};
    for (const auto& [object, state] : saved.objects) {
        Body* body = is_sound(object) ? ecosystem.arena.world.add_object(object, state) : nullptr;
        if (body == nullptr)
            return fail(fmt::format("object {} has an impossible size, mass or place", ecosystem.arena.objects.size()));
        ecosystem.arena.objects.push_back({object, body});
    }
    for (const SavedInhabitant& inhabitant : saved.inhabitants) {
        if (const Status status = restore_inhabitant(ecosystem, inhabitant); !status)
            return fail(fmt::format("creature {}: {}", inhabitant.life.id, status.error().message));
    }
    return ecosystem;
}

}  // namespace phasmid
