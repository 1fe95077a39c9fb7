#include "engine/ecosystem/census.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/ecosystem/ecosystem.h"
#include "engine/trial/measures.h"
#include "neuro/temperament/genes.h"

namespace phasmid {
namespace {

void add_body(Census& sums, const Model& model, const Build& build) {
    const Measures sizes = with_sizes({}, model);
    sums.width += build.width;
    sums.muscle += build.muscle;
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

void add_genes(Census& sums, const Model& model, const Build& build) {
    add_body(sums, model, build);
    if (model.temperament) add_temperament(sums, *model.temperament);
}

void take_means(Census& sums, std::size_t count) {
    for (const CensusColumn& column : census_columns()) {
        if (column.kind >= CensusColumn::Kind::trait)
            sums.*column.value /= static_cast<double>(std::max<std::size_t>(count, 1));
    }
}

void count_ways_of_life(Census& census, const Ecosystem& ecosystem) {
    double hunters_gain = 0;
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        const Habitat habitat = ecosystem.habitat_of(inhabitant);
        census.in_thickets += habitat == Habitat::thicket ? 1 : 0;
        census.in_water += habitat == Habitat::water ? 1 : 0;
        const Diet& diet = inhabitant.life.diet;
        census.grazers += diet.is_grazer() ? 1 : 0;
        if (!diet.is_hunter()) continue;
        ++census.hunters;
        census.own_kills += diet.prey;
        hunters_gain += diet.total();
    }
    if (hunters_gain > 0) census.own_kills /= hunters_gain;
}

}  // namespace

std::span<const CensusColumn> census_columns() {
    using enum CensusColumn::Kind;
    static constexpr auto columns = std::to_array<CensusColumn>({
        {"time", &Census::time, state, "s", "Since the world began."},
        {"alive", &Census::alive, state, "", "Number of creatures."},
        {"generation", &Census::generation, state, "", "Their mean number of ancestors in the mother's line."},
        {"species_count", &Census::species_count, state, "", "Number of living species."},
        {"food", &Census::food, state, "", "Number of balls and plants."},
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
        {"parts", &Census::parts, gene, "", "Number of parts."},
        {"neurons", &Census::neurons, gene, "", "Number of neurons."},
        {"length", &Census::length, gene, "m", "All the sticks, end to end."},
        {"ingestion", &Census::ingestion, gene, "", "The gene, over the parts."},
        {"assimilation", &Census::assimilation, gene, "", "The gene, over the parts."},
        {"stamina", &Census::stamina, gene, "", "The gene, over the sticks."},
        {"birth_energy_factor", &Census::birth_energy_factor, gene, "", "The factor that f1's `E` sets."},
        {"fear", &Census::fear, gene, "", "The temperament's gene; 0 for a creature with none."},
        {"aggression", &Census::aggression, gene, "", "Likewise."},
        {"desire", &Census::desire, gene, "", "Likewise."},
        {"pack", &Census::pack, gene, "", "Likewise."},
        {"carnivory", &Census::carnivory, gene, "", "Likewise."},
        {"width", &Census::width, gene, "m", "Between the two farthest parts, at rest."},
        {"muscle", &Census::muscle, gene, "", "The sum of the muscles' powers."},
        {"grazers", &Census::grazers, state, "", "The living that got most of their energy from plants."},
        {"hunters", &Census::hunters, state, "", "The living that got most of it from other creatures."},
        {"own_kills", &Census::own_kills, state, "",
         "The share of those hunters' energy that came from their own prey."},
        {"in_thickets", &Census::in_thickets, state, "", "Number of creatures there."},
        {"in_water", &Census::in_water, state, "", "Likewise."},
        {"foliage", &Census::foliage, state, "", "All that the balls and plants hold, in units of `food.energy`."},
        {"growth", &Census::growth, state, "", "The factor on the growth of food, from the season and any change."},
    });
    return columns;
}

double reading_of(const Census& census, const CensusColumn& column) {
    using enum CensusColumn::Kind;
    const bool is_mean = column.kind == trait || column.kind == gene || column.value == &Census::generation;
    const bool is_empty = census.alive == 0 && census.parts == 0;  // A control's census has no count of the living.
    return is_mean && is_empty ? std::numeric_limits<double>::quiet_NaN() : census.*column.value;
}

Census take_census(const Ecosystem& ecosystem) {
    const EcosystemState& state = ecosystem.state;
    Census census = state.tally;
    census.time = ecosystem.time();
    census.alive = static_cast<double>(ecosystem.inhabitants.size());
    census.growth = ecosystem.conditions.growth;
    for (const Item& item : state.items) {
        const bool is_corpse = item.ball.kind == Category::corpse;
        ++(is_corpse ? census.corpses : census.food);
        census.foliage += is_corpse ? 0 : ecosystem.rules.simulation.food.in_meals(item.ball.energy);
    }
    count_ways_of_life(census, ecosystem);
    for (SpeciesId id = 1; id <= std::ssize(state.species); ++id) {
        if (const std::int64_t alive = state.species[id - 1].alive; alive > 0) census.headcounts.push_back({id, alive});
    }
    census.species_count = static_cast<double>(census.headcounts.size());
    if (const Ledger& ledger = state.ledger; ledger.income() > 0)
        census.energy_error = std::abs(ledger.income() - ledger.expense() - energy_in(ecosystem)) / ledger.income();

    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        census.hunger += inhabitant.creature->hunger();
        census.speed += glm::length(Vec2{inhabitant.creature->body().velocity()});
        add_genes(census, inhabitant.genes->model, inhabitant.build);
    }
    take_means(census, ecosystem.inhabitants.size());
    census.generation = ecosystem.generation();
    return census;
}

Census take_control_census(const Ecosystem& ecosystem) {
    Census census{.time = ecosystem.time()};
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        const Model& model = inhabitant.control->model;
        add_genes(census, model, build_of(model, ecosystem.rules.ecosystem));
    }
    take_means(census, ecosystem.inhabitants.size());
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
