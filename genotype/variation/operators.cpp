#include "genotype/variation/operators.h"

#include <array>

#include "genotype/variation/brain_values.h"
#include "genotype/variation/brain_wiring.h"
#include "genotype/variation/f4_genome.h"
#include "genotype/variation/f9_genome.h"
#include "genotype/variation/reflex.h"
#include "genotype/variation/segments/genome.h"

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

using segments::PlanGenome;
using enum MutationOperator::Target;

constexpr auto operator_rows = std::to_array<MutationOperator>({
    {"weight", brain, 18, "Perturb a weight.", change_weight, &PlanGenome::turn_knob<Knob::Kind::weight>,
     &F4Genome::change_weight},
    {"flip", brain, 2, "Negate a weight.", flip_weight, &PlanGenome::flip_weight, &F4Genome::flip_weight},
    {"bias", brain, 8, "Perturb the bias of a Bibites node.", change_bias},
    {"parameter", brain, 28, "Change a clock's tempo or phase, a muscle's power or range, or the like.",
     change_parameter, &PlanGenome::turn_knob<Knob::Kind::parameter>, &F4Genome::change_parameter},
    {"add_connection", brain, 4, "Connect two neurons.", add_connection, &PlanGenome::add_term,
     &F4Genome::add_connection},
    {"remove_connection", brain, 3, "Cut a connection.", remove_connection, &PlanGenome::remove_term,
     &F4Genome::remove_connection},
    {"split", brain, 2, "Put a new hidden node into a connection.", split_connection, nullptr, &F4Genome::add_node},
    {"retype", brain, 3, "Give a hidden node another class.", retype_node, nullptr, &F4Genome::retype_node},
    {"remove_node", brain, 2, "Remove a hidden node.", remove_node, &PlanGenome::remove_node, &F4Genome::remove_node},
    {"add_receptor", brain, 3, "Feed a hidden node from a new receptor or clock.", add_receptor, nullptr,
     &F4Genome::add_receptor},
    {"add_muscle", brain, 4, "Give a stick a muscle that a clock already drives.", add_muscle, &PlanGenome::add_muscle,
     &F4Genome::add_muscle},
    {"remove_muscle", brain, 2, "Remove a muscle.", remove_muscle, &PlanGenome::remove_muscle,
     &F4Genome::remove_muscle},
    {"add_limb", both, 4, "Sprout a stick with a muscle that a clock already drives.", add_limb, &PlanGenome::add_limb,
     &F4Genome::add_limb, &F9Genome::add_limb},
    {"mirror_limb", both, 2,
     "Copy a limb and its neurons to the other side. In `segments`, put a pair in or out of step.",
     edit_body<&Genome::mirror_limb>, &PlanGenome::change_sides, &F4Genome::mirror_limb},
    {"remove_limb", body, 1, "Remove a stick and all beyond it.", edit_body<&Genome::remove_limb>,
     &PlanGenome::remove_limb, &F4Genome::remove_limb, &F9Genome::remove_limb},
    {"add_stick", body, 3, "Add a stick with no muscle, or a segment.", add_stick, &PlanGenome::add_segment,
     &F4Genome::add_stick, &F9Genome::add_step},
    {"remove_stick", body, 3, "Remove one stick, or a segment.", edit_body<&Genome::remove_stick>,
     &PlanGenome::remove_segment, &F4Genome::remove_stick, &F9Genome::remove_step},
    {"shape", body, 14, "Change a length or an angle.", edit_body<&Genome::change_shape>,
     &PlanGenome::turn_knob<Knob::Kind::shape>, &F4Genome::change_shape, &F9Genome::change_step},
    {"material", body, 8, "Change friction, muscle power or another allowed trait.",
     edit_body<&Genome::change_material>, &PlanGenome::turn_knob<Knob::Kind::material>, &F4Genome::change_material},
    {"branching", body, 2, "Add, remove or swap the branches of a fork. In `segments`, change a `repeat`.",
     edit_body<&Genome::change_branching>, &PlanGenome::change_repeats, &F4Genome::change_branching, nullptr, true,
     false},
    {"close_loop", body, 1, "Join two parts that are near each other.", edit_body<&Genome::close_loop>, nullptr,
     nullptr, nullptr, false},
    {"open_loop", body, 1, "Remove a stick from a loop.", edit_body<&Genome::open_loop>, nullptr, nullptr, nullptr,
     false},
    {"reflex", brain, 4, "Add a receptor or a pair, a node that weighs or compares them, and its effect on muscles.",
     add_reflex, &PlanGenome::add_reflex},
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
