// All the numbers that a step works on, of one body or of several side by side, and that step.
#pragma once

#include "physics/lanes/pack.h"
#include "physics/lanes/wiring.h"
#include "physics/springs/stick.h"
#include "physics/terrain.h"

namespace phasmid::springs {

/// Row k of a table is part k, or stick k, of every body.
struct Rack {
    bool has_water = false;
    bool is_open_plain = false;
    lanes::Table<Surroundings, double> around;
    lanes::Table<PartOf, double> parts;
    lanes::Table<StickOf, double> sticks;
    lanes::Table<MuscleOf, double> muscles;  ///< Two for each stick, by `Axis`.
    lanes::Wiring<double> ends;              ///< Likewise: its first part, and its second.
    std::array<const Terrain*, lanes::most_bodies> terrains{};
};

/// The rack must have the width of the instructions.
template <Instructions With>
void step_rack(Rack& rack);

}  // namespace phasmid::springs
