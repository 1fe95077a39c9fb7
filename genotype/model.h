// What every genotype describes: parts, the joints between them, and a brain. Each piece remembers the text that
// made it, and is numbered from 0 in order of creation.
#pragma once

#include <bitset>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/geometry.h"
#include "neuro/circuit.h"

namespace phasmid {

struct MindGenome;
struct TemperamentGenes;

inline constexpr double max_stick_length = 2;

/// A point where sticks end or meet.
struct Part {
    Vec3 position{0};
    Frame frame{1};
    Vec3 angles{0};  ///< As written. They give `frame` unless a delta joint places the part.
    double size = 1;
    double buoyancy = 1;  ///< f0's `dn`: what water lifts, as a share of its weight.
    double friction = 0.4;
    double ingestion = 0.25;
    double assimilation = 0.25;
    double thickness = 0.2;  ///< Drawn, not simulated.
    Vec3 colour{1};
    std::string info;
    std::string style = "part";
    Span span;

    bool operator==(const Part&) const = default;
};

/// A stick. It holds the distance and the relative orientation of its parts, except where a muscle moves it.
struct Joint {
    int part1 = -1;
    int part2 = -1;
    bool is_delta = false;  ///< It places part 2 by `angles` and `offset`. Only the other kind can close a loop.
    Vec3 angles{0};
    Vec3 offset{0};  ///< In part 2's frame.
    double stiffness = 1;
    double rotation_stiffness = 1;
    double stamina = 0.25;
    Vec3 colour{1};
    std::string info;
    std::string style = "joint";
    Span span;

    bool operator==(const Joint&) const = default;
};

struct Neuron {
    std::string class_name;
    const NodeClass* type = nullptr;  ///< Null if the class is unknown.
    int part = -1;                    ///< It sits on a part, on a joint, or nowhere.
    int joint = -1;
    Parameters parameters{};
    Texts texts;                     ///< One for each text parameter of its class.
    std::bitset<4> implied;          ///< Which of a muscle's parameters f1 takes from its stick.
    std::string unknown_parameters;  ///< Of an unknown class, as an f0 list, so that they survive conversion.
    std::string info;
    std::string style = "neuro";
    Span span;

    [[nodiscard]] bool is(Role role) const { return type != nullptr && type->role == role; }
    bool operator==(const Neuron&) const = default;
};

struct Connection {
    int target = -1;
    int source = -1;
    double weight = 1;
    std::string info;
    Span span;

    bool operator==(const Connection&) const = default;
};

struct Brain {
    std::vector<Neuron> neurons;
    std::vector<Connection> connections;  ///< Grouped by target.

    bool operator==(const Brain&) const = default;
};

struct Model {
    std::vector<Part> parts;
    std::vector<Joint> joints;
    Brain brain;
    std::shared_ptr<const MindGenome> mind;  ///< These two are optional, and come from a gene pool entry.
    std::shared_ptr<const TemperamentGenes> temperament;
    double starting_energy = 1;  ///< A factor.
    std::string style;
    std::vector<Diagnostic> warnings;
    bool was_mended = false;  ///< Some of the warnings are about the text itself, and not about what it grows.
};

/// As it is drawn.
[[nodiscard]] inline double stick_radius(const Part& part) {
    return 0.34 * part.thickness;
}

/// f1 leaves a stick grey and f0 white when the genes say nothing.
[[nodiscard]] inline bool has_colour(const Vec3& genes) {
    return genes != Vec3{0.5} && genes != Vec3{1};
}

/// With the class's default parameters, and on no part or joint.
[[nodiscard]] Neuron make_neuron(std::string_view class_name);

/// Its class is known, and it sits where that class needs to.
[[nodiscard]] bool can_run(const Neuron& neuron);

/// The muscles that act: on each joint, the first of each class.
[[nodiscard]] std::vector<int> acting_muscles(const Model& model);

/// Node i of the circuit is neuron i of the brain.
[[nodiscard]] Circuit circuit_of(const Brain& brain, double cap);

}  // namespace phasmid
