#include "engine/ecosystem/inhabitant.h"

#include "engine/sim/perception.h"

namespace phasmid {
namespace {

Rng stream_of(const Life& life, const EcosystemSetup& rules) {
    constexpr std::uint64_t inhabitant_stream = 201;
    return Rng{rules.seed}.fork(inhabitant_stream).fork(life.id);
}

}  // namespace

Relation relation_of(const Life& other, const Life& self) {
    const auto is_parent = [](ThingId id, const Life& child) {
        return id != 0 && (child.parents[0] == id || child.parents[1] == id);
    };
    if (is_parent(other.id, self)) return Relation::parent;
    if (is_parent(self.id, other)) return Relation::child;
    return is_parent(self.parents[0], other) || is_parent(self.parents[1], other) ? Relation::sibling : Relation::none;
}

Category category_of(const Life& other, const Inhabitant& self) {
    const bool is_kin = other.species == self.life.species &&
                        (!self.build.is_cannibal || relation_of(other, self.life) != Relation::none);
    return is_kin ? Category::kin : Category::stranger;
}

double stamina_of(const Model& model) {
    if (model.joints.empty()) return Joint{}.stamina;
    double sum = 0;
    for (const Joint& joint : model.joints) sum += joint.stamina;
    return sum / static_cast<double>(model.joints.size());
}

double strength_of(const Inhabitant& inhabitant, double time) {
    constexpr double reeling_time = 2;
    return inhabitant.build.fangs * strength_of(*inhabitant.creature) /
           (time < inhabitant.life.suffered + reeling_time ? 2 : 1);
}

double flesh_of(const Model& model, const EcosystemSetup& rules) {
    return rules.ecosystem.flesh_energy * sticks_of(model);
}

double worth_of(const Inhabitant& inhabitant, const EcosystemSetup& rules) {
    return inhabitant.creature->vitals().energy + flesh_of(inhabitant.genes->model, rules);
}

Psyche newborn_psyche(const Life& life, const Model& model, const EcosystemSetup& rules, const Mind* twin) {
    return {model, life.sex, rules.simulation.brain.mind_learns, stream_of(life, rules).fork(1), twin};
}

Inhabitant make_inhabitant(Arena& arena, const Life& life, const Genes& genes, Body& body, const EcosystemSetup& rules,
                           Psyche psyche) {
    Creature& creature = arena.add(std::make_unique<Creature>(
        genes->model, body, rules.simulation, stream_of(life, rules).fork(2), Detail::all_neurons, std::move(psyche)));
    return {.life = life,
            .genes = genes,
            .control = rules.ecosystem.has_control ? genes : nullptr,
            .build = build_of(genes->model, rules.ecosystem),
            .creature = &creature};
}

}  // namespace phasmid
