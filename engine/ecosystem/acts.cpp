// Eating, fighting, carrying and courting.
#include <algorithm>

#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"
#include "neuro/mind/mind.h"

namespace phasmid {
namespace {

constexpr double arms_reach = 0.8;     ///< Between two creatures' nearest parts, in m.
constexpr double attack_pause = 1;     ///< In s.
constexpr double strike_effort = 0.1;  ///< What a strike costs, as a share of its harm.
constexpr double strike_speed = 1.5;   ///< What it gives to a creature of the same mass, in m/s.

enum class ActProgress { under_way, done, failed };

bool can_reach(const Body& body, const Vec3& point, double reach) {
    for (int part = 0; part < body.part_count(); ++part) {
        if (glm::distance(body.position(part), point) <= reach) return true;
    }
    return false;
}

bool can_reach(const Ecosystem& ecosystem, const Body& body, const Body& other) {
    for (int part = 0; part < other.part_count(); ++part) {
        if (can_reach(body, ecosystem.seen_from(body.mean_position(), other.position(part)), arms_reach)) return true;
    }
    return false;
}

void make_feel(Inhabitant& inhabitant, Event event, const Inhabitant& source, double amount = 1) {
    if (Mind* mind = inhabitant.creature->psyche().mind())
        mind->feel(event, source.life.id, category_of(source.life, inhabitant), amount);
}

void note_death(Inhabitant& inhabitant, Death cause) {
    if (!inhabitant.creature->is_alive()) inhabitant.death = cause;
}

void note_flesh(Ecosystem& ecosystem, Inhabitant& eater, SpeciesId eaten, bool is_its_prey, double energy) {
    note_gain(ecosystem, eater, is_its_prey ? &Diet::prey : &Diet::carrion, energy);
    if (eaten != 0) ecosystem.state.species[eater.life.species - 1].quarry(eaten).energy += energy;
}

void eat(Ecosystem& ecosystem, Inhabitant& eater, Item& item) {
    const FoodSettings& food = ecosystem.rules.simulation.food;
    if (item.carrier != 0 && item.carrier != eater.life.id) return;
    const bool is_corpse = item.ball.kind == Category::corpse;
    const double digested = eater.build.gain_from(item.ball.kind);
    if (digested < least_worthwhile_gain) return;
    FoodBall seen = item.ball;
    seen.centre = ecosystem.seen_from(eater.creature->body().mean_position(), seen.centre);
    const Bite bite = take_bite(*eater.creature, seen, food, digested);
    item.ball.energy = seen.energy;
    if (bite.amount == 0) return;
    const bool is_poison = is_poisonous(item.ball.kind, food);
    (is_poison ? ecosystem.state.ledger.poison : ecosystem.state.ledger.waste) += bite.amount - bite.gain;
    if (is_corpse) note_flesh(ecosystem, eater, item.species, item.killer == eater.life.id, bite.gain);
    if (!is_corpse && !is_poison) note_gain(ecosystem, eater, &Diet::plants, bite.gain);
    note_death(eater, Death::poisoned);
    Census& tally = ecosystem.state.tally;
    double& wholesome = is_corpse ? tally.corpse_meals : tally.plant_meals;
    (is_poison ? tally.poison_meals : wholesome) += food.in_meals(bite.amount);
}

/// Returns what the victim loses. The default stamina lets all of `harm` through. A wound that would take all its
/// energy kills it outright instead, and that stays in its corpse.
double wound(Ecosystem& ecosystem, Inhabitant& attacker, Inhabitant& victim, double harm) {
    harm /= 0.5 + 2 * stamina_of(victim.genes->model);
    const bool is_fatal = harm >= victim.creature->vitals().energy;
    const double lost = is_fatal ? 0 : victim.creature->lose_energy(harm);
    attacker.life.attacked = victim.life.suffered = ecosystem.time();
    ++ecosystem.state.tally.attacks;
    make_feel(victim, Event::struck, attacker, std::min(1.0, ecosystem.rules.simulation.food.in_meals(lost)));
    if (is_fatal) {
        victim.death = Death::killed;
        victim.killer = attacker.life.id;
        ++ecosystem.state.species[attacker.life.species - 1].quarry(victim.life.species).kills;
    }
    return lost;
}

void strike(Ecosystem& ecosystem, Inhabitant& attacker, Inhabitant& victim) {
    const double harm = ecosystem.rules.ecosystem.strike_damage * strength_of(attacker, ecosystem.time());
    ecosystem.state.ledger.fighting += wound(ecosystem, attacker, victim, harm);
    ecosystem.state.ledger.fighting += attacker.creature->lose_energy(strike_effort * harm);
    note_death(attacker, Death::starved);

    // They are pushed apart with equal impulses, so that fighting is no way to travel.
    Body& own = attacker.creature->body();
    Body& other = victim.creature->body();
    const Vec2 apart{ecosystem.seen_from(own.centre_of_mass(), other.centre_of_mass()) - own.centre_of_mass()};
    const Vec3 impulse{apart * (strike_speed * std::min(own.mass(), other.mass()) / std::max(glm::length(apart), 0.1)),
                       0};
    other.shove(impulse / other.mass());
    own.shove(-impulse / own.mass());
}

void bite_living(Ecosystem& ecosystem, Inhabitant& attacker, Inhabitant& victim) {
    const FoodSettings& food = ecosystem.rules.simulation.food;
    const std::vector<Part>& parts = attacker.genes->model.parts;
    const double mouth = std::ranges::max_element(parts, {}, &Part::ingestion)->ingestion;
    const double lost = wound(ecosystem, attacker, victim,
                              ecosystem.rules.ecosystem.bite_share * mouth * food.eating_rate * tick_seconds);
    const double swallowed = attacker.creature->swallow(attacker.build.flesh_gain * lost);
    note_flesh(ecosystem, attacker, victim.life.species, true, swallowed);
    ecosystem.state.ledger.fighting += lost - swallowed;
    make_feel(attacker, Event::fed, victim, food.in_meals(swallowed));
}

ActProgress pick_up(Inhabitant& carrier, Item& item) {
    if (carrier.life.carried != 0 || item.carrier != 0) return ActProgress::failed;
    carrier.life.carried = item.ball.id;
    item.carrier = carrier.life.id;
    item.vigour = 0;  // It is torn out.
    return ActProgress::done;
}

ActProgress act_on_item(Ecosystem& ecosystem, Inhabitant& actor, Act act, Item& item) {
    if (act == Act::eat) {
        eat(ecosystem, actor, item);
        return ActProgress::under_way;  // The bite itself tells the mind when the meal is over.
    }
    if (act != Act::grip) return ActProgress::failed;
    const double reach = ecosystem.rules.simulation.food.radius + snatch;
    const Body& body = actor.creature->body();
    return can_reach(body, ecosystem.seen_from(body.mean_position(), item.ball.centre), reach) ? pick_up(actor, item)
                                                                                               : ActProgress::under_way;
}

ActProgress act_on_creature(Ecosystem& ecosystem, Inhabitant& actor, Act act, Inhabitant& other) {
    Item* loot = ecosystem.item(other.life.carried);
    if (other.death || (act == Act::grip && loot == nullptr)) return ActProgress::failed;
    if (!can_reach(ecosystem, actor.creature->body(), other.creature->body())) return ActProgress::under_way;
    if (act == Act::grip) {
        drop_carried(ecosystem, actor);
        drop_carried(ecosystem, other);
        return pick_up(actor, *loot);
    }
    if (act == Act::court) {
        actor.life.suitor = other.life.id;
        other.life.suitor = actor.life.id;
        make_feel(other, Event::courted, actor);
        return ActProgress::done;
    }
    if (ecosystem.time() < actor.life.attacked + attack_pause) return ActProgress::under_way;
    (act == Act::strike ? strike : bite_living)(ecosystem, actor, other);
    return ActProgress::done;
}

void signal(Ecosystem& ecosystem, const Inhabitant& caller) {
    for (const FoodBall& near : caller.others_near) {
        if (Inhabitant* hearer = ecosystem.inhabitant(near.id)) make_feel(*hearer, Event::heard, caller);
    }
}

ActProgress carry_out(Ecosystem& ecosystem, Inhabitant& actor, const Intent& intent) {
    if (actor.death || intent.act == Act::none || intent.act == Act::rest || intent.act == Act::stay)
        return ActProgress::under_way;
    if (intent.act == Act::signal) {
        signal(ecosystem, actor);
        return ActProgress::done;
    }
    if (intent.act == Act::release) {
        const bool had_something = actor.life.carried != 0;
        drop_carried(ecosystem, actor);
        return had_something ? ActProgress::done : ActProgress::failed;
    }
    if (Inhabitant* other = ecosystem.inhabitant(intent.target))
        return act_on_creature(ecosystem, actor, intent.act, *other);
    if (Item* item = ecosystem.item(intent.target)) return act_on_item(ecosystem, actor, intent.act, *item);
    // What is only imagined can be chased until the mind tires of it.
    return intent.target == 0 ? ActProgress::under_way : ActProgress::failed;
}

void take_turn(Ecosystem& ecosystem, Inhabitant& actor) {
    Psyche& psyche = actor.creature->psyche();
    if (psyche.is_empty()) {
        for (const FoodBall& ball : actor.food_near) carry_out(ecosystem, actor, {.act = Act::eat, .target = ball.id});
        return;
    }
    const Intent& minds = psyche.minds_intent();
    const Intent& tempers = psyche.tempers_intent();
    if (const ActProgress progress = carry_out(ecosystem, actor, minds); progress != ActProgress::under_way)
        psyche.mind()->finish(progress == ActProgress::done);
    if (tempers.act != minds.act || tempers.target != minds.target) carry_out(ecosystem, actor, tempers);
}

}  // namespace

void note_gain(Ecosystem& ecosystem, Inhabitant& inhabitant, double Diet::* source, double energy) {
    inhabitant.life.diet.*source += energy;
    ecosystem.state.species[inhabitant.life.species - 1].diet.*source += energy;
}

void carry_out_acts(Ecosystem& ecosystem) {
    std::vector<Inhabitant>& all = ecosystem.inhabitants;
    if (all.empty()) return;
    // The first turn and the direction change, or the older would win every tie.
    const std::size_t first = ecosystem.state.rng.below(all.size());
    const std::size_t stride = ecosystem.state.rng.chance(0.5) ? 1 : all.size() - 1;
    for (std::size_t i = 0; i < all.size(); ++i) take_turn(ecosystem, all[(first + i * stride) % all.size()]);
}

}  // namespace phasmid
