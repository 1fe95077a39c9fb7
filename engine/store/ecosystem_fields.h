// The names under which a saved world's fields are stored, for writing and for reading alike. `each` is called with a
// name and a field. The structured bindings stop compiling when a field is added, so none can be forgotten. A
// new field also needs a new format, and a row in `added_fields`.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/ecosystem/saving.h"

namespace phasmid {

void list_fields(auto& each, FoodBall& ball) {
    auto& [centre, energy, kind, id] = ball;
    each("centre", centre)("energy", energy)("kind", kind)("id", id);
}

void list_fields(auto& each, Item& item) {
    auto& [ball, withers, carrier, vigour, bones, species, killer] = item;
    each("ball", ball)("withers", withers)("carrier", carrier)("vigour", vigour)("bones", bones);
    each("species", species)("killer", killer);
}

void list_fields(auto& each, Ledger& ledger) {
    static_assert(sizeof ledger == ledger_lines.size() * sizeof(double));
    for (const LedgerLine& line : ledger_lines) each(line.name, ledger.*line.amount);
}

void list_fields(auto& each, Diet& diet) {
    auto& [plants, prey, carrion, sunlight] = diet;
    each("plants", plants)("prey", prey)("carrion", carrion)("sunlight", sunlight);
}

void list_fields(auto& each, Quarry& quarry) {
    auto& [species, energy, kills] = quarry;
    each("species", species)("energy", energy)("kills", kills);
}

void list_fields(auto& each, Species& species) {
    auto& [parent, origin, extinction, alive, born, type, fossil, diet, quarries, dwelt] = species;
    each("parent", parent)("origin", origin)("extinction", extinction)("alive", alive)("born", born)("type", type);
    each("fossil", fossil)("diet", diet)("quarries", quarries)("dwelt", dwelt);
}

void list_fields(auto& each, Census::Headcount& headcount) {
    auto& [species, alive] = headcount;
    each("species", species)("alive", alive);
}

/// A census taken before format 4 has no value for these. That is stored as null.
inline constexpr auto later_columns = std::to_array<std::string_view>(
    {"width", "muscle", "grazers", "hunters", "own_kills", "in_thickets", "in_water", "foliage", "growth"});

void list_fields(auto& each, Census& census) {
    for (const CensusColumn& column : census_columns()) {
        double& value = census.*column.value;
        if (std::ranges::find(later_columns, column.name) == later_columns.end()) {
            each(column.name, value);
            continue;
        }
        std::optional<double> known = std::isnan(value) ? std::nullopt : std::optional{value};
        each(column.name, known);
        value = known.value_or(std::numeric_limits<double>::quiet_NaN());
    }
    each("headcounts", census.headcounts);
}

void list_fields(auto& each, EcosystemState& state) {
    auto& [steps, next_id, rng, items, food_due, hand, ledger, species, tally, censuses, control_censuses] = state;
    each("steps", steps)("next_id", next_id)("rng", rng)("items", items)("food_due", food_due)("hand", hand);
    each("ledger", ledger)("species", species)("tally", tally)("censuses", censuses);
    each("control_censuses", control_censuses);
}

void list_fields(auto& each, Life& life) {
    auto& [id, parents, generation, species, sex, born, children, bred, attacked, suffered, carried, suitor, is_at_wall,
           first_age, diet] = life;
    each("id", id)("parents", parents)("generation", generation)("species", species)("sex", sex)("born", born);
    each("children", children)("bred", bred)("attacked", attacked)("suffered", suffered)("carried", carried);
    each("suitor", suitor)("is_at_wall", is_at_wall)("first_age", first_age)("diet", diet);
}

void list_fields(auto& each, Vitals& vitals) {
    auto& [energy, eaten, poison_eaten, frailty, power, thoughts_due] = vitals;
    each("energy", energy)("eaten", eaten)("poison_eaten", poison_eaten)("frailty", frailty)("power", power);
    each("thoughts_due", thoughts_due);
}

void list_fields(auto& each, BodyState::Link& link) {
    auto& [centre, frame, velocity, spin] = link;
    each("centre", centre)("frame", frame)("velocity", velocity)("spin", spin);
}

void list_fields(auto& each, BodyState::Joint& joint) {
    auto& [angle, command, command_speed] = joint;
    each("angle", angle)("command", command)("command_speed", command_speed);
}

void list_fields(auto& each, BodyState& body) {
    auto& [links, joints] = body;
    each("links", links)("joints", joints);
}

void list_fields(auto& each, NetworkState& network) {
    auto& [numbers, streams] = network;
    each("numbers", numbers)("streams", streams);
}

void list_fields(auto& each, Command& command) {
    auto& [kind, place, target, is_compelled] = command;
    each("kind", kind)("place", place)("target", target)("is_compelled", is_compelled);
}

void list_fields(auto& each, Intent& intent) {
    auto& [heading, urgency, near, act, target] = intent;
    each("heading", heading)("urgency", urgency)("near", near)("act", act)("target", target);
}

void list_fields(auto& each, Feelings& feelings) {
    auto& [fear, aggression, desire, boredom, loyalty] = feelings;
    each("fear", fear)("aggression", aggression)("desire", desire)("boredom", boredom)("loyalty", loyalty);
}

void list_fields(auto& each, TemperamentState& state) {
    auto& [stream, tedium, wander, awe, unwatched, command, goal, winner, winner_target, intent, dominant, feelings,
           disobeys] = state;
    each("stream", stream)("tedium", tedium)("wander", wander)("awe", awe)("unwatched", unwatched);
    each("command", command)("goal", goal)("winner", winner)("winner_target", winner_target)("intent", intent);
    each("dominant", dominant)("feelings", feelings)("disobeys", disobeys);
}

void list_fields(auto& each, SavedInhabitant& inhabitant) {
    auto& [life, genes, control, vitals, body, brain, mind, temperament] = inhabitant;
    each("life", life)("genes", genes)("vitals", vitals)("body", body)("brain", brain)("mind", mind);
    each("temperament", temperament)("control", control);
}

void list_fields(auto& each, Object& object) {
    auto& [shape, size, mass, friction, density, place, heading] = object;
    each("shape", shape)("size", size)("mass", mass)("friction", friction)("density", density)("place", place);
    each("heading", heading);
}

void list_fields(auto& each, SavedObject& saved) {
    auto& [object, body] = saved;
    each("object", object)("body", body);
}

void list_fields(auto& each, SavedWorld& world) {
    auto& [state, inhabitants, objects] = world;
    each("annals", state)("inhabitants", inhabitants)("objects", objects);
}

}  // namespace phasmid
