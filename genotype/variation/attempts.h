// How every encoding is varied: its genome is edited, written and read back, until a child is good.
#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "genotype/encoding.h"
#include "genotype/variation/dice.h"
#include "genotype/variation/knob.h"
#include "genotype/variation/operators.h"

namespace phasmid {

/// What a child must keep within.
struct ChildBounds {
    SizeLimits limits;
    std::size_t bytes = std::numeric_limits<std::size_t>::max();
    std::size_t warnings = std::numeric_limits<std::size_t>::max();
    std::optional<std::size_t>
        brain_size;  ///< In neurons and connections. A frozen brain must not come or go with a stick.

    /// Absent unless the text is valid and within them.
    [[nodiscard]] std::optional<ParsedGenotype> admit(std::string text, const F1Rules& rules) const;
};

/// For children in the given encoding.
[[nodiscard]] ChildBounds bounds_for(const ParsedGenotype& parent, const Encoding& encoding,
                                     const VariationSettings& settings);

/// Edits copies of `parent` until one is a different, valid genotype within the bounds. `unchanged` is its `write`.
template <class Edited, class Edit>
std::optional<ParsedGenotype> attempt_edit(const Edited& parent, const std::string& unchanged,
                                           const ChildBounds& bounds, const F1Rules& rules, Edit edit) {
    constexpr int attempts = 6;
    for (int i = 0; i < attempts; ++i) {
        Edited child = parent;
        if (!edit(child)) continue;
        std::string text = child.write();
        if (text == unchanged) continue;
        if (std::optional<ParsedGenotype> admitted = bounds.admit(std::move(text), rules)) return admitted;
    }
    return std::nullopt;
}

/// An `Encoding::mutate_once` for the genome that `Open` makes. It draws operators until one applies, taking each from
/// the given column of their table.
template <auto Open, auto Column>
std::string_view mutate_as(ParsedGenotype& genotype, const ChildBounds& bounds, Dice& dice) {
    const auto parent = Open(genotype);
    const std::string unchanged = parent.write();
    std::vector<double> rates = dice.settings.rates;
    // One that can never apply must not shift the draws of the others.
    const Encoding& encoding = encoding_of(format_of(genotype.text).value());
    for (std::size_t i = 0; i < rates.size(); ++i) {
        const MutationOperator& mutation = mutation_operators()[i];
        if (!encoding.takes(mutation) || !mutation.may_act(dice.settings.frozen)) rates[i] = 0;
    }
    for (int chosen = 0; (chosen = dice.rng.weighted(rates)) >= 0; rates[chosen] = 0) {
        const MutationOperator& mutation = mutation_operators()[chosen];
        const auto edit = [&](auto& genome) { return std::invoke(mutation.*Column, genome, dice); };
        if (auto child = attempt_edit(parent, unchanged, bounds, dice.settings.f1_rules, edit)) {
            genotype = std::move(*child);
            return mutation.name;
        }
    }
    return {};
}

/// An `Encoding::cross` for the genome that `Open` makes.
template <auto Open>
std::optional<ParsedGenotype> cross_as(const ParsedGenotype& host, const ParsedGenotype& donor,
                                       const ChildBounds& bounds, Dice& dice) {
    const auto scion = Open(donor);
    const auto stock = Open(host);
    return attempt_edit(stock, stock.write(), bounds, dice.settings.f1_rules,
                        [&](auto& child) { return child.graft_from(scion, dice); });
}

/// An `Encoding::tune` for the genome that `Open` makes.
template <auto Open>
std::string tune_as(const ParsedGenotype& genotype, const VariationSettings& settings,
                    const std::function<void(std::span<const Knob>)>& turn) {
    auto genome = Open(genotype);
    std::vector<Knob> knobs = genome.knobs(settings);
    std::erase_if(knobs, [&](const Knob& knob) { return !knob.may_turn(settings.frozen); });
    turn(knobs);
    return genome.write();
}

}  // namespace phasmid
