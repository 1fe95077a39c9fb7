// Breeding, and the other ways into the world.
#include <algorithm>

#include "base/math.h"
#include "engine/sim/ecosystem/stages.h"
#include "engine/sim/perception.h"

namespace phasmid {
namespace {

/// A parent keeps at least this share of its energy.
constexpr double least_kept = 0.1;

double cost_of(const Model& child, const EcosystemRules& rules) {
    return birth_energy_of(child, rules.simulation.energy) + flesh_of(child, rules);
}

/// `life` has its parents and generation.
Inhabitant& add_inhabitant(Ecosystem& ecosystem, Life life, const Genes& genes, Vec2 place, double heading) {
    Annals& annals = ecosystem.annals;
    life.id = annals.next_id++;
    life.sex = annals.rng.chance(0.5) ? Sex::female : Sex::male;
    life.born = ecosystem.time();
    life.species = join_species(annals.species, genes, life.species,
                                ecosystem.rules.ecosystem.breeding.species_distance, life.born);
    const Body body =
        ecosystem.world.add_body(genes->model, Birthplace{place.x, place.y, frame_from_angles({0, 0, heading})});
    return ecosystem.inhabitants.emplace_back(make_inhabitant(life, genes, body, ecosystem.rules));
}

bool is_grown(const Ecosystem& ecosystem, const Life& life) {
    return life.age_at(ecosystem.time()) >= ecosystem.rules.ecosystem.breeding.maturity;
}

bool is_ready(const Ecosystem& ecosystem, const Inhabitant& parent) {
    const BreedingSettings& breeding = ecosystem.rules.ecosystem.breeding;
    return 1 - parent.creature.hunger() >= breeding.fullness && is_grown(ecosystem, parent.life) &&
           ecosystem.time() - parent.life.bred >= breeding.interval;
}

/// Its suitor if that one will do, or else the nearest that will; null if there is none.
Inhabitant* find_mate(Ecosystem& ecosystem, const Inhabitant& parent) {
    Inhabitant* mate = nullptr;
    const double range = ecosystem.rules.ecosystem.breeding.mate_range;
    double nearest = range;
    for (const Ball& near : parent.others_near) {
        Inhabitant* other = ecosystem.inhabitant(near.id);
        if (other == nullptr || other->life.species != parent.life.species || other->life.sex == parent.life.sex ||
            !is_grown(ecosystem, other->life))
            continue;
        const double distance = glm::distance(near.centre, parent.creature.body().centre_of_mass());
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

    Rng& rng = ecosystem.annals.rng;
    const Genes genes = inherit(*parent.genes, mate != nullptr ? mate->genes.get() : nullptr, ecosystem.rules, rng);
    parent.life.bred = ecosystem.time();
    const double cost = cost_of(genes->model, ecosystem.rules);
    if (cost > (1 - least_kept) * parent.creature.vitals().energy) return;
    parent.creature.lose_energy(cost);
    ++parent.life.children;
    if (mate != nullptr) ++mate->life.children;
    ++ecosystem.annals.tally.births;

    const Life life{.parents = {parent.life.id, mate != nullptr ? mate->life.id : 0},
                    .generation = parent.life.generation + 1,
                    .species = parent.life.species};
    const Body& body = parent.creature.body();
    const Vec2 place = find_room(ecosystem, body.centre_of_mass(), 2 * radius_of(body) + snatch);
    add_inhabitant(ecosystem, life, genes, place, rng.uniform(0, 2 * math::pi));
}

}  // namespace

Vec2 find_room(Ecosystem& ecosystem, Vec2 centre, double distance) {
    constexpr int tries = 6;
    std::vector<Vec2> others;
    for (const Inhabitant& other : ecosystem.inhabitants) {
        const Vec2 place{other.creature.body().position(0)};
        if (glm::distance(place, centre) < 3 * distance) others.push_back(place);
    }
    const Landscape& landscape = ecosystem.world.terrain().landscape();
    const double first = ecosystem.annals.rng.uniform(0, 2 * math::pi);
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

ThingId introduce(Ecosystem& ecosystem, const Genes& genes, Vec2 place, double heading) {
    ecosystem.annals.ledger.given += cost_of(genes->model, ecosystem.rules);
    return add_inhabitant(ecosystem, {}, genes, place, heading).life.id;
}

void bear_children(Ecosystem& ecosystem) {
    const EcosystemSettings& settings = ecosystem.rules.ecosystem;
    std::vector<Inhabitant>& all = ecosystem.inhabitants;
    const std::size_t count = all.size();
    if (settings.breeding.mode == BreedingSettings::Mode::none || count == 0) return;
    // In a full world only some can breed, and they should not always be the oldest.
    const std::size_t first = ecosystem.annals.rng.below(count);
    for (std::size_t i = 0; i < count && std::ssize(all) < settings.max_population; ++i) {
        if (Inhabitant& parent = all[(first + i) % count]; is_ready(ecosystem, parent)) try_to_bear(ecosystem, parent);
    }
}

}  // namespace phasmid
