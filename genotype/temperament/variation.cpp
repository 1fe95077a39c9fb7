#include "genotype/temperament/variation.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"

namespace phasmid {
namespace {

constexpr double trait_chance = 0.1;
constexpr double trait_step = 0.05;  ///< The deviation, as a share of the range.
constexpr double behaviour_chance = 0.05;
constexpr int trait_decimals = 3;

double width_of(Interval range) {
    return range.high - range.low;
}

void nudge_trait(double& value, Interval range, double rate, Rng& rng) {
    if (!rng.chance(rate * trait_chance)) return;
    const double moved = value + trait_step * width_of(range) * rng.normal();
    value = std::clamp(math::round_to(moved, trait_decimals), range.low, range.high);
}

/// It is weak and, if it keeps a distance, near, so that it modifies a temperament and does not take it over.
Behaviour new_behaviour(Rng& rng) {
    Behaviour behaviour{.kind = static_cast<Behaviour::Kind>(rng.below(behaviour_names.size()))};
    if (behaviour.kind != Behaviour::Kind::hate)
        behaviour.category = static_cast<Category>(rng.below(category_names.size()));
    behaviour.weight = math::round_to(rng.uniform(), trait_decimals);
    if (behaviour.kind == Behaviour::Kind::keep) behaviour.distance = math::round_to(rng.uniform(1, 10), 1);
    return behaviour;
}

void change_behaviours(std::vector<Behaviour>& behaviours, Rng& rng) {
    enum Change { add, drop, redirect };
    const int chosen = behaviours.empty() ? -1 : rng.below(behaviours.size());
    const bool can_redirect = chosen >= 0 && behaviours[chosen].kind != Behaviour::Kind::hate;
    const int change = rng.weighted(
        std::array{behaviours.size() < max_behaviours ? 1.0 : 0.0, chosen >= 0 ? 1.0 : 0.0, can_redirect ? 1.0 : 0.0});
    if (change == add) behaviours.push_back(new_behaviour(rng));
    if (change == drop) behaviours.erase(behaviours.begin() + chosen);
    if (change == redirect) {
        Category& category = behaviours[chosen].category;
        const int other = static_cast<int>(category) + 1 + rng.below(category_names.size() - 1);
        category = static_cast<Category>(other % category_names.size());
    }
}

/// The sum, over the behaviours of `a`, of how far each is from the most like it in `b`, or from none at all.
double unmatched_behaviours(const TemperamentGenes& a, const TemperamentGenes& b) {
    double sum = 0;
    for (const Behaviour& own : a.behaviours) {
        double least = own.weight / width_of(behaviour_weights);
        for (const Behaviour& other : b.behaviours) {
            if (other.kind != own.kind || other.category != own.category) continue;
            least = std::min(least, std::abs(own.weight - other.weight) / width_of(behaviour_weights) +
                                        std::abs(own.distance - other.distance) / width_of(kept_distances));
        }
        sum += least;
    }
    return sum;
}

}  // namespace

TemperamentGenes mutate_temperament(const TemperamentGenes& parent, double rate, Rng& rng) {
    TemperamentGenes child = parent;
    for (const TemperamentGene& gene : temperament_genes) nudge_trait(child.*gene.field, gene.range, rate, rng);
    for (Behaviour& behaviour : child.behaviours) {
        nudge_trait(behaviour.weight, behaviour_weights, rate, rng);
        if (behaviour.kind == Behaviour::Kind::keep) nudge_trait(behaviour.distance, kept_distances, rate, rng);
    }
    if (rng.chance(rate * behaviour_chance)) change_behaviours(child.behaviours, rng);
    return child;
}

TemperamentGenes cross_temperaments(const TemperamentGenes& a, const TemperamentGenes& b, Rng& rng) {
    TemperamentGenes child;
    for (const TemperamentGene& gene : temperament_genes) child.*gene.field = (rng.chance(0.5) ? a : b).*gene.field;
    for (std::size_t i = 0; i < max_behaviours; ++i) {
        const std::vector<Behaviour>& source = (rng.chance(0.5) ? a : b).behaviours;
        if (i < source.size()) child.behaviours.push_back(source[i]);
    }
    return child;
}

double temperament_distance(const TemperamentGenes& a, const TemperamentGenes& b) {
    double sum = (unmatched_behaviours(a, b) + unmatched_behaviours(b, a)) / 2;
    for (const TemperamentGene& gene : temperament_genes)
        sum += std::abs(a.*gene.field - b.*gene.field) / width_of(gene.range);
    return sum / (temperament_genes.size() + max_behaviours);
}

}  // namespace phasmid
