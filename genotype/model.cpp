#include "genotype/model.h"

namespace phasmid {

Neuron make_neuron(std::string_view class_name) {
    Neuron neuron{.class_name = std::string{class_name}, .type = find_node_class(class_name)};
    if (neuron.type == nullptr) return neuron;
    neuron.parameters = neuron.type->defaults();
    neuron.texts.resize(neuron.type->texts.size());
    return neuron;
}

bool can_run(const Neuron& neuron) {
    if (neuron.type == nullptr) return false;
    const Site site = neuron.type->site;
    return site == Site::anywhere || (site == Site::part ? neuron.part : neuron.joint) >= 0;
}

std::vector<int> acting_muscles(const Model& model) {
    std::vector<int> muscles;
    muscles.reserve(2 * model.joints.size());
    std::vector<bool> taken(2 * model.joints.size());
    for (int i = 0; i < std::ssize(model.brain.neurons); ++i) {
        const Neuron& neuron = model.brain.neurons[i];
        if (!neuron.is(Role::muscle) || !can_run(neuron)) continue;
        const int place = 2 * neuron.joint + (neuron.type->organ == Organ::bend ? 0 : 1);
        if (!taken[place]) muscles.push_back(i);
        taken[place] = true;
    }
    return muscles;
}

Circuit circuit_of(const Brain& brain, double cap) {
    Circuit circuit{.cap = cap};
    circuit.units.reserve(brain.neurons.size());
    circuit.synapses.reserve(brain.connections.size());
    for (const Neuron& neuron : brain.neurons) {
        circuit.units.push_back({can_run(neuron) ? neuron.type : nullptr, neuron.parameters, neuron.texts});
    }
    for (const Connection& connection : brain.connections) {
        circuit.synapses.push_back({connection.target, connection.source, connection.weight});
    }
    return circuit;
}

}  // namespace phasmid
