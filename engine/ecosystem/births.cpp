// Breeding.
#include <algorithm>

#include "base/math.h"
#include "base/workers.h"
#include "engine/ecosystem/stages.h"
#include "engine/sim/perception.h"

namespace phasmid {
namespace {

constexpr std::uint64_t conception_stream = 205;

/// A parent keeps at least this share of its energy.
constexpr double least_kept = 0.1;

struct Birth {
    Life life;
    Genes control;

    // What `conceive` adds. Without a psyche, the parent cannot afford the child.
    Genes genes;
    SpeciesId species = 0;
    std::optional<Psyche> psyche;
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
    const Vec3 centre = parent.creature->body().centre_of_mass();
    double nearest = range;
    for (const FoodBall& near : parent.others_near) {
        Inhabitant* other = ecosystem.inhabitant(near.id);
        if (other == nullptr || other->life.species != parent.life.species || other->life.sex == parent.life.sex ||
            !is_grown(ecosystem, other->life))
            continue;
        const double distance = glm::distance(ecosystem.seen_from(centre, near.centre), centre);
        if (distance < range && near.id == parent.life.suitor) return other;
        if (distance < nearest) {
            nearest = distance;
            mate = other;
        }
    }
    return mate;
}

std::vector<Birth> choose_parents(Ecosystem& ecosystem) {
    using Mode = BreedingSettings::Mode;
    const EcosystemSettings& settings = ecosystem.rules.ecosystem;
    std::vector<Inhabitant>& all = ecosystem.inhabitants;
    std::vector<Birth> births;
    if (settings.breeding.mode == Mode::none || all.empty()) return births;
    // In a full world only some can breed, and they should not always be the oldest.
    const std::size_t first = ecosystem.state.rng.below(all.size());
    for (std::size_t i = 0; i < all.size() && std::ssize(all) + std::ssize(births) < settings.max_population; ++i) {
        Inhabitant& parent = all[(first + i) % all.size()];
        if (!is_ready(ecosystem, parent)) continue;
        const Inhabitant* mate = settings.breeding.mode == Mode::alone ? nullptr : find_mate(ecosystem, parent);
        if (mate == nullptr && settings.breeding.mode == Mode::mated) continue;
        parent.life.bred = ecosystem.time();
        Life life = new_life(ecosystem);
        life.parents = {parent.life.id, mate != nullptr ? mate->life.id : 0};
        life.generation = parent.life.generation + 1;
        life.species = parent.life.species;
        births.push_back({life, parent.control ? draw_control(ecosystem, parent).control : nullptr});
    }
    return births;
}

/// Nearly all the work of a birth, which changes nothing in the world.
void conceive(const Ecosystem& ecosystem, Birth& birth) {
    const EcosystemSetup& rules = ecosystem.rules;
    const Inhabitant& parent = *ecosystem.inhabitant(birth.life.parents[0]);
    const Inhabitant* mate = ecosystem.inhabitant(birth.life.parents[1]);
    Rng rng = Rng{rules.seed}.fork(conception_stream).fork(birth.life.id);
    const double mutation = ecosystem.conditions.mutation;
    birth.genes = inherit(*parent.genes, mate != nullptr ? mate->genes.get() : nullptr, rules, rng, mutation);
    if (cost_of(birth.genes->model, rules) > (1 - least_kept) * parent.creature->vitals().energy) return;
    if (birth.control) birth.control = inherit(*birth.control, nullptr, rules, rng, mutation);
    birth.species = find_species(ecosystem.state.species, *birth.genes, birth.life.species,
                                 rules.ecosystem.breeding.species_distance);
    birth.psyche = newborn_psyche(birth.life, birth.genes->model, rules);
}

void deliver(Ecosystem& ecosystem, Birth& birth, std::vector<Vec3>& cradles) {
    Inhabitant& parent = *ecosystem.inhabitant(birth.life.parents[0]);
    parent.creature->lose_energy(cost_of(birth.genes->model, ecosystem.rules));
    ++parent.life.children;
    if (Inhabitant* mate = ecosystem.inhabitant(birth.life.parents[1])) ++mate->life.children;
    ++ecosystem.state.tally.births;

    const Body& body = parent.creature->body();
    const Vec3 centre = body.centre_of_mass();
    std::vector<Vec2> others;
    others.reserve(parent.others_near.size() + cradles.size());
    for (const FoodBall& other : parent.others_near) others.emplace_back(ecosystem.seen_from(centre, other.centre));
    for (const Vec3& cradle : cradles) others.emplace_back(ecosystem.seen_from(centre, cradle));
    const Vec2 wish = choose_room(ecosystem, Vec2{centre}, 2 * radius_of(body) + snatch, others);
    const Vec2 place{cradles.emplace_back(ecosystem.seen_from(Vec3{0}, {wish, 0}))};
    add_inhabitant(ecosystem, birth.life, birth.genes, std::move(*birth.psyche), place,
                   ecosystem.state.rng.uniform(0, 2 * math::pi), birth.species)
        .control = birth.control;
}

}  // namespace

void bear_children(Ecosystem& ecosystem) {
    std::vector<Birth> births = choose_parents(ecosystem);
    for_each_index(births.size(), ecosystem.threads, [&](std::size_t i) { conceive(ecosystem, births[i]); });
    std::vector<Vec3> cradles;
    for (Birth& birth : births) {
        if (birth.psyche) deliver(ecosystem, birth, cradles);
    }
}

}  // namespace phasmid
