// The mutations of f4 that change the brain.
#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/variation/brain_values.h"
#include "genotype/variation/f4_genome.h"

namespace phasmid {
namespace {

/// How many neurons away a new input may look for its source.
constexpr int f4_input_reach = 4;

/// One that an input gene can make for itself; null if mutation may add none.
const NodeClass* pick_private_source(Dice& dice) {
    const auto classes = node_classes();
    const int index = dice.pick_index(
        classes.size(), [&](int i) { return most_inputs(classes[i]) == 0 && dice.may_add(classes[i].name); });
    return index < 0 ? nullptr : &classes[index];
}

Instruction new_input_gene(const NodeClass* source, Dice& dice) {
    const int distance = source == nullptr ? dice.rng.below(2 * f4_input_reach + 1) - f4_input_reach : 0;
    return {.kind = Instruction::Kind::input,
            .type = source,
            .number = distance,
            .weight = tidy_weight(0.5 * dice.rng.normal()),
            .choices = source != nullptr ? dice.first_parameters(*source) : Parameters{}};
}

}  // namespace

bool F4Genome::change_weight(Dice& dice) {
    const int at = pick(Kind::input, dice);
    if (at >= 0) genes_[at].weight = tidy_weight(dice.perturb(genes_[at].weight));
    return at >= 0;
}

bool F4Genome::flip_weight(Dice& dice) {
    const int at = pick(Kind::input, dice);
    if (at >= 0) genes_[at].weight *= -1;
    return at >= 0;
}

bool F4Genome::change_parameter(Dice& dice) {
    constexpr int most_alike = 8;
    const int neuron = dice.pick_index(genes_.size(), [&](int i) {
        const NodeClass* type = genes_[i].type;
        if (type == nullptr) return false;
        return type->has_choices() ? type->parameters[0].mutates : genes_[i].kind == Kind::neuron && type->name == "N";
    });
    if (neuron < 0) return false;
    if (Instruction& gene = genes_[neuron]; gene.type->has_choices()) {
        const int index = dice.rng.below(gene.type->choice_count());
        gene.choices[index] = dice.other_choice(gene.type->parameters[index], gene.choices[index]);
        return true;
    }
    const char letter = dice.rng.pick(std::string_view{"!=/"});
    const int direction = dice.rng.chance(0.5) ? 1 : -1;

    int alike = 0;
    int at = neuron + 1;
    for (; genes_[at].kind == Kind::muscle || genes_[at].kind == Kind::parameter; ++at) {
        if (genes_[at].letter != letter) continue;
        ++alike;
        if (genes_[at].number == direction) continue;
        replace(at, at + 1, {});
        return true;
    }
    insert(at, {.kind = Kind::parameter, .letter = letter, .number = direction});
    return alike < most_alike;
}

bool F4Genome::add_connection(Dice& dice) {
    return add_input(new_input_gene(nullptr, dice), dice);
}

bool F4Genome::remove_connection(Dice& dice) {
    return remove_one(Kind::input, dice);
}

bool F4Genome::add_node(Dice& dice) {
    const NodeClass* type = dice.pick_class(Role::hidden);
    const int stick = pick(Kind::stick, dice);
    if (type == nullptr || stick < 0) return false;
    sprout(stick, {{.kind = Kind::neuron, .type = type}, new_input_gene(nullptr, dice), {Kind::end}});
    return true;
}

bool F4Genome::retype_node(Dice& dice) {
    const NodeClass* type = dice.pick_class(Role::hidden);
    // Only an N can have a muscle.
    const int at = dice.pick_index(genes_.size(), [&](int i) {
        return genes_[i].kind == Kind::neuron && genes_[i].type->role == Role::hidden &&
               genes_[i + 1].kind != Kind::muscle;
    });
    if (type == nullptr || at < 0) return false;
    genes_[at].type = type;
    return true;
}

bool F4Genome::remove_node(Dice& dice) {
    return drop_side(0, 0, dice);
}

bool F4Genome::add_receptor(Dice& dice) {
    const NodeClass* type = pick_private_source(dice);
    return type != nullptr && add_input(new_input_gene(type, dice), dice);
}

bool F4Genome::add_muscle(Dice& dice) {
    const int stick = pick(Kind::stick, dice);
    return stick >= 0 && add_driven_muscle(stick, dice);
}

bool F4Genome::remove_muscle(Dice& dice) {
    return remove_one(Kind::muscle, dice);
}

bool F4Genome::add_input(const Instruction& input, Dice& dice) {
    int at = dice.pick_index(
        genes_.size(), [&](int i) { return genes_[i].kind == Kind::neuron && genes_[i].type->role == Role::hidden; });
    if (at < 0) return false;
    // After the rest, as an input that finds no source can keep the genes behind it from running.
    for (++at; genes_[at].kind == Kind::muscle || genes_[at].kind == Kind::parameter || genes_[at].kind == Kind::input;)
        ++at;
    insert(at, input);
    return true;
}

bool F4Genome::add_driven_muscle(int stick, Dice& dice) {
    const NodeClass* kind = dice.pick_class(Role::muscle);
    if (kind == nullptr) return false;
    const double swing = dice.rng.uniform(0.2, 1);
    const std::string weight = format_real(tidy_weight(dice.rng.sign() * swing));
    if (dice.may_add("Sin")) {
        const int first = sprout(stick, sequence(fmt::format("<N:Sin>N{}[-1:{}]", kind->name, weight)));
        return aim(first + 5, first + 1);
    }
    const NodeClass* source = pick_private_source(dice);
    if (source != nullptr) sprout(stick, sequence(fmt::format("N{}[{}:{}]", kind->name, source->name, weight)));
    return source != nullptr;
}

bool F4Genome::aim(int input, int source) {
    // With each gene's position for its span, the cells tell which genes made them.
    const std::vector<Subtree> trees = survey();
    for (std::size_t i = 0; i + 1 < genes_.size(); ++i) {
        genes_[i].span = {i, i + 1};
        genes_[i].second = trees[i + 1].end;
    }
    for (int distance = 1; distance <= 2 * f4_input_reach; ++distance) {
        genes_[input].number = -distance;
        const std::vector<LivingCell> cells = develop_cells(genes_).value_or(std::vector<LivingCell>{});
        const auto hits = [&](const LivingCell::Input& made) {
            return made.span == genes_[input].span && cells[made.cell].span == genes_[source].span;
        };
        if (std::ranges::any_of(cells, [&](const LivingCell& cell) { return std::ranges::any_of(cell.inputs, hits); }))
            return true;
    }
    return false;
}

}  // namespace phasmid
