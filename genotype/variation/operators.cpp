#include "genotype/variation/operators.h"

#include <array>

#include "genotype/variation/brain_values.h"
#include "genotype/variation/brain_wiring.h"
#include "genotype/variation/f4_genome.h"
#include "genotype/variation/f9_genome.h"

namespace phasmid {
namespace {

template <bool (Genome::*Edit)(Dice&)>
bool edit_body(Genome& genome, Dice& dice) {
    return (genome.*Edit)(dice);
}

bool add_limb(Genome& genome, Dice& dice) {
    return add_driven_muscle(genome, genome.add_limb(dice), dice);
}

bool add_stick(Genome& genome, Dice& dice) {
    return genome.add_stick(dice) >= 0;
}

using enum MutationOperator::Target;

constexpr auto operator_rows = std::to_array<MutationOperator>({
    {"weight", brain, 18, "Perturb a weight.", change_weight, &F4Genome::change_weight},
    {"flip", brain, 2, "Negate a weight.", flip_weight, &F4Genome::flip_weight},
    {"bias", brain, 8, "Perturb the bias of a Bibites node.", change_bias},
    {"parameter", brain, 28, "Change a clock's tempo or phase, a muscle's power or range, or the like.",
     change_parameter, &F4Genome::change_parameter},
    {"add_connection", brain, 4, "Connect two neurons.", add_connection, &F4Genome::add_connection},
    {"remove_connection", brain, 3, "Cut a connection.", remove_connection, &F4Genome::remove_connection},
    {"split", brain, 2, "Put a new hidden node into a connection.", split_connection, &F4Genome::add_node},
    {"retype", brain, 3, "Give a hidden node another class.", retype_node, &F4Genome::retype_node},
    {"remove_node", brain, 2, "Remove a hidden node.", remove_node, &F4Genome::remove_node},
    {"add_receptor", brain, 3, "Feed a hidden node from a new receptor or clock.", add_receptor,
     &F4Genome::add_receptor},
    {"add_muscle", brain, 4, "Give a stick a muscle that a clock already drives.", add_muscle, &F4Genome::add_muscle},
    {"remove_muscle", brain, 2, "Remove a muscle.", remove_muscle, &F4Genome::remove_muscle},
    {"add_limb", both, 4, "Sprout a stick with a muscle that a clock already drives.", add_limb, &F4Genome::add_limb,
     &F9Genome::add_limb},
    {"mirror_limb", both, 2, "Copy a limb and its neurons to the other side.", edit_body<&Genome::mirror_limb>,
     &F4Genome::mirror_limb},
    {"remove_limb", body, 1, "Remove a stick and all beyond it.", edit_body<&Genome::remove_limb>,
     &F4Genome::remove_limb, &F9Genome::remove_limb},
    {"add_stick", body, 3, "Add a stick with no muscle.", add_stick, &F4Genome::add_stick, &F9Genome::add_step},
    {"remove_stick", body, 3, "Remove one stick.", edit_body<&Genome::remove_stick>, &F4Genome::remove_stick,
     &F9Genome::remove_step},
    {"shape", body, 14, "Change a length or an angle.", edit_body<&Genome::change_shape>, &F4Genome::change_shape,
     &F9Genome::change_step},
    {"material", body, 8, "Change friction, muscle power or another allowed trait.",
     edit_body<&Genome::change_material>, &F4Genome::change_material},
    {"branching", body, 2, "Add, remove or swap the branches of a fork.", edit_body<&Genome::change_branching>,
     &F4Genome::change_branching, nullptr, true, false},
    {"close_loop", body, 1, "Join two parts that are near each other.", edit_body<&Genome::close_loop>, nullptr,
     nullptr, false},
    {"open_loop", body, 1, "Remove a stick from a loop.", edit_body<&Genome::open_loop>, nullptr, nullptr, false},
});

}  // namespace

bool MutationOperator::may_act(Frozen frozen) const {
    return frozen == Frozen::none || target == (frozen == Frozen::body ? brain : body);
}

std::span<const MutationOperator> mutation_operators() {
    return operator_rows;
}

std::vector<double> default_mutation_rates() {
    std::vector<double> rates;
    rates.reserve(operator_rows.size());
    for (const MutationOperator& mutation : operator_rows) rates.push_back(mutation.rate);
    return rates;
}

}  // namespace phasmid
