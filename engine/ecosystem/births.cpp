// Breeding, and the other ways into the world.
#include <algorithm>
#include <functional>
#include <map>

#include "base/math.h"
#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"

namespace phasmid {
namespace {

/// A parent keeps at least this share of its energy.
constexpr double least_kept = 0.1;

double cost_of(const Model& child, const EcosystemSetup& rules) {
    return birth_energy_of(child, rules.simulation.energy) + flesh_of(child, rules);
}

/// Dreaming its instincts is nearly all the work of a birth. So of each sex, only this many founders of one start do,
/// and the rest take turns at copying theirs.
constexpr std::size_t most_dreaming_founders = 100;

/// `life` has its parents and generation. `find_twin` may give a newborn mind of that sex to copy.
Inhabitant& add_inhabitant(Ecosystem& ecosystem, Life life, const Genes& genes, Vec2 place, double heading,
                           const std::function<const Mind*(Sex)>& find_twin = {}) {
    EcosystemState& state = ecosystem.state;
    life.id = state.next_id++;
    life.sex = state.rng.chance(0.5) ? Sex::female : Sex::male;
    life.born = ecosystem.time();
    life.species = join_species(state.species, genes, life.species, ecosystem.rules.ecosystem.breeding.species_distance,
                                life.born);
    Body& body =
        ecosystem.arena.world.add_body(genes->model, Birthplace{place.x, place.y, frame_from_angles({0, 0, heading})});
    Psyche psyche = newborn_psyche(life, genes->model, ecosystem.rules, find_twin ? find_twin(life.sex) : nullptr);
    return ecosystem.inhabitants.emplace_back(
        make_inhabitant(ecosystem.arena, life, genes, body, ecosystem.rules, std::move(psyche)));
}

/// Of those around `centre` that it tries, the place farthest from the others, which are all those near it.
Vec2 choose_room(Ecosystem& ecosystem, Vec2 centre, double distance, std::span<const Vec2> others) {
    constexpr int tries = 6;
    const Landscape& landscape = ecosystem.arena.world.terrain().landscape();
    const double first = ecosystem.state.rng.uniform(0, 2 * math::pi);
    Vec2 best = centre;
    double most_room = -unbounded;
    for (int i = 0; i < tries; ++i) {
        const double angle = first + 2 * math::pi * i / tries;
        const Vec2 place = centre + distance * Vec2{math::cos(angle), math::sin(angle)};
        double room = landscape.border == Border::fence
                          ? landscape.size - 2 * std::max(std::abs(place.x), std::abs(place.y))
                          : unbounded;
        for (const Vec2& other : others) room = std::min(room, glm::distance(other, place));
        if (room <= most_room) continue;
        most_room = room;
        best = place;
    }
    return best;
}

Vec2 find_room(Ecosystem& ecosystem, Vec2 centre, double distance) {
    std::vector<Vec2> others;
    for (const Inhabitant& other : ecosystem.inhabitants) {
        const Vec2 place{other.creature->body().position(0)};
        if (glm::distance(place, centre) < 3 * distance) others.push_back(place);
    }
    return choose_room(ecosystem, centre, distance, others);
}

/// Where founders stand, sorted into squares, so that each new one looks only at its neighbours.
class Settlement {
public:
    static constexpr double elbow_room = 2;

    void add(Vec2 place) { squares_[square_of(place)].push_back(place); }

    [[nodiscard]] std::vector<Vec2> around(Vec2 centre) {
        std::vector<Vec2> near;
        const auto [x, y] = square_of(centre);
        for (int i = 0; i < 9; ++i) {
            for (const Vec2& place : squares_[{x + i / 3 - 1, y + i % 3 - 1}]) {
                if (glm::distance(place, centre) < side) near.push_back(place);
            }
        }
        return near;
    }

private:
    using Square = std::pair<int, int>;
    static constexpr double side = 3 * elbow_room;

    static Square square_of(Vec2 place) {
        return {static_cast<int>(std::floor(place.x / side)), static_cast<int>(std::floor(place.y / side))};
    }

    std::map<Square, std::vector<Vec2>> squares_;
};

bool is_grown(const Ecosystem& ecosystem, const Life& life) {
    return life.age_at(ecosystem.time()) >= ecosystem.rules.ecosystem.breeding.maturity;
}

bool is_ready(const Ecosystem& ecosystem, const Inhabitant& parent) {
    const BreedingSettings& breeding = ecosystem.rules.ecosystem.breeding;
    return 1 - parent.creature->hunger() >= breeding.fullness && is_grown(ecosystem, parent.life) &&
           ecosystem.time() - parent.life.bred >= breeding.interval;
}

/// Its suitor if that one will do, or else the nearest that will; null if there is none.
Inhabitant* find_mate(Ecosystem& ecosystem, const Inhabitant& parent) {
    Inhabitant* mate = nullptr;
    const double range = ecosystem.rules.ecosystem.breeding.mate_range;
    double nearest = range;
    for (const FoodBall& near : parent.others_near) {
        Inhabitant* other = ecosystem.inhabitant(near.id);
        if (other == nullptr || other->life.species != parent.life.species || other->life.sex == parent.life.sex ||
            !is_grown(ecosystem, other->life))
            continue;
        const double distance = glm::distance(near.centre, parent.creature->body().centre_of_mass());
        if (distance < range && near.id == parent.life.suitor) return other;
        if (distance < nearest) {
            nearest = distance;
            mate = other;
        }
    }
    return mate;
}

void try_to_bear(Ecosystem& ecosystem, Inhabitant& parent) {
    using Mode = BreedingSettings::Mode;
    const Mode mode = ecosystem.rules.ecosystem.breeding.mode;
    Inhabitant* mate = mode == Mode::alone ? nullptr : find_mate(ecosystem, parent);
    if (mate == nullptr && mode == Mode::mated) return;

    Rng& rng = ecosystem.state.rng;
    const Genes genes = inherit(*parent.genes, mate != nullptr ? mate->genes.get() : nullptr, ecosystem.rules, rng);
    parent.life.bred = ecosystem.time();
    const double cost = cost_of(genes->model, ecosystem.rules);
    if (cost > (1 - least_kept) * parent.creature->vitals().energy) return;
    parent.creature->lose_energy(cost);
    ++parent.life.children;
    if (mate != nullptr) ++mate->life.children;
    ++ecosystem.state.tally.births;

    const Life life{.parents = {parent.life.id, mate != nullptr ? mate->life.id : 0},
                    .generation = parent.life.generation + 1,
                    .species = parent.life.species};
    const Body& body = parent.creature->body();
    const Vec2 place = find_room(ecosystem, body.centre_of_mass(), 2 * radius_of(body) + snatch);
    add_inhabitant(ecosystem, life, genes, place, rng.uniform(0, 2 * math::pi));
}

}  // namespace

ThingId introduce(Ecosystem& ecosystem, const Genes& genes, Vec2 place, double heading) {
    ecosystem.state.ledger.given += cost_of(genes->model, ecosystem.rules);
    return add_inhabitant(ecosystem, {}, genes, place, heading).life.id;
}

void add_founders(Ecosystem& ecosystem, std::span<const Genes> starts) {
    const EcosystemSetup& rules = ecosystem.rules;
    const double spread = rules.simulation.food.spread;
    const double oldest = rules.ecosystem.founder_age * rules.ecosystem.max_age;
    Rng& rng = ecosystem.state.rng;
    Settlement settlement;
    std::map<std::pair<std::size_t, Sex>, std::vector<const Mind*>> minds;  // By start and sex.
    for (int i = 0; i < rules.ecosystem.founders && !starts.empty(); ++i) {
        const std::size_t start = i % starts.size();
        const auto find_twin = [&](Sex sex) -> const Mind* {
            const std::vector<const Mind*>& like = minds[{start, sex}];
            return like.size() < most_dreaming_founders ? nullptr : like[like.size() % most_dreaming_founders];
        };
        const Vec2 wish{rng.uniform(-spread, spread), rng.uniform(-spread, spread)};
        const Vec2 place = choose_room(ecosystem, wish, Settlement::elbow_room, settlement.around(wish));
        ecosystem.state.ledger.given += cost_of(starts[start]->model, rules);
        Inhabitant& founder =
            add_inhabitant(ecosystem, {}, starts[start], place, rng.uniform(0, 2 * math::pi), find_twin);
        if (oldest > 0) founder.life.first_age = rng.uniform(0, oldest);
        settlement.add(Vec2{founder.creature->body().position(0)});
        minds[{start, founder.life.sex}].push_back(founder.creature->psyche().mind());
    }
}

void bear_children(Ecosystem& ecosystem) {
    const EcosystemSettings& settings = ecosystem.rules.ecosystem;
    std::vector<Inhabitant>& all = ecosystem.inhabitants;
    const std::size_t count = all.size();
    if (settings.breeding.mode == BreedingSettings::Mode::none || count == 0) return;
    // In a full world only some can breed, and they should not always be the oldest.
    const std::size_t first = ecosystem.state.rng.below(count);
    for (std::size_t i = 0; i < count && std::ssize(all) < settings.max_population; ++i) {
        if (Inhabitant& parent = all[(first + i) % count]; is_ready(ecosystem, parent)) try_to_bear(ecosystem, parent);
    }
}

}  // namespace phasmid
