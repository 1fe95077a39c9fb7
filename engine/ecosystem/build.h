// What a creature's genes make it good at in an ecosystem, and what they cost. All of it is read from the grown model,
// so no way of writing a gene escapes its price.
#pragma once

#include "engine/ecosystem/settings.h"
#include "genotype/model.h"
#include "neuro/outlook.h"

namespace phasmid {

struct Build {
    double width = 0;                              ///< Between its two farthest parts at rest, in m.
    double muscle = 0;                             ///< The sum of its muscles' powers.
    double upkeep = 0;                             ///< Energy in each second, on top of the costs of `[energy]`.
    double fangs = 1;                              ///< A factor on its strength.
    std::array<double, food_kinds> plant_gains{};  ///< These two are the shares of a meal that its gut gets out.
    double flesh_gain = 1;
    bool is_cannibal = false;

    [[nodiscard]] double gain_from(Category kind) const {
        return is_food(kind) ? plant_gains[static_cast<int>(kind)] : flesh_gain;
    }
};

[[nodiscard]] Build build_of(const Model& model, const EcosystemSettings& settings);

/// Its temperament's gene; 0 if it has none.
[[nodiscard]] double carnivory_of(const Model& model);

}  // namespace phasmid
