// The ways into the world: as a founder, and what that shares with the hand and with a birth.
#include <algorithm>
#include <map>

#include "base/math.h"
#include "engine/ecosystem/stages.h"

namespace phasmid {
namespace {

/// Dreaming its instincts is nearly all the work of a birth. So of each sex, only this many founders of one start do,
/// and the rest take turns at copying theirs.
constexpr std::size_t most_dreaming_founders = 100;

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

/// The one that is farthest behind its share, once it has had one more.
std::size_t next_start(const std::vector<double>& shares, const std::vector<int>& counts) {
    const auto lead = [&](std::size_t start) { return (counts[start] + 0.5) / item_for(shares, start); };
    std::size_t next = 0;
    for (std::size_t start = 1; start < counts.size(); ++start) next = lead(start) < lead(next) ? start : next;
    return next;
}

Vec2 draw_place(Ecosystem& ecosystem, std::string_view habitat) {
    constexpr int tries = 1000;
    const double spread = ecosystem.rules.simulation.food.spread;
    Rng& rng = ecosystem.state.rng;
    for (int tried = 1;; ++tried) {
        const Vec2 place{rng.uniform(-spread, spread), rng.uniform(-spread, spread)};
        if (habitat == "any" || habitat == habitat_names[static_cast<int>(ecosystem.habitats.at(place))] ||
            tried == tries)
            return place;
    }
}

}  // namespace

double cost_of(const Model& child, const EcosystemSetup& rules) {
    return birth_energy_of(child, rules.simulation.energy) + flesh_of(child, rules);
}

Life new_life(Ecosystem& ecosystem) {
    EcosystemState& state = ecosystem.state;
    return {.id = state.next_id++, .sex = state.rng.chance(0.5) ? Sex::female : Sex::male, .born = ecosystem.time()};
}

Inhabitant& add_inhabitant(Ecosystem& ecosystem, Life life, const Genes& genes, Psyche psyche, Vec2 place,
                           double heading, SpeciesId found) {
    life.species = join_species(ecosystem.state.species, genes, life.species,
                                ecosystem.rules.ecosystem.breeding.species_distance, life.born, found);
    Body& body =
        ecosystem.arena.world.add_body(genes->model, Birthplace{place.x, place.y, frame_from_angles({0, 0, heading})});
    Inhabitant& inhabitant = ecosystem.inhabitants.emplace_back(
        make_inhabitant(ecosystem.arena, life, genes, body, ecosystem.rules, std::move(psyche)));
    inhabitant.habitat = ecosystem.habitats.at(place);
    return inhabitant;
}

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

void add_founders(Ecosystem& ecosystem, std::span<const Genes> starts) {
    const EcosystemSetup& rules = ecosystem.rules;
    const double oldest = rules.ecosystem.founder_age * rules.ecosystem.max_age;
    Rng& rng = ecosystem.state.rng;
    Settlement settlement;
    std::vector<int> counts(starts.size());
    std::map<std::pair<std::size_t, Sex>, std::vector<const Mind*>> minds;  // By start and sex.
    for (int i = 0; i < rules.ecosystem.founders && !starts.empty(); ++i) {
        const std::size_t start = next_start(rules.ecosystem.founder_shares, counts);
        ++counts[start];
        const Genes& genes = starts[start];
        const Vec2 wish = draw_place(ecosystem, item_for(rules.ecosystem.founder_habitats, start));
        const Vec2 place = choose_room(ecosystem, wish, Settlement::elbow_room, settlement.around(wish));
        const double heading = rng.uniform(0, 2 * math::pi);
        Life life = new_life(ecosystem);
        if (oldest > 0) life.first_age = rng.uniform(0, oldest);
        std::vector<const Mind*>& like = minds[{start, life.sex}];
        const Mind* twin = like.size() < most_dreaming_founders ? nullptr : like[like.size() % most_dreaming_founders];
        ecosystem.state.ledger.given += cost_of(genes->model, rules);
        const Inhabitant& founder =
            add_inhabitant(ecosystem, life, genes, newborn_psyche(life, genes->model, rules, twin), place, heading);
        settlement.add(Vec2{founder.creature->body().position(0)});
        like.push_back(founder.creature->psyche().mind());
    }
}

}  // namespace phasmid
