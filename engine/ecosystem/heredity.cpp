#include "engine/ecosystem/heredity.h"

#include <algorithm>

#include "base/text.h"
#include "engine/ecosystem/build.h"
#include "genotype/genotype.h"
#include "genotype/mind/text.h"
#include "genotype/mind/variation.h"
#include "genotype/temperament/text.h"
#include "genotype/temperament/variation.h"
#include "genotype/variation/variation.h"

namespace phasmid {
namespace {

/// A graft changes a body a good deal, so most children of two parents have the mother's whole.
constexpr double graft_chance = 0.1;

template <class Layer>
using Shared = std::shared_ptr<const Layer>;

template <class Layer, class Cross, class Mutate>
Shared<Layer> inherit_layer(const Shared<Layer>& own, const Shared<Layer>& other, double rate, Rng& rng,
                            Cross cross_two, Mutate mutate_one) {
    if (!own) return nullptr;
    Layer child = mutate_one(other && *other != *own ? cross_two(*own, *other, rng) : *own, rate, rng);
    return child == *own ? own : std::make_shared<const Layer>(std::move(child));
}

template <class Layer, class Distance>
double layer_distance(const Shared<Layer>& a, const Shared<Layer>& b, Distance distance) {
    if (a == b) return 0;
    return a && b ? distance(*a, *b) : 1;
}

Result<Heredity> inherit_body(const Heredity& parent, const Heredity* mate, const EcosystemSetup& rules, Rng& rng,
                              double factor) {
    Result<Offspring> child = Offspring{parent.genotype, {}};
    if (mate != nullptr && rng.chance(graft_chance))
        child = cross(parent.genotype, mate->genotype, rules.variation, rng);
    if (const int count = rng.poisson(factor * rules.ecosystem.breeding.mutations); child && count > 0)
        child = mutate(child->genotype, count, rules.variation, rng);
    if (!child) return pass_on(child);
    if (child->genotype == parent.genotype) return parent;
    return Heredity{std::move(child->genotype), std::move(child->model), parent.credit};
}

}  // namespace

bool has_layers(const PoolEntry& entry) {
    return entry.object.find("mind") != nullptr || entry.object.find("temperament") != nullptr;
}

Result<Genes> read_genes(const PoolEntry& entry, const F1Rules& rules) {
    Result<Model> model = parse_entry(entry, rules);
    if (!model) return pass_on(model);
    if (model->parts.empty()) return fail("this genotype has no body, so it cannot live in a world");
    return std::make_shared<const Heredity>(
        Heredity{std::string{entry.genotype()}, std::move(*model), credit_of(entry)});
}

PoolEntry entry_of(const Heredity& genes, std::string name) {
    PoolEntry entry = make_entry(std::move(name), genes.genotype);
    set_author(entry, genes.credit.author);
    if (genes.model.temperament) entry.object.set("temperament", write_temperament(*genes.model.temperament));
    if (genes.model.mind) entry.object.set("mind", write_mind(*genes.model.mind));
    return entry;
}

Genes inherit(const Heredity& parent, const Heredity* mate, const EcosystemSetup& rules, Rng& rng, double factor) {
    const BreedingSettings& breeding = rules.ecosystem.breeding;
    const Model& other = mate != nullptr ? mate->model : parent.model;
    // Variation fails only for an invalid parent, and this one is alive.
    Heredity child = inherit_body(parent, mate, rules, rng, factor).value();
    child.model.mind =
        inherit_layer(parent.model.mind, other.mind, factor * breeding.mind_mutation, rng, cross_minds, mutate_mind);
    child.model.temperament =
        inherit_layer(parent.model.temperament, other.temperament, factor * breeding.temperament_mutation, rng,
                      cross_temperaments, mutate_temperament);
    return std::make_shared<const Heredity>(std::move(child));
}

double genetic_distance(const Heredity& a, const Heredity& b) {
    if (&a == &b) return 0;
    const std::size_t longer = std::max({a.genotype.size(), b.genotype.size(), std::size_t{1}});
    return static_cast<double>(edit_distance(a.genotype, b.genotype)) / static_cast<double>(longer) +
           layer_distance(a.model.mind, b.model.mind, mind_distance) +
           layer_distance(a.model.temperament, b.model.temperament, temperament_distance) +
           std::abs(carnivory_of(a.model) - carnivory_of(b.model));
}

}  // namespace phasmid
