// The numbers of a genotype that can change smoothly while its structure stays as it is.
#pragma once

#include <vector>

#include "genotype/model.h"
#include "genotype/variation/settings.h"

namespace phasmid {

/// What a number is called: "n3.p", "n3.n1" for a weight from neuron 1, "p2.x", or "piece2.swing.size".
struct KnobName {
    std::string_view owner;
    int number = -1;  ///< Of the owner, if there are several.
    std::string_view within;
    std::string_view field;
    int source = -1;  ///< It follows the field.

    [[nodiscard]] KnobName with(std::string_view name, int of = -1) const { return {owner, number, within, name, of}; }
    [[nodiscard]] std::string text() const;
};

/// It points into an opened genotype, and is good until that is edited in any other way.
struct Knob {
    enum class Kind { weight, parameter, shape, material };

    struct Twin {
        double* place = nullptr;
        double sign = 1;
    };

    KnobName name;
    Kind kind = Kind::weight;
    double* place = nullptr;
    Interval range;
    double scale = 1;         ///< Of a change that makes a clear difference.
    bool is_cyclic = false;   ///< The two ends of its range mean the same.
    std::vector<Twin> twins;  ///< Those that must keep its value, such as the tempo of the other clocks.

    /// Within its range, and with no more decimals than its scale deserves.
    void set(double value) const;
    [[nodiscard]] bool may_turn(Frozen frozen) const;
};

/// Of a connection. If the last knob is another into the same node that it is the exact opposite of, the two make a
/// comparison, and stay opposite.
void add_weight_knob(std::vector<Knob>& knobs, const KnobName& name, double& weight, bool may_pair);

/// Those of a node that has no clock and is no muscle.
void add_parameter_knobs(std::vector<Knob>& knobs, const KnobName& node, const NodeClass& type, Parameters& parameters);

/// Of the neurons that reach a muscle.
[[nodiscard]] std::vector<Knob> knobs_of(Brain& brain);

}  // namespace phasmid
