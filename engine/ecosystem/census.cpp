#include "engine/ecosystem/census.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/ecosystem/ecosystem.h"
#include "engine/trial/measures.h"
#include "neuro/temperament/genes.h"

namespace phasmid {
namespace {

void add_body_traits(Census& sums, const Inhabitant& inhabitant) {
    const Model& model = inhabitant.genes->model;
    const Measures sizes = with_sizes({}, model);
    sums.hunger += inhabitant.creature->hunger();
    sums.speed += glm::length(Vec2{inhabitant.creature->body().velocity()});
    sums.parts += sizes.parts;
    sums.neurons += sizes.neurons;
    sums.length += sizes.length;
    for (const Part& part : model.parts) {
        sums.ingestion += part.ingestion / sizes.parts;
        sums.assimilation += part.assimilation / sizes.parts;
    }
    sums.stamina += stamina_of(model);
    sums.birth_energy_factor += model.starting_energy;
}

void add_temperament(Census& sums, const TemperamentGenes& genes) {
    sums.fear += genes.fear;
    sums.aggression += genes.aggression;
    sums.desire += genes.desire;
    sums.pack += genes.pack;
    sums.carnivory += genes.carnivory;
}

}  // namespace

std::span<const CensusColumn> census_columns() {
    using enum CensusColumn::Kind;
    static constexpr auto columns = std::to_array<CensusColumn>({
        {"time", &Census::time, state, "s", "Since the world began."},
        {"alive", &Census::alive, state, "", "Number of creatures."},
        {"generation", &Census::generation, state, "", "Their mean number of ancestors in the mother's line."},
        {"species_count", &Census::species_count, state, "", "Number of living species."},
        {"food", &Census::food, state, "", "Number of balls."},
        {"corpses", &Census::corpses, state, "", "Number of corpses."},
        {"energy_error", &Census::energy_error, state, "",
         "What the ledger cannot account for, as a share of all that has come in."},
        {"births", &Census::births, count, "", "Children born."},
        {"starved", &Census::starved, count, "", "Deaths for want of energy."},
        {"poisoned", &Census::poisoned, count, "", "Deaths of poison."},
        {"killed", &Census::killed, count, "", "Deaths of a strike or a bite."},
        {"aged", &Census::aged, count, "", "Deaths at `ecosystem.max_age`."},
        {"unstable", &Census::unstable, count, "", "Deaths because the body became unstable."},
        {"plant_meals", &Census::plant_meals, count, "", "Wholesome food eaten, in units of `food.energy`."},
        {"poison_meals", &Census::poison_meals, count, "", "Poisonous food, likewise."},
        {"corpse_meals", &Census::corpse_meals, count, "", "Corpses, likewise."},
        {"attacks", &Census::attacks, count, "", "Strikes at the living, and bites out of them."},
        {"hunger", &Census::hunger, trait, "", "From 0, when full, to 1."},
        {"speed", &Census::speed, trait, "m/s", "Level speed of the centre of mass."},
        {"parts", &Census::parts, trait, "", "Number of parts."},
        {"neurons", &Census::neurons, trait, "", "Number of neurons."},
        {"length", &Census::length, trait, "m", "All the sticks, end to end."},
        {"ingestion", &Census::ingestion, trait, "", "The gene, over the parts."},
        {"assimilation", &Census::assimilation, trait, "", "The gene, over the parts."},
        {"stamina", &Census::stamina, trait, "", "The gene, over the sticks."},
        {"birth_energy_factor", &Census::birth_energy_factor, trait, "", "The factor that f1's `E` sets."},
        {"fear", &Census::fear, trait, "", "The temperament's gene; 0 for a creature with none."},
        {"aggression", &Census::aggression, trait, "", "Likewise."},
        {"desire", &Census::desire, trait, "", "Likewise."},
        {"pack", &Census::pack, trait, "", "Likewise."},
        {"carnivory", &Census::carnivory, trait, "", "Likewise."},
    });
    return columns;
}

Census take_census(const Ecosystem& ecosystem) {
    const EcosystemState& state = ecosystem.state;
    Census census = state.tally;
    census.time = ecosystem.time();
    census.alive = static_cast<double>(ecosystem.inhabitants.size());
    for (const Item& item : state.items) ++(item.ball.kind == Category::corpse ? census.corpses : census.food);
    for (SpeciesId id = 1; id <= std::ssize(state.species); ++id) {
        if (const std::int64_t alive = state.species[id - 1].alive; alive > 0) census.headcounts.push_back({id, alive});
    }
    census.species_count = static_cast<double>(census.headcounts.size());
    if (const Ledger& ledger = state.ledger; ledger.income() > 0)
        census.energy_error = std::abs(ledger.income() - ledger.expense() - energy_in(ecosystem)) / ledger.income();

    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        add_body_traits(census, inhabitant);
        if (const auto& genes = inhabitant.genes->model.temperament) add_temperament(census, *genes);
    }
    for (const CensusColumn& column : census_columns()) {
        if (column.kind == CensusColumn::Kind::trait) census.*column.value /= std::max(census.alive, 1.0);
    }
    census.generation = ecosystem.generation();
    return census;
}

double generations_reached(const Ecosystem& ecosystem) {
    const std::vector<Census>& censuses = ecosystem.state.censuses;
    if (!ecosystem.inhabitants.empty() || censuses.empty()) return ecosystem.generation();
    return std::ranges::max_element(censuses, {}, &Census::generation)->generation;
}

double energy_in(const Ecosystem& ecosystem) {
    double sum = 0;
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) sum += worth_of(inhabitant, ecosystem.rules);
    for (const Item& item : ecosystem.state.items) sum += item.ball.energy;
    return sum;
}

}  // namespace phasmid
