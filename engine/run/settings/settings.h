// Everything that an experiment file can say. setting_table.cpp describes each field for users.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/search/search.h"
#include "engine/sim/settings.h"
#include "genotype/genotype.h"
#include "genotype/variation/settings.h"

namespace phasmid {

struct Settings {
    std::int64_t seed = 1;
    Format format = Format::f1;
    std::vector<std::string> start{"X"};
    SimulationSettings simulation;
    std::vector<std::string> maximize{"speed"};
    bool maximize_is_list = false;  ///< Even a list of one formula gives a list of fitnesses.
    SearchSettings search;
    VariationSettings variation;
};

}  // namespace phasmid
