#include "genotype/variation/variation.h"

#include <algorithm>

#include "genotype/f0/writer.h"
#include "genotype/genotype.h"
#include "genotype/variation/f0_genome.h"
#include "genotype/variation/f1_genome.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

constexpr int attempts_per_operator = 6;

/// A valid genotype with its model.
struct Parsed {
    std::string text;
    Model model;
};

Result<Parsed> parse(std::string text, const F1Rules& rules) {
    Result<Model> model = parse_genotype(text, rules);
    if (!model) return pass_on(model);
    return Parsed{std::move(text), std::move(*model)};
}

bool is_f1(const Parsed& genotype) {
    return format_of(plain_genes(genotype.text)) == Format::f1;
}

/// Edits copies of `parent` until one is a different, valid genotype of an allowed size.
template <class Edited, class Edit>
std::optional<Parsed> attempt(const Edited& parent, const SizeLimits& limits, const F1Rules& rules, Edit edit) {
    const std::string unchanged = parent.write();
    for (int i = 0; i < attempts_per_operator; ++i) {
        Edited child = parent;
        if (!edit(child)) continue;
        std::string text = child.write();
        if (text == unchanged) continue;
        if (auto parsed = parse(std::move(text), rules); parsed && !find_excess(parsed->model, limits))
            return std::move(*parsed);
    }
    return std::nullopt;
}

/// Draws operators until one applies. Returns its name, or nothing if none does.
template <class Edited>
std::string_view mutate_once(const Edited& parent, Parsed& result, const SizeLimits& limits, Dice& dice) {
    std::vector<double> rates = dice.settings.rates;
    for (int chosen = 0; (chosen = dice.rng.weighted(rates)) >= 0; rates[chosen] = 0) {
        const MutationOperator& mutation = mutation_operators()[chosen];
        const auto edit = [&](Genome& genome) { return mutation.apply(genome, dice); };
        if (auto child = attempt(parent, limits, dice.settings.f1_rules, edit)) {
            result = std::move(*child);
            return mutation.name;
        }
    }
    return {};
}

template <class Edited>
std::optional<Parsed> graft(const Edited& host, const Edited& donor, const SizeLimits& limits, Dice& dice) {
    return attempt(host, limits, dice.settings.f1_rules, [&](Edited& child) { return child.graft_from(donor, dice); });
}

}  // namespace

Result<Offspring> mutate(std::string_view parent, int count, const VariationSettings& settings, Rng& rng) {
    Result<Parsed> current = parse(std::string{parent}, settings.f1_rules);
    if (!current) return pass_on(current);
    const SizeLimits limits = widened_for(current->model, settings.limits);
    Dice dice{settings, rng};

    std::string operators;
    for (int i = 0; i < count; ++i) {
        const std::string_view name = is_f1(*current)
                                          ? mutate_once(F1Genome{current->text, current->model}, *current, limits, dice)
                                          : mutate_once(F0Genome{current->model}, *current, limits, dice);
        if (name.empty()) break;
        operators.append(operators.empty() ? "" : "+").append(name);
    }
    return Offspring{std::move(current->text), operators.empty() ? "copy" : operators};
}

Result<Offspring> cross(std::string_view host, std::string_view donor, const VariationSettings& settings, Rng& rng) {
    const Result<Parsed> first = parse(std::string{host}, settings.f1_rules);
    if (!first) return pass_on(first);
    const Result<Parsed> second = parse(std::string{donor}, settings.f1_rules);
    if (!second) return pass_on(second);
    const SizeLimits limits = widened_for(first->model, settings.limits);
    Dice dice{settings, rng};

    auto child = is_f1(*first) && is_f1(*second)
                     ? graft(F1Genome{first->text, first->model}, F1Genome{second->text, second->model}, limits, dice)
                     : graft(F0Genome{first->model}, F0Genome{second->model}, limits, dice);
    return child ? Offspring{std::move(child->text), "crossover"} : Offspring{first->text, "copy"};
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
