// What each inhabitant sees and smells at the start of a tick.
#include <algorithm>

#include "engine/ecosystem/neighbourhood.h"
#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"
#include "neuro/mind/mind.h"
#include "neuro/temperament/temperament.h"

namespace phasmid {
namespace {

/// An item or a creature, as all see it.
struct Sight {
    FoodBall ball;  ///< For a creature: where it is, and its energy.
    ThingId carrier = 0;
    bool is_alive = false;
    SpeciesId species = 0;
    Sex sex = Sex::female;
    std::array<ThingId, 2> parents{};
    Vec2 velocity{0};
    double radius = 0;
    double strength = 0;
    double value = 0;
    double carried = 0;
    const Command* command = nullptr;
    bool disobeys = false;
};

Sight sight_of(Ecosystem& ecosystem, const Inhabitant& inhabitant) {
    const Life& life = inhabitant.life;
    const Creature& creature = *inhabitant.creature;
    const FoodSettings& food = ecosystem.rules.simulation.food;
    const Item* carried = ecosystem.item(life.carried);
    const Temperament* temperament = creature.psyche().temperament();
    const bool is_commanded = temperament != nullptr && temperament->command();
    return {.ball = {creature.body().centre_of_mass(), creature.vitals().energy, Category::stranger, life.id},
            .is_alive = true,
            .species = life.species,
            .sex = life.sex,
            .parents = life.parents,
            .velocity = Vec2{creature.body().velocity()},
            .radius = radius_of(creature.body()),
            .strength = strength_of(inhabitant, ecosystem.time()),
            .value = food.in_meals(worth_of(inhabitant, ecosystem.rules)),
            .carried = carried != nullptr ? food.in_meals(carried->ball.energy) : 0,
            .command = is_commanded ? &*temperament->command() : nullptr,
            .disobeys = is_commanded && temperament->disobeys()};
}

/// In order of id.
std::vector<Sight> take_snapshot(Ecosystem& ecosystem) {
    std::vector<Sight> sights;
    sights.reserve(ecosystem.state.items.size() + ecosystem.inhabitants.size());
    auto item = ecosystem.state.items.cbegin();
    const auto add_items_before = [&](ThingId id) {
        for (; item != ecosystem.state.items.cend() && item->ball.id < id; ++item)
            sights.push_back({.ball = item->ball, .carrier = item->carrier});
    };
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        add_items_before(inhabitant.life.id);
        sights.push_back(sight_of(ecosystem, inhabitant));
    }
    add_items_before(ecosystem.state.next_id);
    return sights;
}

Relation relation_of(const Sight& other, const Sight& self) {
    const auto is_parent = [](ThingId id, const Sight& child) {
        return id != 0 && std::ranges::count(child.parents, id) > 0;
    };
    if (is_parent(other.ball.id, self)) return Relation::parent;
    if (is_parent(self.ball.id, other)) return Relation::child;
    return is_parent(self.parents[0], other) || is_parent(self.parents[1], other) ? Relation::sibling : Relation::none;
}

Percept percept_of_creature(const Sight& other, const Sight& self) {
    // Bodies are metres wide, and a neighbour that touches is not that far off. So it is seen at its near edge, as a
    // wall is.
    constexpr double least_share = 0.05;
    const Vec2 between{other.ball.centre - self.ball.centre};
    const double share = std::max(least_share, 1 - other.radius / std::max(glm::length(between), 1e-9));
    Percept percept =
        percept_at(other.ball.id, other.species == self.species ? Category::kin : Category::stranger, share * between);
    if (percept.distance > 0) percept.closing = -glm::dot(other.velocity, percept.offset) / percept.distance;
    percept.value = other.value;
    percept.strength = other.strength;
    percept.carried = other.carried;
    percept.relation = relation_of(other, self);
    percept.is_other_sex = other.sex != self.sex;
    if (self.command != nullptr && other.command != nullptr && *self.command == *other.command)
        percept.obedience = other.disobeys ? -1 : 1;
    return percept;
}

void notice_walls(Inhabitant& inhabitant, std::span<const Percept> things) {
    const Body& body = inhabitant.creature->body();
    const Vec3 centre = body.centre_of_mass();
    const auto touched = std::ranges::find_if(things, [&](const Percept& thing) {
        for (int part = 0; part < body.part_count() && thing.category == Category::wall; ++part) {
            const double along = glm::dot(Vec2{body.position(part) - centre}, thing.offset);
            if (along >= (thing.distance - 0.05) * thing.distance) return true;
        }
        return false;
    });
    const bool was_at_wall = std::exchange(inhabitant.life.is_at_wall, touched != things.end());
    if (Mind* mind = inhabitant.creature->psyche().mind(); mind != nullptr && touched != things.end() && !was_at_wall)
        mind->feel(Event::bumped, touched->id, Category::wall);
}

void tick_psyche(Ecosystem& ecosystem, Inhabitant& inhabitant, const Sight& self, std::span<const Sight* const> near,
                 std::vector<Percept>& things) {
    const SimulationSettings& settings = ecosystem.rules.simulation;
    const Vec2 place{self.ball.centre};
    things.clear();
    if (const auto& hand = ecosystem.state.hand; hand && glm::distance(*hand, place) < settings.receptors.sight_range)
        things.push_back(percept_at(hand_id, Category::hand, *hand - place));
    add_landmarks(things, ecosystem.arena.world, self.ball.centre, settings);
    notice_walls(inhabitant, things);
    for (const Sight* other : near)
        things.push_back(other->is_alive ? percept_of_creature(*other, self)
                                         : percept_of(other->ball, place, settings.food));

    Outlook outlook = outlook_of(*inhabitant.creature, things, ecosystem.arena.world, settings);
    outlook.strength = self.strength;
    outlook.age = inhabitant.life.age_at(ecosystem.time()) / ecosystem.rules.ecosystem.max_age;
    outlook.is_carrying = inhabitant.life.carried != 0;
    inhabitant.creature->psyche().tick(outlook);
}

void note_scents(Inhabitant& inhabitant, std::span<const Sight* const> near) {
    inhabitant.food_near.clear();
    inhabitant.others_near.clear();
    for (const Sight* other : near)
        (other->is_alive ? inhabitant.others_near : inhabitant.food_near).push_back(other->ball);
    inhabitant.creature->nearby = {inhabitant.food_near, inhabitant.others_near};
}

}  // namespace

void take_stock(Ecosystem& ecosystem) {
    const std::vector<Sight> sights = take_snapshot(ecosystem);
    std::vector<Vec2> places;
    places.reserve(sights.size());
    for (const Sight& sight : sights) places.emplace_back(sight.ball.centre);
    Neighbourhood neighbourhood{std::move(places), ecosystem.rules.simulation.receptors.sight_range};

    std::vector<const Sight*> near;
    std::vector<Percept> things;
    auto inhabitant = ecosystem.inhabitants.begin();
    for (const Sight& self : sights) {
        if (!self.is_alive) continue;
        near.clear();
        for (const int index : neighbourhood.around(self.ball.centre)) {
            const Sight& other = sights[index];
            if (&other != &self && (other.carrier == 0 || other.carrier == self.ball.id)) near.push_back(&other);
        }

        if (!inhabitant->creature->psyche().is_empty()) tick_psyche(ecosystem, *inhabitant, self, near, things);
        note_scents(*inhabitant, near);
        ++inhabitant;
    }
}

}  // namespace phasmid
