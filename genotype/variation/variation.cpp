#include "genotype/variation/variation.h"

#include <algorithm>
#include <map>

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

Result<Offspring> random_founder(Format format, const VariationSettings& settings, Rng& rng) {
    constexpr int attempts = 200;
    Dice dice{settings, rng};
    for (int i = 0; i < attempts; ++i) {
        if (auto founder = ChildBounds{settings.limits}.admit(encoding_of(format).found(dice), settings.f1_rules))
            return Offspring{std::move(founder->text), "start", std::move(founder->model)};
    }
    return fail("no random founder is within the size limits", "raise `genotype.max_parts` and `genotype.max_neurons`");
}

std::vector<Number> numbers_of(std::string_view genotype, const VariationSettings& settings) {
    const Result<ParsedGenotype> parsed = parse_parent(genotype, settings.f1_rules);
    const auto tune = parsed ? encoding_of(format_of(genotype).value()).tune : nullptr;
    std::vector<Number> numbers;
    if (tune == nullptr) return numbers;
    tune(*parsed, settings, [&](std::span<const Knob> knobs) {
        std::map<std::string, int> uses;
        for (const Knob& knob : knobs) {
            std::string name = knob.name.text();
            if (const int use = ++uses[name]; use > 1) name += "#" + std::to_string(use);
            numbers.push_back({*knob.place, knob.is_cyclic ? Interval{-unbounded, unbounded} : knob.range, knob.scale,
                               std::move(name)});
        }
    });
    return numbers;
}

Result<Offspring> with_numbers(std::string_view genotype, std::span<const double> values,
                               const VariationSettings& settings) {
    Result<ParsedGenotype> parent = parse_parent(genotype, settings.f1_rules);
    if (!parent) return pass_on(parent);
    const Encoding& encoding = encoding_of(format_of(genotype).value());
    std::string text = encoding.tune(*parent, settings, [&](std::span<const Knob> knobs) {
        for (std::size_t i = 0; i < std::min(knobs.size(), values.size()); ++i) knobs[i].set(values[i]);
    });
    std::optional<ParsedGenotype> child =
        bounds_for(*parent, encoding, settings).admit(std::move(text), settings.f1_rules);
    if (!child) return Offspring{std::move(parent->text), "copy", std::move(parent->model)};
    return Offspring{std::move(child->text), "tune", std::move(child->model)};
}

bool have_same_structure(std::string_view a, std::string_view b, const VariationSettings& settings) {
    const auto skeleton = [&](std::string_view genotype) {
        const Result<ParsedGenotype> parsed = parse_parent(genotype, settings.f1_rules);
        const auto tune = parsed ? encoding_of(format_of(genotype).value()).tune : nullptr;
        if (tune == nullptr) return std::string{genotype};
        return tune(*parsed, settings, [](std::span<const Knob> knobs) {
            for (const Knob& knob : knobs) knob.set(1);
        });
    };
    return skeleton(a) == skeleton(b);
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
