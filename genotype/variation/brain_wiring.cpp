#include "genotype/variation/brain_wiring.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "genotype/variation/brain_surgery.h"
#include "genotype/variation/brain_values.h"

namespace phasmid {
namespace {

/// Radians per step for a creature's first clock: from half a cycle to two and a half cycles a second.
constexpr Interval first_tempo{0.05, 0.25};

int pick_neuron(const Brain& brain, Role role, Dice& dice) {
    return dice.pick_index(brain.neurons.size(), [&](int i) { return brain.neurons[i].is(role); });
}

bool remove_one(Brain& brain, Role role, Dice& dice) {
    const int chosen = pick_neuron(brain, role, dice);
    if (chosen < 0) return false;
    std::vector<bool> doomed(brain.neurons.size());
    doomed[chosen] = true;
    remove_neurons(brain, doomed);
    prune(brain);
    return true;
}

double new_weight(Dice& dice) {
    return tidy_weight(0.5 * dice.rng.normal());
}

int add_hidden(Brain& brain, const NodeClass& type, Dice& dice) {
    Neuron neuron = make_neuron(type.name);
    if (type.name == "Inhibitory") neuron.parameters[0] = tidy_weight(math::pow(10, dice.rng.uniform(-2, 1)));
    if (type.name == "SoftLatch") neuron.parameters[0] = tidy_weight(math::pow(10, dice.rng.uniform(-1, 1)));
    return add_neuron(brain, std::move(neuron));
}

/// A receptor on the stick, or a source. A clock gets the creature's tempo and a phase of its own.
int add_input(Genome& genome, const NodeClass& type, int stick, Dice& dice) {
    Neuron neuron = make_neuron(type.name);
    neuron.parameters = dice.first_parameters(type);
    if (type.site == Site::joint) neuron.joint = stick;
    if (type.site == Site::part) neuron.part = genome.end_of(stick);
    if (is_clock(neuron)) {
        neuron.parameters[0] = math::round_to(dice.rng.uniform(first_tempo.low, first_tempo.high), gene_decimals);
        neuron.parameters[1] = math::round_to(dice.rng.uniform(0, 2 * math::pi), gene_decimals);
    }
    const int index = add_neuron(genome.brain, std::move(neuron));
    match_tempo(genome.brain, index);
    return index;
}

const NodeClass* pick_input_class(Dice& dice) {
    const NodeClass* receptor = dice.pick_class(Role::receptor);
    const NodeClass* source = dice.pick_class(Role::source);
    return receptor != nullptr && (source == nullptr || dice.rng.chance(0.75)) ? receptor : source;
}

}  // namespace

bool add_connection(Genome& genome, Dice& dice) {
    Brain& brain = genome.brain;
    std::vector<bool> is_fed(brain.neurons.size());
    for (const Connection& connection : brain.connections) is_fed[connection.target] = true;
    const int target = dice.pick_index(brain.neurons.size(), [&](int i) {
        return brain.neurons[i].is(Role::hidden) || (brain.neurons[i].is(Role::muscle) && !is_fed[i]);
    });
    if (target < 0) return false;
    const int source =
        brain.neurons[target].is(Role::muscle)
            ? pick_neuron(brain, Role::hidden, dice)
            : dice.pick_index(brain.neurons.size(), [&](int i) { return !brain.neurons[i].is(Role::muscle); });
    if (source < 0) return false;

    const auto existing = std::ranges::find_if(
        brain.connections, [&](const Connection& c) { return c.source == source && c.target == target; });
    if (existing == brain.connections.end()) {
        connect(brain, source, target, new_weight(dice));
    } else {
        existing->weight = tidy_weight(existing->weight + new_weight(dice));
    }
    return true;
}

bool remove_connection(Genome& genome, Dice& dice) {
    std::vector<Connection>& connections = genome.brain.connections;
    if (connections.empty()) return false;
    connections.erase(connections.begin() + dice.rng.below(connections.size()));
    prune(genome.brain);
    return true;
}

bool split_connection(Genome& genome, Dice& dice) {
    Brain& brain = genome.brain;
    const NodeClass* type = dice.pick_class(Role::hidden);
    if (brain.connections.empty() || type == nullptr) return false;
    const int middle = add_hidden(brain, *type, dice);
    Connection& second_leg = dice.rng.pick(brain.connections);
    const int source = std::exchange(second_leg.source, middle);
    const double first_weight = dice.rng.chance(0.5) ? std::exchange(second_leg.weight, 1) : 1;
    connect(brain, source, middle, first_weight);
    return true;
}

bool retype_node(Genome& genome, Dice& dice) {
    const int chosen = pick_neuron(genome.brain, Role::hidden, dice);
    const NodeClass* type = dice.pick_class(Role::hidden);
    if (chosen < 0 || type == nullptr) return false;
    Neuron& neuron = genome.brain.neurons[chosen];
    const bool keeps_bias = neuron.type->family == Family::bibites && type->family == Family::bibites;
    double bias = neuron.parameters[0];
    neuron.class_name = type->name;
    neuron.type = type;
    neuron.parameters = type->defaults();
    neuron.texts.assign(type->texts.size(), {});
    if (!keeps_bias || type->name == "Integrator" || type->name == "Differential") return true;
    if (type->name == "Mult" || type->name == "Inhibitory") bias = std::clamp(std::abs(bias), 0.1, 1.0);
    neuron.parameters[0] = std::clamp(bias, type->parameters[0].range.low, type->parameters[0].range.high);
    return true;
}

bool remove_node(Genome& genome, Dice& dice) {
    return remove_one(genome.brain, Role::hidden, dice);
}

bool add_receptor(Genome& genome, Dice& dice) {
    const int target = pick_neuron(genome.brain, Role::hidden, dice);
    const NodeClass* type = pick_input_class(dice);
    if (target < 0 || type == nullptr || genome.stick_count() == 0) return false;
    const int source = add_input(genome, *type, dice.rng.below(genome.stick_count()), dice);
    connect(genome.brain, source, target, new_weight(dice));
    return true;
}

bool add_muscle(Genome& genome, Dice& dice) {
    return genome.stick_count() > 0 && add_driven_muscle(genome, dice.rng.below(genome.stick_count()), dice);
}

bool remove_muscle(Genome& genome, Dice& dice) {
    return remove_one(genome.brain, Role::muscle, dice);
}

bool add_driven_muscle(Genome& genome, int stick, Dice& dice) {
    Brain& brain = genome.brain;
    const NodeClass* kind = dice.pick_class(Role::muscle);
    const NodeClass* rhythm = dice.may_add("Sin") ? find_node_class("Sin") : pick_input_class(dice);
    const auto is_taken = [&](const Neuron& neuron) { return neuron.joint == stick && neuron.type == kind; };
    if (stick < 0 || kind == nullptr || rhythm == nullptr || std::ranges::any_of(brain.neurons, is_taken)) return false;

    int signal = add_input(genome, *rhythm, stick, dice);
    // TanH passes a rhythm on as it is, which most of the other types do not.
    const NodeClass* relay =
        dice.may_add("TanH") && dice.rng.chance(0.6) ? find_node_class("TanH") : dice.pick_class(Role::hidden);
    if (relay != nullptr) {
        const int hidden = add_hidden(brain, *relay, dice);
        connect(brain, signal, hidden, tidy_weight(dice.rng.uniform(0.5, 2)));
        signal = hidden;
    }

    Neuron muscle = make_neuron(kind->name);
    muscle.joint = stick;
    muscle.implied.set();
    const double swing = dice.rng.uniform(0.2, 1);
    connect(brain, signal, add_neuron(brain, std::move(muscle)), tidy_weight(dice.rng.sign() * swing));
    return true;
}

}  // namespace phasmid
