// A creature's colours and build. They follow smoothly from its shape, its grip and its tempo, so that kin look alike.
#pragma once

#include "engine/sim/appearance.h"
#include "genotype/model.h"

namespace phasmid {

struct Coat {
    Colour skin;
    Colour marks;
    Colour trim;         ///< Of fins, toes and feelers.
    double stripes = 0;  ///< As the length of `Markings::side`.
    double rings = 0;
    double girth = 1;  ///< These two are factors.
    double eye_size = 1;
};

[[nodiscard]] Coat coat_of(const Model& model);

}  // namespace phasmid
