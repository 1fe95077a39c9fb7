// An ecosystem's population and traits at one time. progress.csv, the charts and the manual all read this one table.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/ecosystem/species.h"

namespace phasmid {

struct Ecosystem;

struct Census {
    struct Headcount {
        SpeciesId species = 0;
        std::int64_t alive = 0;
    };

    double time = 0;
    double alive = 0;
    double generation = 0;
    double species_count = 0;
    double food = 0;
    double corpses = 0;
    double energy_error = 0;
    double grazers = 0;
    double hunters = 0;
    double own_kills = 0;
    double in_thickets = 0;
    double in_water = 0;
    double foliage = 0;
    double growth = 0;

    // Since the last census.
    double births = 0;
    double starved = 0;
    double poisoned = 0;
    double killed = 0;
    double aged = 0;
    double unstable = 0;
    double plant_meals = 0;
    double poison_meals = 0;
    double corpse_meals = 0;
    double attacks = 0;

    // Means over the living.
    double hunger = 0;
    double speed = 0;
    double parts = 0;
    double neurons = 0;
    double length = 0;
    double width = 0;
    double muscle = 0;
    double ingestion = 0;
    double assimilation = 0;
    double stamina = 0;
    double birth_energy_factor = 0;
    double fear = 0;
    double aggression = 0;
    double desire = 0;
    double pack = 0;
    double carnivory = 0;

    std::vector<Headcount> headcounts;  ///< Of the living species, in order.
};

struct CensusColumn {
    /// The last two are means over the living.
    enum class Kind { state, count, trait, gene };

    std::string_view name;
    double Census::* value = nullptr;
    Kind kind = Kind::state;
    std::string_view unit;
    std::string_view help;
};

[[nodiscard]] std::span<const CensusColumn> census_columns();

/// NaN if it was not counted, or is a mean over nobody.
[[nodiscard]] double reading_of(const Census& census, const CensusColumn& column);

/// As things stand, with the counts since the last one that was kept.
[[nodiscard]] Census take_census(const Ecosystem& ecosystem);

/// The time, and the genes of the control.
[[nodiscard]] Census take_control_census(const Ecosystem& ecosystem);

/// The mean generation of the living or, once all are dead, the greatest that a census found.
[[nodiscard]] double generations_reached(const Ecosystem& ecosystem);

/// In the creatures, their flesh, the food and the corpses.
[[nodiscard]] double energy_in(const Ecosystem& ecosystem);

}  // namespace phasmid
