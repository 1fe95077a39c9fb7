#include "engine/trial/measures.h"

#include <algorithm>
#include <array>

#include "genotype/model.h"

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
        {"energy", &Measures::energy, "", "Energy left at the end, as a share of that at birth."},
        {"starved", &Measures::starved, "", "1 if the creature starved before `trial.duration` was up, and else 0."},
        {"eaten", &Measures::eaten, "", "Energy taken from food."},
        {"poison_eaten", &Measures::poison_eaten, "", "How much poisonous food was eaten. It is no part of `eaten`."},
        {"work", &Measures::work, "J", "Mechanical work of the muscles, braking included."},
        {"spent", &Measures::spent, "", "Energy used by living and moving, less what was assimilated."},
        {"approach", &Measures::approach, "m",
         "How far the centre moved towards the nearest food, less how far away from it."},
        {"contact", &Measures::contact, "", "Mean share of the parts that touch the ground."},
        {"uprightness", &Measures::uprightness, "",
         "Mean cosine of the middle part's tilt from how it woke: 1 upright, -1 upside down."},
        {"leap", &Measures::leap, "m", "The greatest height of the lowest part above the ground."},
        {"ascent", &Measures::ascent, "m",
         "How much higher the ground under the centre is at the end than at the start."},
        {"progress", &Measures::progress, "m",
         "How far along `path.points` the centre got, keeping within `path.radius`."},
        {"stray", &Measures::stray, "m", "Mean distance of the centre from the point of the path that it had got to."},
        {"followed", &Measures::followed, "m", "How far the centre moved in the directions that the drill gave."},
        {"fidget", &Measures::fidget, "m",
         "How far a part moved, on average, in the drill's halts after their first half second."},
        {"height", &Measures::height, "m", "Mean height of the highest part above the lowest."},
        {"span", &Measures::span, "m", "Mean width of the level circle about the centre that holds all the parts."},
        {"length", &Measures::length, "m", "All the sticks, end to end."},
        {"tips", &Measures::tips, "", "Number of parts with only one stick: the ends of limbs.", true},
        {"muscles", &Measures::muscles, "", "Number of muscles.", true},
        {"parts", &Measures::parts, "", "Number of parts.", true},
        {"joints", &Measures::joints, "", "Number of joints.", true},
        {"neurons", &Measures::neurons, "", "Number of neurons, receptors and muscles included.", true},
        {"connections", &Measures::connections, "", "Number of connections.", true},
    });
    return table;
}

Measures with_sizes(Measures measures, const Model& model) {
    std::vector<int> sticks_at(model.parts.size());
    measures.length = 0;
    for (const Joint& joint : model.joints) {
        measures.length += glm::distance(model.parts[joint.part1].position, model.parts[joint.part2].position);
        ++sticks_at[joint.part1];
        ++sticks_at[joint.part2];
    }
    measures.tips = static_cast<double>(std::ranges::count(sticks_at, 1));
    measures.muscles = static_cast<double>(
        std::ranges::count_if(model.brain.neurons, [](const Neuron& n) { return n.is(Role::muscle); }));
    measures.parts = static_cast<double>(model.parts.size());
    measures.joints = static_cast<double>(model.joints.size());
    measures.neurons = static_cast<double>(model.brain.neurons.size());
    measures.connections = static_cast<double>(model.brain.connections.size());
    return measures;
}

}  // namespace phasmid
