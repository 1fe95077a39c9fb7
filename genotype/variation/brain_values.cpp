#include "genotype/variation/brain_values.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "genotype/f0/schema.h"
#include "genotype/variation/brain_surgery.h"

namespace phasmid {
namespace {

double tidy(double value, Interval range, int decimals = gene_decimals) {
    return std::clamp(math::round_to(value, decimals), range.low, range.high);
}

void change_tempo(Brain& brain, double tempo, Dice& dice) {
    const double changed = tidy(tempo * math::exp(dice.noise(0.5)), {-1, 1}, gene_decimals + 1);
    for (Neuron& neuron : brain.neurons) {
        if (is_clock(neuron) && neuron.parameters[0] == tempo) neuron.parameters[0] = changed;
    }
}

double changed_phase(double phase, Dice& dice) {
    phase += dice.noise(3);
    return tidy(phase - 2 * math::pi * std::floor(phase / (2 * math::pi)), {0, 2 * math::pi});
}

/// Within a narrow range a step is a share of that range; within a wide one, a share of the value.
double changed_value(double value, Interval range, Dice& dice) {
    const double width = range.high - range.low;
    return tidy(width < 20 ? value + dice.noise(0.5 * width) : dice.perturb(value), range);
}

}  // namespace

double tidy_weight(double weight) {
    return tidy(weight, weight_range);
}

bool change_weight(Genome& genome, Dice& dice) {
    if (genome.brain.connections.empty()) return false;
    double& weight = dice.rng.pick(genome.brain.connections).weight;
    weight = tidy_weight(dice.perturb(weight));
    return true;
}

bool flip_weight(Genome& genome, Dice& dice) {
    if (genome.brain.connections.empty()) return false;
    dice.rng.pick(genome.brain.connections).weight *= -1;
    return true;
}

bool change_bias(Genome& genome, Dice& dice) {
    std::vector<Neuron>& neurons = genome.brain.neurons;
    const int chosen = dice.pick_index(neurons.size(), [&](int i) {
        const Neuron& neuron = neurons[i];
        return neuron.is(Role::hidden) && neuron.type->family == Family::bibites && neuron.class_name != "Integrator" &&
               neuron.class_name != "Differential";
    });
    if (chosen < 0) return false;
    Neuron& neuron = neurons[chosen];
    double& bias = neuron.parameters[0];
    bias = neuron.class_name == "Inhibitory" ? tidy(dice.perturb(bias, 1), {0.001, 10})
                                             : tidy(dice.perturb(bias), neuron.type->parameters[0].range);
    return true;
}

bool change_parameter(Genome& genome, Dice& dice) {
    std::vector<Neuron>& neurons = genome.brain.neurons;
    const int chosen = dice.pick_index(neurons.size(), [&](int i) {
        const NodeClass* type = neurons[i].type;
        // The numbers of a class with texts only count what is in those.
        return type != nullptr && type->family != Family::bibites && !type->parameters.empty() && type->texts.empty();
    });
    if (chosen < 0) return false;
    Neuron& neuron = neurons[chosen];
    const int index = dice.rng.below(neuron.type->parameters.size());
    if (!neuron.type->parameters[index].mutates) return false;
    double& value = neuron.parameters[index];
    if (is_clock(neuron) && index == 0) {
        change_tempo(genome.brain, value, dice);
    } else if (is_clock(neuron)) {
        value = changed_phase(value, dice);
    } else if (neuron.type->parameters[index].is_whole) {
        value = dice.other_choice(neuron.type->parameters[index], value);
    } else if (neuron.class_name == "Delay") {
        value = dice.perturb(value);
        value = tidy(value + dice.rng.sign(), neuron.type->parameters[index].range, 0);
    } else {
        value = changed_value(value, neuron.type->parameters[index].range, dice);
    }
    neuron.implied[index] = false;
    return true;
}

}  // namespace phasmid
