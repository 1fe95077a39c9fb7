#include "genotype/variation/variation.h"

#include <algorithm>

#include "genotype/variation/attempts.h"

namespace phasmid {
namespace {

Result<ParsedGenotype> parse_parent(std::string_view text, const F1Rules& rules) {
    return parse_genotype(text, rules).map([&](Model model) {
        return ParsedGenotype{std::string{text}, std::move(model)};
    });
}

std::optional<ParsedGenotype> cross_once(const ParsedGenotype& host, const ParsedGenotype& donor, Dice& dice) {
    const Format format = format_of(host.text).value();
    const Encoding& encoding = encoding_of(format == format_of(donor.text).value() ? format : Format::f0);
    return encoding.cross(host, donor, bounds_for(host, encoding, dice.settings), dice);
}

}  // namespace

Result<Offspring> mutate(std::string_view parent, int count, const VariationSettings& settings, Rng& rng) {
    Result<ParsedGenotype> current = parse_parent(parent, settings.f1_rules);
    if (!current) return pass_on(current);
    const Encoding& encoding = encoding_of(format_of(parent).value());
    const ChildBounds bounds = bounds_for(*current, encoding, settings);
    Dice dice{settings, rng};

    std::string operators;
    for (int i = 0; i < count; ++i) {
        const std::string_view name = encoding.mutate_once(*current, bounds, dice);
        if (name.empty()) break;
        operators.append(operators.empty() ? "" : "+").append(name);
    }
    return Offspring{std::move(current->text), operators.empty() ? "copy" : operators, std::move(current->model)};
}

Result<Offspring> cross(std::string_view host, std::string_view donor, const VariationSettings& settings, Rng& rng) {
    Result<ParsedGenotype> first = parse_parent(host, settings.f1_rules);
    if (!first) return pass_on(first);
    const Result<ParsedGenotype> second = parse_parent(donor, settings.f1_rules);
    if (!second) return pass_on(second);
    Dice dice{settings, rng};
    std::optional<ParsedGenotype> child =
        settings.frozen == Frozen::none ? cross_once(*first, *second, dice) : std::nullopt;
    if (!child) return Offspring{std::move(first->text), "copy", std::move(first->model)};
    return Offspring{std::move(child->text), "crossover", std::move(child->model)};
}

SizeLimits widened_for(const Model& parent, SizeLimits limits) {
    return {std::max<int>(limits.parts, parent.parts.size()), std::max<int>(limits.joints, parent.joints.size()),
            std::max<int>(limits.neurons, parent.brain.neurons.size()),
            std::max<int>(limits.connections, parent.brain.connections.size())};
}

std::optional<Excess> find_excess(const Model& model, const SizeLimits& limits) {
    for (const Excess& size :
         {Excess{"parts", static_cast<int>(model.parts.size()), limits.parts},
          Excess{"joints", static_cast<int>(model.joints.size()), limits.joints},
          Excess{"neurons", static_cast<int>(model.brain.neurons.size()), limits.neurons},
          Excess{"connections", static_cast<int>(model.brain.connections.size()), limits.connections}}) {
        if (size.count > size.limit) return size;
    }
    return std::nullopt;
}

}  // namespace phasmid
