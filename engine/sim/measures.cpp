#include "engine/sim/measures.h"

#include <array>

namespace phasmid {

std::span<const MeasureInfo> measure_table() {
    static constexpr auto table = std::to_array<MeasureInfo>({
        {"speed", &Measures::speed, "m/s", "`displacement` over `trial.duration`."},
        {"displacement", &Measures::displacement, "m",
         "Horizontal distance of the centre of mass from first to last scored step."},
        {"airborne", &Measures::airborne, "", "Share of the steps in which no part touches the ground."},
        {"vertpos", &Measures::vertpos, "m", "Mean height of the centre over the samples."},
        {"distance", &Measures::distance, "m",
         "Length of the centre's path from sample to sample, in three dimensions."},
        {"velocity", &Measures::velocity, "m/step", "`distance` over `lifespan`."},
        {"vertvel", &Measures::vertvel, "m/step",
         "The centre's movement up and down between samples, over `lifespan`."},
        {"lifespan", &Measures::lifespan, "steps", "Scored steps lived.", true},
        {"energy", &Measures::energy, "",
         "Energy left at the end, as a share of that at birth; 0 if the creature starved."},
        {"eaten", &Measures::eaten, "", "Energy taken from food."},
        {"work", &Measures::work, "J", "Mechanical work of the muscles, braking included."},
        {"parts", &Measures::parts, "", "Number of parts.", true},
        {"joints", &Measures::joints, "", "Number of joints.", true},
        {"neurons", &Measures::neurons, "", "Number of neurons, receptors and muscles included.", true},
        {"connections", &Measures::connections, "", "Number of connections.", true},
    });
    return table;
}

}  // namespace phasmid
