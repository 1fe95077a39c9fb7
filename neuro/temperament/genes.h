// What is heritable of a temperament. Each gene is declared once; reading, writing and variation go by the table.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "neuro/node_class.h"
#include "neuro/outlook.h"

namespace phasmid {

/// A fixed attitude to one category of things.
struct Behaviour {
    /// Only strangers can be hated.
    enum class Kind : std::uint8_t { hate, dread, seek, keep };

    Kind kind = Kind::dread;
    Category category = Category::stranger;
    double weight = 0;
    double distance = 0;  ///< The one to keep, in m. 0 for the other kinds.
    bool operator==(const Behaviour&) const = default;
};

inline constexpr auto behaviour_names = std::to_array<std::string_view>({"hate", "dread", "seek", "keep"});
inline constexpr std::size_t max_behaviours = 4;
inline constexpr Interval behaviour_weights{0, 4};
inline constexpr Interval kept_distances{0.5, 40};

struct TemperamentGenes {
    double radius = 12;
    double fear = 1;
    double aggression = 0.5;
    double desire = 1;
    double boredom = 0.3;
    double loyalty = 1.5;
    double esteem = 1;
    double trust = 0.7;
    double pack = 0;
    double group = 0.5;
    double panic = 2.5;
    double carnivory = 0;
    std::vector<Behaviour> behaviours;
    bool operator==(const TemperamentGenes&) const = default;
};

struct TemperamentGene {
    std::string_view name;
    double TemperamentGenes::* field = nullptr;
    Interval range;
    std::string_view help;

    [[nodiscard]] double initial() const { return TemperamentGenes{}.*field; }
};

inline constexpr auto temperament_genes = std::to_array<TemperamentGene>({
    {"radius", &TemperamentGenes::radius, {1, 40}, "how far it takes notice, in m"},
    {"fear", &TemperamentGenes::fear, {0, 4}, "the weight of threats"},
    {"aggression", &TemperamentGenes::aggression, {0, 4}, "the weight of the urge to attack"},
    {"desire", &TemperamentGenes::desire, {0, 4}, "the weight of food and loot"},
    {"boredom", &TemperamentGenes::boredom, {0, 4}, "the weight of the urge to wander"},
    {"loyalty", &TemperamentGenes::loyalty, {0, 4}, "the weight of orders"},
    {"esteem", &TemperamentGenes::esteem, {0.25, 4}, "how strong it takes itself to be, against how strong it is"},
    {"trust", &TemperamentGenes::trust, {0, 2}, "how much of its kin's strength it counts as its own"},
    {"pack", &TemperamentGenes::pack, {0, 2}, "how much its kin's company adds to its aggression"},
    {"group", &TemperamentGenes::group, {0, 2}, "how much a stranger's companions add to its threat"},
    {"panic", &TemperamentGenes::panic, {0.5, 10}, "the fear beyond which it only flees"},
    {"carnivory", &TemperamentGenes::carnivory, {0, 1}, "its taste for corpses"},
});

}  // namespace phasmid
