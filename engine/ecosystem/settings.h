// The rules of an ecosystem. The setting table describes each field for users.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/sim/settings.h"
#include "genotype/variation/settings.h"

namespace phasmid {

struct BreedingSettings {
    enum class Mode { either, alone, mated, none };

    Mode mode = Mode::either;
    double fullness = 0.8;
    double maturity = 15;
    double interval = 5;
    double mate_range = 6;
    double mutations = 0.5;
    double mind_mutation = 1;
    double temperament_mutation = 1;
    double species_distance = 0.25;
};

struct EcosystemSettings {
    int founders = 0;
    double founder_age = 0.75;
    std::vector<std::string> minds;
    std::vector<std::string> temperaments;
    double generations = 50;
    double duration = 86400;
    int max_population = 500;
    double food_growth = 1;
    double food_lifetime = 120;
    double max_age = 300;
    double flesh_energy = 20;
    double strike_damage = 10;
    double bite_share = 0.1;
    double census_interval = 10;
    double checkpoint_interval = 5;
    BreedingSettings breeding;

    /// Otherwise the experiment is a search.
    [[nodiscard]] bool is_on() const { return founders > 0; }
};

struct EcosystemSetup {
    std::uint64_t seed = 1;
    SimulationSettings simulation;
    EcosystemSettings ecosystem;
    VariationSettings variation;
};

}  // namespace phasmid
