// What each format must be able to do for the gestures, and what they share.
#pragma once

#include <memory>

#include "genotype/gestures/gesture.h"
#include "genotype/skeleton.h"

namespace phasmid::gestures {

/// The new text, which is yet to be checked.
using Edit = Result<std::string>;

inline constexpr double shortest_stick = 0.1;
inline constexpr double longest_stick = 1.99;
/// Of a new muscle's clock.
inline constexpr double first_stroke = 0.2;

/// Its indices are in range. `Gesture::Kind` says what each does.
class Editor {
public:
    explicit Editor(const ParsedGenotype& genotype) : old_text(genotype.text), old_model(genotype.model) {}
    virtual ~Editor() = default;
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    [[nodiscard]] virtual Edit pull(int part, const Aim& aim) const = 0;
    [[nodiscard]] virtual Edit move(int joint, const Aim& aim) const = 0;
    [[nodiscard]] virtual Edit cut(int joint) const = 0;
    /// `joint` is the first of its limb.
    [[nodiscard]] virtual Edit mirror(int joint) const = 0;
    [[nodiscard]] virtual Edit add_neuron(int joint, std::string_view class_name) const = 0;
    [[nodiscard]] virtual Edit remove_neuron(int neuron) const = 0;
    [[nodiscard]] virtual Edit wire(int source, int target) const = 0;
    [[nodiscard]] virtual Edit unwire(int connection) const = 0;
    /// Only for one that has a `weight_of`.
    [[nodiscard]] virtual Edit weigh(int connection, double weight) const = 0;
    [[nodiscard]] virtual std::optional<WrittenWeight> weight_of(int connection) const;

protected:
    std::string_view old_text;
    const Model& old_model;
};

[[nodiscard]] std::unique_ptr<Editor> edit_f0(const ParsedGenotype& genotype);
[[nodiscard]] std::unique_ptr<Editor> edit_f1(const ParsedGenotype& genotype, const F1Rules& rules);
[[nodiscard]] std::unique_ptr<Editor> edit_segments(const ParsedGenotype& genotype);

struct Splice {
    Span span;
    std::string text;
};

/// The spans must not overlap. Those that start at one place go in their given order.
[[nodiscard]] std::string spliced(std::string_view text, std::vector<Splice> splices);
/// With its indent and its line break, if nothing else is on its lines; otherwise with the blanks before it.
[[nodiscard]] Span with_its_room(std::string_view text, Span span);
/// The text's own.
[[nodiscard]] std::string_view line_break_of(std::string_view text);

/// From `base` towards the aim, with a length that a stick can have.
[[nodiscard]] Vec3 stick_towards(const Vec3& base, const Aim& aim);

}  // namespace phasmid::gestures
