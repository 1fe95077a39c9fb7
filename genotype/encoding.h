// The table of genetic encodings. Reading, variation and the settings know each only by its row.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genotype/genotype.h"
#include "genotype/variation/settings.h"

namespace phasmid {

struct ChildBounds;
struct Dice;
struct Knob;
struct MutationOperator;

/// A valid genotype with its model.
struct ParsedGenotype {
    std::string text;
    Model model;
};

struct Encoding {
    Format format = Format::f1;
    std::string_view name;    ///< In `genotype.format` and in messages.
    std::string_view prefix;  ///< As `Prefix::format`.
    std::string_view start;   ///< One stick, in place of the default `genotype.start`; empty if it can `found`.

    /// Reads from the offset `start` on, which is after the prefix.
    Result<Model> (*parse)(std::string_view text, std::size_t start, const F1Rules& rules) = nullptr;
    /// Null unless it can express any model.
    std::string (*write)(const Model& model) = nullptr;

    /// Whether the operator can change such a genotype.
    bool (*takes)(const MutationOperator& mutation) = nullptr;
    /// Makes one change, and returns its operator's name; empty if none applies.
    std::string_view (*mutate_once)(ParsedGenotype& genotype, const ChildBounds& bounds, Dice& dice) = nullptr;
    /// Absent if no attempt gave a new child within the bounds.
    std::optional<ParsedGenotype> (*cross)(const ParsedGenotype& host, const ParsedGenotype& donor,
                                           const ChildBounds& bounds, Dice& dice) = nullptr;
    /// For one that can pile up genes that grow nothing, or that earn a warning: the length that a child may reach.
    /// It may then have no more warnings than its parent either.
    int (*most_bytes)(const SizeLimits& limits) = nullptr;
    /// Opens it, lets `turn` see and set its knobs, and writes it. Null if it has no numbers that change smoothly.
    std::string (*tune)(const ParsedGenotype& genotype, const VariationSettings& settings,
                        const std::function<void(std::span<const Knob>)>& turn) = nullptr;
    /// A random founder, which may be over the limits. Null if founders are mutants of `start`.
    std::string (*found)(Dice& dice) = nullptr;
};

/// In the order of `Format`.
[[nodiscard]] std::span<const Encoding> encoding_table();
[[nodiscard]] std::vector<std::string> encoding_names();

[[nodiscard]] const Encoding& encoding_of(Format format);

}  // namespace phasmid
