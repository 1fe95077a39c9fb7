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
    bool is_hidden = false;      ///< From strangers that are not close.
    const Life* life = nullptr;  ///< Only a creature has one.
    Vec2 velocity{0};
    double radius = 0;
    double strength = 0;
    double value = 0;
    double carried = 0;
    std::optional<Command> command;
    bool disobeys = false;
};

/// What one thread needs, kept from one inhabitant to the next.
struct Scratch {
    std::vector<int> near;
    std::vector<Percept> things;
};

/// A thicket hides those that fit its gaps, and holds back the others.
void find_habitat(const Ecosystem& ecosystem, Inhabitant& inhabitant) {
    const ThicketSettings& thickets = ecosystem.rules.ecosystem.thickets;
    Body& body = inhabitant.creature->body();
    inhabitant.habitat = ecosystem.habitat_of(inhabitant);
    const double excess = std::max(0.0, inhabitant.build.width / thickets.gap - 1);
    body.hindrance = inhabitant.habitat == Habitat::thicket ? thickets.drag * excess : 0;
}

Sight sight_of(const Ecosystem& ecosystem, const Inhabitant& inhabitant) {
    const Life& life = inhabitant.life;
    const Creature& creature = *inhabitant.creature;
    const FoodSettings& food = ecosystem.rules.simulation.food;
    const Item* carried = ecosystem.item(life.carried);
    const Temperament* temperament = creature.psyche().temperament();
    const bool is_commanded = temperament != nullptr && temperament->command();
    return {.ball = {creature.body().centre_of_mass(), creature.vitals().energy, Category::stranger, life.id},
            .is_hidden = inhabitant.habitat == Habitat::thicket &&
                         inhabitant.build.width <= ecosystem.rules.ecosystem.thickets.gap,
            .life = &life,
            .velocity = Vec2{creature.body().velocity()},
            .radius = radius_of(creature.body()),
            .strength = strength_of(inhabitant, ecosystem.time()),
            .value = food.in_meals(worth_of(inhabitant, ecosystem.rules)),
            .carried = carried != nullptr ? food.in_meals(carried->ball.energy) : 0,
            .command = is_commanded ? temperament->command() : std::nullopt,
            .disobeys = is_commanded && temperament->disobeys()};
}

struct Snapshot {
    std::vector<Sight> sights;  ///< In order of id.
    std::vector<int> selves;    ///< Where each inhabitant is among them.
};

Snapshot take_snapshot(Ecosystem& ecosystem) {
    const FoodSettings& food = ecosystem.rules.simulation.food;
    Snapshot snapshot;
    auto& [sights, selves] = snapshot;
    sights.reserve(ecosystem.state.items.size() + ecosystem.inhabitants.size());
    auto item = ecosystem.state.items.cbegin();
    const auto add_items_before = [&](ThingId id) {
        for (; item != ecosystem.state.items.cend() && item->ball.id < id; ++item) {
            if (item->vigour == 0 || item->ball.energy >= least_worthwhile_gain * food.energy *
                                                              food.sizes[static_cast<int>(item->ball.kind)])
                sights.push_back({.ball = item->ball, .carrier = item->carrier});
        }
    };
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        add_items_before(inhabitant.life.id);
        selves.push_back(static_cast<int>(sights.size()));
        sights.emplace_back();
    }
    add_items_before(ecosystem.state.next_id);
    for_each_inhabitant(ecosystem, [&](std::size_t i) {
        find_habitat(ecosystem, ecosystem.inhabitants[i]);
        snapshot.sights[snapshot.selves[i]] = sight_of(ecosystem, ecosystem.inhabitants[i]);
    });
    return snapshot;
}

Percept percept_of_creature(const Sight& other, Vec2 between, const Sight& self, const Inhabitant& viewer) {
    // Bodies are metres wide, and a neighbour that touches is not that far off. So it is seen at its near edge, as a
    // wall is.
    constexpr double least_share = 0.05;
    const double share = std::max(least_share, 1 - other.radius / std::max(glm::length(between), 1e-9));
    Percept percept = percept_at(other.ball.id, category_of(*other.life, viewer), share * between);
    if (percept.distance > 0) percept.closing = -glm::dot(other.velocity, percept.offset) / percept.distance;
    percept.value = other.value;
    percept.strength = other.strength;
    percept.carried = other.carried;
    percept.relation = relation_of(*other.life, viewer.life);
    percept.is_other_sex = other.life->sex != viewer.life.sex;
    if (self.command && self.command == other.command) percept.obedience = other.disobeys ? -1 : 1;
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

void see_landmarks(const Ecosystem& ecosystem, Inhabitant& inhabitant, const Vec3& from, std::vector<Percept>& things) {
    const SimulationSettings& settings = ecosystem.rules.simulation;
    if (const auto& hand = ecosystem.state.hand) {
        const Vec2 way{ecosystem.seen_from(from, {*hand, 0}) - from};
        if (glm::length(way) < settings.receptors.sight_range)
            things.push_back(percept_at(hand_id, Category::hand, way));
    }
    add_landmarks(things, ecosystem.arena.world, from, settings);
    notice_walls(inhabitant, things);
}

/// It smells all that is in range. What it sees has the value that its own gut would get out of it.
void notice(const Ecosystem& ecosystem, Inhabitant& inhabitant, const Sight& self, const Sight& other,
            std::vector<Percept>& things) {
    const bool is_alive = other.life != nullptr;
    FoodBall ball = other.ball;
    ball.centre = ecosystem.seen_from(self.ball.centre, ball.centre);
    (is_alive ? inhabitant.others_near : inhabitant.food_near).push_back(ball);
    if (inhabitant.creature->psyche().is_empty()) return;

    const double gain = inhabitant.build.gain_from(ball.kind);
    if (!is_alive && gain < least_worthwhile_gain) return;
    Percept percept = is_alive ? percept_of_creature(other, Vec2{ball.centre - self.ball.centre}, self, inhabitant)
                               : percept_of(ball, Vec2{self.ball.centre}, ecosystem.rules.simulation.food);
    percept.value *= gain;
    if (!other.is_hidden || percept.category == Category::kin ||
        percept.distance < ecosystem.rules.ecosystem.thickets.sight)
        things.push_back(percept);
}

void tick_psyche(const Ecosystem& ecosystem, Inhabitant& inhabitant, const Sight& self,
                 std::span<const Percept> things) {
    Outlook outlook = outlook_of(*inhabitant.creature, things, ecosystem.arena.world, ecosystem.rules.simulation);
    outlook.strength = self.strength;
    outlook.age = inhabitant.life.age_at(ecosystem.time()) / ecosystem.rules.ecosystem.max_age;
    outlook.is_carrying = inhabitant.life.carried != 0;
    inhabitant.creature->psyche().tick(outlook);
}

}  // namespace

void take_stock(Ecosystem& ecosystem) {
    const Snapshot snapshot = take_snapshot(ecosystem);
    const SimulationSettings& settings = ecosystem.rules.simulation;
    std::vector<Vec2> places;
    places.reserve(snapshot.sights.size());
    for (const Sight& sight : snapshot.sights) places.emplace_back(sight.ball.centre);
    const Neighbourhood neighbourhood{std::move(places), settings.receptors.sight_range,
                                      settings.world.landscape.period()};

    for_each_inhabitant(ecosystem, [&](std::size_t i) {
        thread_local Scratch scratch;
        Inhabitant& inhabitant = ecosystem.inhabitants[i];
        const Sight& self = snapshot.sights[snapshot.selves[i]];
        const bool has_psyche = !inhabitant.creature->psyche().is_empty();
        scratch.things.clear();
        inhabitant.food_near.clear();
        inhabitant.others_near.clear();
        if (has_psyche) see_landmarks(ecosystem, inhabitant, self.ball.centre, scratch.things);
        neighbourhood.find_around(Vec2{self.ball.centre}, scratch.near);
        for (const int index : scratch.near) {
            const Sight& other = snapshot.sights[index];
            if (&other != &self && (other.carrier == 0 || other.carrier == self.ball.id))
                notice(ecosystem, inhabitant, self, other, scratch.things);
        }
        inhabitant.creature->nearby = {inhabitant.food_near, inhabitant.others_near};
        if (has_psyche) tick_psyche(ecosystem, inhabitant, self, scratch.things);
    });
}

}  // namespace phasmid
