// The table of node classes. A class is one row and one function; parsing, mutation, range analysis and the
// reference page all read the row.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/random.h"

namespace phasmid {

struct Interval {
    double low = 0;
    double high = 0;
    bool operator==(const Interval&) const = default;
};

/// What a node does in a creature. The order is that in which signals flow.
enum class Role {
    receptor,  ///< The body sets its output, before all else in a step.
    source,    ///< Makes a signal of its own, such as a clock.
    hidden,    ///< Computes from its inputs.
    muscle,    ///< Moves a joint, after all else in a step.
};

enum class Site { anywhere, part, joint };
enum class Family { framsticks, bibites, phasmid };

/// Which muscle of the body a class stands for.
enum class Organ { none, bend, rotate };

/// How a neuron is drawn on the body.
enum class Mark {
    none,
    bellies,
    collar,
    plumb_line,
    spirit_level,
    whisker,
    antennae,
    droplet,
    ball,
    pointer,
    eye,
    ray,
    needle,
    vane,
    dial
};

/// The classes that are common enough to be run as vectors. laws.h has what each computes.
enum class Law {
    bipolar,
    unipolar,
    clock,
    sigmoid,
    linear,
    tanh,
    sine,
    relu,
    gaussian,
    absolute,
    product,
    muscle,
    none
};

/// What a smell receptor picks up.
enum class Scent { all, creatures, food };

struct Parameter {
    std::string_view name;
    double initial = 0;
    Interval range;
    std::string_view help;
    bool is_whole = false;                    ///< It chooses among things, so no value is nearer than another.
    std::span<const std::string_view> names;  ///< If there are any, a genotype gives one, and its index is the value.
    bool mutates = true;

    /// As a genotype has it.
    [[nodiscard]] std::string write(double value) const;
    /// For one that `is_whole`: a name, or else a whole number in range. `span` is where `text` stands.
    [[nodiscard]] Result<double> read_choice(std::string_view text, Span span) const;
};

using Parameters = std::array<double, 4>;

/// The values of a class's text parameters, in its order.
using Texts = std::vector<std::string>;

/// How many signals a node's output carries.
enum class Channels { one, per_input, per_reader };

struct FuzzyRules;

/// What one connection brings.
struct Delivery {
    std::span<const double> channels;  ///< Never empty.
    double weight = 0;

    /// Weighted. Past the last channel it is the last.
    [[nodiscard]] double channel(std::size_t index) const {
        return weight * channels[index < channels.size() ? index : channels.size() - 1];
    }
};

/// One node of a running network, as its class's functions see it.
struct Node {
    Parameters parameters{};
    std::array<double, 2> state{};
    std::vector<double> channels;  ///< For a class that has several, published with the output.
    double output = 0;             ///< As last published.
    double dt = 0;                 ///< Seconds per step.
    std::vector<double> history;   ///< Sized at birth by the classes that need a long memory.
    std::shared_ptr<const FuzzyRules> fuzzy;
    Rng rng{0};
};

struct NodeClass {
    std::string_view name;
    std::string_view help;
    Family family = Family::framsticks;
    Role role = Role::hidden;
    Site site = Site::anywhere;
    Organ organ = Organ::none;
    std::string_view sense;  ///< Of a receptor: the file in engine/sim/senses that gives its reading.
    Mark mark = Mark::none;
    unsigned colour = 0;                  ///< Of a receptor or a muscle, as 0xRRGGBB.
    std::vector<Parameter> parameters;    ///< In the order in which f0 takes them without names.
    std::vector<std::string_view> texts;  ///< The names of the text parameters, which follow those.
    Interval range;                       ///< Of the output.
    bool multiplies = false;              ///< The stimulation is the product of the inputs, not their sum.
    Channels channels = Channels::one;
    Scent scent = Scent::all;
    Law law = Law::none;  ///< `following` sets it, with `step`.
    /// Whether a receptor's reading has the other sign in the mirror image of its world. Null: never.
    bool (*is_handed)(const Parameters& parameters) = nullptr;

    /// Reads the texts, once the parameters and channels are set. After a failure the node keeps its first output.
    Status (*configure)(Node& node, const Texts& texts) = nullptr;
    /// Sets the state and returns the first output, given Framsticks' starting noise. Null: the noise itself.
    double (*start)(Node& node, double noise) = nullptr;
    /// The next output. Null: the node keeps what it has.
    double (*step)(Node& node, double stimulation) = nullptr;
    /// In place of `step`, for a class that tells its inputs apart.
    double (*combine)(Node& node, std::span<const Delivery> inputs) = nullptr;
    /// Bounds the output, given bounds on the stimulation. Null: `range` is all that is known.
    Interval (*bound)(const Parameters& parameters, Interval stimulation) = nullptr;
    /// Whether it can step from a state that was loaded. Null: from any.
    bool (*is_sound)(const Node& node) = nullptr;

    [[nodiscard]] bool computes() const { return step != nullptr || combine != nullptr; }
    /// Of the parameters that are names or whole numbers. They come first, and start at 0.
    [[nodiscard]] std::size_t choice_count() const;
    [[nodiscard]] bool has_choices() const { return choice_count() > 0; }
    [[nodiscard]] Parameters defaults() const;
    /// What `configure` would find wrong.
    [[nodiscard]] Status check_texts(const Parameters& values, const Texts& text_values) const;
    /// Its position in `parameters`, or -1.
    [[nodiscard]] int find_parameter(std::string_view parameter_name) const;
};

/// Framsticks' limit on any output. The Bibites classes have a tighter one, which is a setting of the network.
inline constexpr double unbounded = 1e10;

[[nodiscard]] std::span<const NodeClass> node_classes();

/// By the game's type number, from 1.
inline constexpr int bibites_type_count = 13;
[[nodiscard]] const NodeClass& bibites_type(int number);

/// Null for an unknown name.
[[nodiscard]] const NodeClass* find_node_class(std::string_view name);

}  // namespace phasmid
