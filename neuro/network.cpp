#include "neuro/network.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "neuro/laws.h"

namespace phasmid {

Network::Network(const Circuit& circuit, const NetworkOptions& options, Rng rng)
    : noise_(options.noise),
      nodes_(circuit.units.size()),
      outputs_(nodes_.size()),
      held_(nodes_.size()),
      running_(nodes_.size()),
      channels_(nodes_.size()),
      deliveries_(circuit.synapses.size()) {
    std::vector<Circuit::Synapse> synapses = circuit.synapses;
    if (!std::ranges::is_sorted(synapses, {}, &Circuit::Synapse::target))
        std::ranges::stable_sort(synapses, {}, &Circuit::Synapse::target);
    inputs_.reserve(synapses.size());
    thinking_.reserve(nodes_.size());
    for (const Circuit::Synapse& synapse : synapses) inputs_.push_back({synapse.source, synapse.weight});

    std::vector<int> readers(nodes_.size());
    for (const Circuit::Synapse& synapse : synapses) ++readers[synapse.source];

    const std::vector<bool> working = find_working(circuit);
    int working_rank = 0;
    int end_input = 0;
    for (int i = 0; i < std::ssize(nodes_); ++i) {
        const int first_input = end_input;
        while (end_input < std::ssize(synapses) && synapses[end_input].target == i) ++end_input;
        const NodeClass* type = circuit.units[i].type;
        if (type == nullptr || (options.working_only && !working[i])) continue;

        Node& node = nodes_[i];
        node.parameters = circuit.units[i].parameters;
        node.dt = options.dt;
        node.rng = working[i] ? rng.fork(0).fork(working_rank++) : rng.fork(1).fork(i);
        const double noise = options.initial_noise * node.rng.uniform(-0.5, 0.5) + 0.0;
        const double cap = circuit.cap_of(*type);
        outputs_[i] = node.output = tame(type->start != nullptr ? type->start(node, noise) : noise, cap);
        running_[i] = true;

        if (type->channels != Channels::one) {
            const int count = type->channels == Channels::per_input ? end_input - first_input : std::max(readers[i], 1);
            channels_[i] = node.channels = std::vector<double>(count, node.output);
        }
        // A fault in the texts was reported when the genotype was read.
        if (type->configure != nullptr) std::ignore = type->configure(node, circuit.units[i].texts);
        if (!type->computes()) continue;
        (type->role == Role::muscle ? acting_ : thinking_).push_back({i, first_input, end_input, cap, type});
    }
}

void Network::step() {
    run(thinking_);
    run(acting_);
}

void Network::step_in_order(std::span<const int> order) {
    for (const int node : order) {
        const auto [first, last] = std::ranges::equal_range(thinking_, node, {}, &Task::node);
        run({first, last});
    }
    run(acting_);
}

void Network::hold(int node, std::optional<double> value) {
    held_[node] = value;
    publish(node, nodes_[node].output);
}

template <class Self, class Visit>
void Network::for_each_number(Self& self, const Visit& visit) {
    for (std::size_t i = 0; i < self.nodes_.size(); ++i) {
        auto& node = self.nodes_[i];
        visit(self.outputs_[i]);
        visit(node.output);
        std::ranges::for_each(node.state, visit);
        std::ranges::for_each(node.history, visit);
        std::ranges::for_each(node.channels, visit);
        std::ranges::for_each(self.channels_[i], visit);
    }
}

NetworkState Network::state() const {
    NetworkState state;
    for_each_number(*this, [&](double number) { state.numbers.push_back(number); });
    for (const Node& node : nodes_) state.streams.push_back(node.rng.state());
    return state;
}

bool Network::restore(const NetworkState& state) {
    std::size_t count = 0;
    for_each_number(*this, [&](double) { ++count; });
    if (state.numbers.size() != count || state.streams.size() != nodes_.size()) return false;

    Network restored = *this;
    auto next = state.numbers.begin();
    for_each_number(restored, [&](double& number) { number = *next++; });
    for (std::size_t i = 0; i < nodes_.size(); ++i) restored.nodes_[i].rng = Rng::from_state(state.streams[i]);
    // A node's own memory may overflow, but what it publishes has always been tamed.
    const auto is_tame = [](double number) { return std::isfinite(number); };
    const auto are_tame = [&](const std::vector<double>& numbers) { return std::ranges::all_of(numbers, is_tame); };
    if (!are_tame(restored.outputs_) || !std::ranges::all_of(restored.channels_, are_tame) ||
        !std::ranges::all_of(restored.nodes_, is_tame, &Node::output))
        return false;
    for (const Task& task : thinking_) {
        if (task.type->is_sound != nullptr && !task.type->is_sound(restored.nodes_[task.node])) return false;
    }
    *this = std::move(restored);
    return true;
}

void Network::run(std::span<const Task> phase) {
    for (const Task& task : phase) nodes_[task.node].output = tame(compute(task), task.cap);
    for (const Task& task : phase) {
        const double output = nodes_[task.node].output;
        publish(task.node, task.type->role == Role::muscle ? output : with_noise(task.node, output));
        if (task.type->channels == Channels::one) continue;
        std::ranges::transform(nodes_[task.node].channels, channels_[task.node].begin(),
                               [&](double value) { return held_[task.node].value_or(tame(value, task.cap)); });
    }
}

double Network::compute(const Task& task) {
    const NodeClass& type = *task.type;
    if (type.combine != nullptr) {
        std::size_t count = 0;
        for (int i = task.first_input; i < task.end_input; ++i) {
            const auto [source, weight] = inputs_[i];
            deliveries_[count++] = {channels_[source].empty() ? std::span{&outputs_[source], 1} : channels_[source],
                                    weight};
        }
        return type.combine(nodes_[task.node], std::span{deliveries_}.first(count));
    }

    double stimulation = type.multiplies ? 1 : 0;
    for (int i = task.first_input; i < task.end_input; ++i) {
        const double delivery = inputs_[i].weight * outputs_[inputs_[i].source];
        stimulation = type.multiplies ? stimulation * delivery : stimulation + delivery;
    }
    return type.step(nodes_[task.node], tame(stimulation, greatest_stimulation));
}

}  // namespace phasmid
