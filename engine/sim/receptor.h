// What each kind of receptor reads from the body and its surroundings.
#pragma once

#include "engine/sim/food.h"
#include "engine/sim/psyche.h"
#include "neuro/intent_classes.h"
#include "physics/world.h"

namespace phasmid {

struct Surroundings {
    const World& world;
    const SimulationSettings& settings;
    std::span<const Ball> food;    ///< It can be felt and smelled.
    std::span<const Ball> others;  ///< Creatures, which can only be smelled.
};

struct Receptor {
    /// For a receptor neuron that can run.
    Receptor(const Model& model, int neuron_index);

    /// `energy` is the creature's, as a share of what it was born with.
    [[nodiscard]] double read(const Body& body, double energy, const Psyche& psyche,
                              const Surroundings& surroundings) const;

    int neuron = 0;
    Organ organ = Organ::none;
    Scent scent = Scent::all;
    int part = 0;
    int other_part = 0;                ///< For a receptor on a joint: its second part.
    Vec3 direction{1, 0, 0};           ///< In the part's frame.
    Interval range;                    ///< Its class's, which is what sets apart the variants of one organ.
    double reach = 0;                  ///< A whisker's length, as a share of the touch range.
    Reading reading = Reading::steer;  ///< These two are of the classes that read a mind or a temperament.
    int number = 0;
};

}  // namespace phasmid
