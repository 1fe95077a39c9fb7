// The rules of an ecosystem. The setting table describes each field for users.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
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

enum class Habitat { plain, thicket, water };

inline constexpr auto habitat_names = std::to_array<std::string_view>({"plain", "thicket", "water"});

template <class T>
using ByHabitat = std::array<T, habitat_names.size()>;

struct PlantSettings {
    double growth = 0;
    double seeding = 0.05;
    double seed_range = 8;
    double spacing = 2;
    double lifetime = 300;
    ByHabitat<std::vector<double>> vigours{{{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}}};  ///< By kind of food.
    std::vector<double> coarseness{0, 0, 0, 0};                                          ///< Likewise.

    /// Otherwise food comes in balls that never grow.
    [[nodiscard]] bool is_on() const { return growth > 0; }
};

struct ThicketSettings {
    int count = 0;
    std::vector<Vec3> places;
    double radius = 10;
    double gap = 3;
    double drag = 6;
    double sight = 2;

    [[nodiscard]] bool is_on() const { return count > 0 || !places.empty(); }
};

struct SeasonSettings {
    double depth = 0;
    double year = 240;
};

/// Energy in each second, for each unit of what a creature has.
struct UpkeepSettings {
    double length = 0;
    double muscle = 0;
    double bite = 0;
    double armour = 0;
    double leaf = 0;
    double receptor = 0;
    double neuron = 0;
    double sight = 0;
};

/// What can be changed while a world lives. `checkpoint` has no value: it only makes one.
enum class Dial { food, seasons, cold, mutation, gravity, checkpoint };

struct WorldChange {
    double time = 0;
    Dial dial = Dial::checkpoint;
    double value = 0;
};

/// Of a list with an item for each start, in which the last serves all further ones. It must not be empty.
template <class T>
const T& item_for(const std::vector<T>& items, std::size_t start) {
    return items[std::min(start, items.size() - 1)];
}

struct EcosystemSettings {
    int founders = 0;
    std::vector<double> founder_shares{1};  ///< These four are for `item_for`.
    std::vector<std::string> founder_habitats{"any"};
    std::vector<std::string> minds;
    std::vector<std::string> temperaments;
    double founder_age = 0.75;
    double generations = 50;
    double duration = 86400;
    int max_population = 500;
    double food_growth = 1;
    double food_lifetime = 120;
    double max_age = 300;
    double flesh_energy = 20;
    double strike_damage = 10;
    double bite_share = 0.1;
    double gut_tradeoff = 0;
    double grazer_strength = 1;
    bool has_cannibals = false;
    bool has_control = false;
    std::vector<WorldChange> changes;
    double census_interval = 10;
    double checkpoint_interval = 5;
    BreedingSettings breeding;
    PlantSettings plants;
    ThicketSettings thickets;
    SeasonSettings seasons;
    UpkeepSettings upkeep;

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
