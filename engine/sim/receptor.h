// Where a receptor sits on its body, and the sense that gives its reading.
#pragma once

#include <algorithm>

#include "genotype/model.h"
#include "neuro/intent_classes.h"

namespace phasmid {

struct Arena;
class Creature;
struct Receptor;

/// Each file NAME.cpp in senses/ defines one, called `read_NAME`, and the build lists them. A node class names its own.
/// What it gives is then clamped to the class's range.
using Sense = double(const Receptor& receptor, const Creature& creature, const Arena& arena);

/// Null if there is none of that name.
[[nodiscard]] Sense* find_sense(std::string_view name);

struct Receptor {
    /// For a neuron that can run.
    Receptor(const Model& model, int neuron_index);

    /// What it reads now, within its class's range.
    [[nodiscard]] double value(const Creature& creature, const Arena& arena) const {
        return std::clamp(read(*this, creature, arena), type->range.low, type->range.high);
    }

    Sense* read = nullptr;
    const NodeClass* type = nullptr;
    int neuron = 0;
    int part = 0;
    int other_part = 0;  ///< For a receptor on a joint: its second part.
    int joint = -1;
    Parameters parameters{};

    // Parameters that several classes have.
    Vec3 direction{1, 0, 0};           ///< In the part's frame.
    double reach = 0;                  ///< A whisker's length, as a share of the touch range.
    Reading reading = Reading::steer;  ///< These two are of the classes that read a mind or a temperament.
    int number = 0;
};

}  // namespace phasmid
