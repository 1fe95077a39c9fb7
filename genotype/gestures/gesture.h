// What the mouse does to a creature, as edits of its text. Whatever a gesture does not touch stays to the byte.
#pragma once

#include <string>

#include "genotype/encoding.h"

namespace phasmid {

/// Where the pointer is, in the model's own space.
struct Aim {
    Vec3 point{0};
    Vec3 view{0, 0, -1};  ///< The line of sight, along which the pointer says little. Of unit length.
};

struct Gesture {
    enum class Kind {
        pull,           ///< A new stick from the part `index`, towards `aim`.
        move,           ///< The far end of the stick `index`, with what it bears, towards `aim`.
        cut,            ///< The stick `index`, with what it bears.
        mirror,         ///< The whole limb that the stick `index` is in. It replaces a twin that is there.
        add_neuron,     ///< A `class_name` on the stick `index`, or the part at its end. A muscle brings a clock.
        remove_neuron,  ///< The neuron `index`.
        wire,           ///< From the neuron `source` into the neuron `index`.
        unwire,         ///< The connection `index`.
        weigh,          ///< The connection `index` gets `weight`, as `WrittenWeight` counts it.
    };

    Kind kind = Kind::pull;
    int index = 0;
    Aim aim;
    std::string class_name;  ///< In `segments` it can also be `lift`.
    int source = 0;
    double weight = 0;
};

/// f1, f0 and `segments` do.
[[nodiscard]] bool takes_gestures(Format format);

/// The result is valid and in the same format, and is the nearest that the format can say. A failure says why not.
[[nodiscard]] Result<ParsedGenotype> apply_gesture(const ParsedGenotype& genotype, const Gesture& gesture,
                                                   const F1Rules& rules);

/// A connection's weight as its gene has it. `segments` gives a muscle's in degrees.
struct WrittenWeight {
    int connection = 0;
    double value = 0;
    Interval range;  ///< For a slider.
};

/// One for each gene that weighs an input of the neuron.
[[nodiscard]] std::vector<WrittenWeight> weights_into(const ParsedGenotype& genotype, int neuron);

}  // namespace phasmid
