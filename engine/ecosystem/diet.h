// Where the energy of a creature, or of a species, has come from.
#pragma once

namespace phasmid {

struct Diet {
    double plants = 0;
    double prey = 0;     ///< Its own kills, and bites out of the living.
    double carrion = 0;  ///< All other corpses.
    double sunlight = 0;

    [[nodiscard]] double total() const { return plants + prey + carrion + sunlight; }
    [[nodiscard]] bool is_grazer() const { return 2 * plants > total(); }
    [[nodiscard]] bool is_hunter() const { return 2 * (prey + carrion) > total(); }
};

}  // namespace phasmid
