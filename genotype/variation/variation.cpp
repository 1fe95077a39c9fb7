#include "genotype/variation/variation.h"

#include <algorithm>
#include <functional>
#include <limits>

#include "genotype/genotype.h"
#include "genotype/variation/f0_genome.h"
#include "genotype/variation/f1_genome.h"
#include "genotype/variation/f4_genome.h"
#include "genotype/variation/f9_genome.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

constexpr int attempts_per_operator = 6;

/// A valid genotype with its model.
struct Parsed {
    std::string text;
    Model model;

    [[nodiscard]] Format format() const { return format_of(text).value(); }
};

Result<Parsed> parse(std::string text, const F1Rules& rules) {
    Result<Model> model = parse_genotype(text, rules);
    if (!model) return pass_on(model);
    return Parsed{std::move(text), std::move(*model)};
}

std::size_t size_of(const Brain& brain) {
    return brain.neurons.size() + brain.connections.size();
}

/// What a child must keep within.
struct ChildBounds {
    SizeLimits limits;
    std::size_t bytes = std::numeric_limits<std::size_t>::max();
    std::size_t warnings = std::numeric_limits<std::size_t>::max();
    std::size_t least_brain = 0;  ///< In neurons and connections. A frozen brain must not go with a stick.

    [[nodiscard]] bool admit(const Parsed& child) const {
        return !find_excess(child.model, limits) && child.text.size() <= bytes &&
               child.model.warnings.size() <= warnings && size_of(child.model.brain) >= least_brain;
    }
};

/// For children in the given format.
ChildBounds bounds_for(const Parsed& parent, Format format, const VariationSettings& settings) {
    ChildBounds bounds{widened_for(parent.model, settings.limits)};
    if (settings.frozen == Frozen::brain) bounds.least_brain = size_of(parent.model.brain);
    if (format != Format::f4 && format != Format::f9) return bounds;
    // These two can pile up genes that grow nothing, and f4 can put two muscles of a kind on one stick.
    const auto [parts, joints, neurons, connections] = bounds.limits;
    const int bytes = format == Format::f4 ? 16 * (parts + neurons + connections) : 8 + 4 * joints;
    bounds.bytes = std::max<std::size_t>(bytes, parent.text.size());
    bounds.warnings = parent.model.warnings.size();
    return bounds;
}

/// Edits copies of `parent` until one is a different, valid genotype within the bounds.
template <class Edited, class Edit>
std::optional<Parsed> attempt(const Edited& parent, const ChildBounds& bounds, const F1Rules& rules, Edit edit) {
    const std::string unchanged = parent.write();
    for (int i = 0; i < attempts_per_operator; ++i) {
        Edited child = parent;
        if (!edit(child)) continue;
        std::string text = child.write();
        if (text == unchanged) continue;
        if (auto parsed = parse(std::move(text), rules); parsed && bounds.admit(*parsed)) return std::move(*parsed);
    }
    return std::nullopt;
}

/// Draws operators until one applies, taking each from the given column of the table. Returns its name, or nothing if
/// none does.
template <class Edited, class Function>
std::string_view mutate_with(const Edited& parent, Function MutationOperator::* column, Parsed& result,
                             const ChildBounds& bounds, Dice& dice) {
    std::vector<double> rates = dice.settings.rates;
    for (int chosen = 0; (chosen = dice.rng.weighted(rates)) >= 0; rates[chosen] = 0) {
        const MutationOperator& mutation = mutation_operators()[chosen];
        if (mutation.*column == nullptr || !mutation.may_act(dice.settings.frozen)) continue;
        const auto edit = [&](Edited& genome) { return std::invoke(mutation.*column, genome, dice); };
        if (auto child = attempt(parent, bounds, dice.settings.f1_rules, edit)) {
            result = std::move(*child);
            return mutation.name;
        }
    }
    return {};
}

std::string_view mutate_once(Parsed& genotype, const ChildBounds& bounds, Dice& dice) {
    const auto& [text, model] = genotype;
    switch (genotype.format()) {
        case Format::f1:
            return mutate_with(F1Genome{text, model}, &MutationOperator::apply, genotype, bounds, dice);
        case Format::f4:
            return mutate_with(F4Genome{text}, &MutationOperator::on_f4, genotype, bounds, dice);
        case Format::f9:
            return mutate_with(F9Genome{text}, &MutationOperator::on_f9, genotype, bounds, dice);
        case Format::f0:
            break;
    }
    return mutate_with(F0Genome{model}, &MutationOperator::apply, genotype, bounds, dice);
}

std::optional<Parsed> cross_once(const Parsed& host, const Parsed& donor, Dice& dice) {
    const Format format = host.format() == donor.format() ? host.format() : Format::f0;
    const auto graft = [&]<class Edited>(const Edited& stock, const Edited& scion) {
        return attempt(stock, bounds_for(host, format, dice.settings), dice.settings.f1_rules,
                       [&](Edited& child) { return child.graft_from(scion, dice); });
    };
    if (format == Format::f1) return graft(F1Genome{host.text, host.model}, F1Genome{donor.text, donor.model});
    if (format == Format::f4) return graft(F4Genome{host.text}, F4Genome{donor.text});
    if (format == Format::f9) return graft(F9Genome{host.text}, F9Genome{donor.text});
    return graft(F0Genome{host.model}, F0Genome{donor.model});
}

}  // namespace

Result<Offspring> mutate(std::string_view parent, int count, const VariationSettings& settings, Rng& rng) {
    Result<Parsed> current = parse(std::string{parent}, settings.f1_rules);
    if (!current) return pass_on(current);
    const ChildBounds bounds = bounds_for(*current, current->format(), settings);
    Dice dice{settings, rng};

    std::string operators;
    for (int i = 0; i < count; ++i) {
        const std::string_view name = mutate_once(*current, bounds, dice);
        if (name.empty()) break;
        operators.append(operators.empty() ? "" : "+").append(name);
    }
    return Offspring{std::move(current->text), operators.empty() ? "copy" : operators, std::move(current->model)};
}

Result<Offspring> cross(std::string_view host, std::string_view donor, const VariationSettings& settings, Rng& rng) {
    const Result<Parsed> first = parse(std::string{host}, settings.f1_rules);
    if (!first) return pass_on(first);
    const Result<Parsed> second = parse(std::string{donor}, settings.f1_rules);
    if (!second) return pass_on(second);
    Dice dice{settings, rng};
    std::optional<Parsed> child = settings.frozen == Frozen::none ? cross_once(*first, *second, dice) : std::nullopt;
    if (!child) return Offspring{first->text, "copy", first->model};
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
