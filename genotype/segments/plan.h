// The `segments` encoding as a tree: a spine of segments, whose limbs may branch, repeat and mirror.
//
// The genes describe the left side. Every node has a twin on the right, which is its mirror image, so a plan cannot
// but be symmetrical in its brain. docs/segments.md has the text.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "genotype/model.h"

namespace phasmid::segments {

inline constexpr int most_repeats = 100;
inline constexpr int deepest_nesting = 50;

/// A node's signal, as a muscle or another node gets it.
struct Term {
    std::string node;
    double weight = 1;
    bool is_opposite = false;    ///< It is from the twin on the other side.
    bool scales_stroke = false;  ///< Of a muscle's. Otherwise it leans the stick, by `weight` degrees.
    Span span;
};

struct Node {
    std::string name;
    const NodeClass* type = nullptr;
    Parameters parameters{};
    std::vector<Term> inputs;
    Span span;
};

/// It has a clock of its own, which beats at the plan's tempo.
struct Muscle {
    enum class Kind { swing, twist, lift };

    Kind kind = Kind::swing;
    double size = 0;
    double phase = 0;
    double power = 1;
    std::vector<Term> inputs;
    std::vector<Term> gates;  ///< Each multiplies the stroke.
    Span span;
};

/// A segment or a limb: a stick, and the part at its far end. `piece_fields` describes the numbers.
struct Piece {
    enum class Sides { one, mirrored, alternating };

    Sides sides = Sides::one;
    int repeat = 1;
    double length = 1;
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    double curl = 0;
    double taper = 1;
    double delay = 0;
    double lag = 0;
    double friction = 0.4;
    double buoyancy = 1;
    double ingestion = 0.25;
    double assimilation = 0.25;
    std::vector<Node> nodes;
    std::vector<Muscle> muscles;
    std::vector<Piece> limbs;
    Span span;  ///< Of its word and its numbers.

    [[nodiscard]] bool has(Muscle::Kind kind) const;
};

struct Plan {
    double tempo = 1.5;
    std::vector<Piece> segments;  ///< From the head. That has no stick, unless it repeats.
};

/// A number of the text. Reading, writing, mutation and the editor's help all go by these rows.
template <class Owner>
struct Field {
    std::string_view name;
    double Owner::* member = nullptr;
    Interval range;
    double scale = 0;  ///< Of a change that makes a clear difference.
    std::string_view help;
    char modifier = 0;       ///< For a material: its letter in `mutation.modifiers`.
    bool is_cyclic = false;  ///< Its two ends mean the same.
};

[[nodiscard]] std::span<const Field<Plan>> plan_fields();
[[nodiscard]] std::span<const Field<Piece>> piece_fields();
[[nodiscard]] std::span<const Field<Muscle>> muscle_fields();

/// By `Muscle::Kind`, and by `Piece::Sides`.
inline constexpr auto muscle_words = std::to_array<std::string_view>({"swing", "twist", "lift"});
inline constexpr auto side_words = std::to_array<std::string_view>({"", "mirrored", "alternating"});

/// What a word of the text means; empty for any other.
[[nodiscard]] std::string_view explain_word(std::string_view word);

}  // namespace phasmid::segments
