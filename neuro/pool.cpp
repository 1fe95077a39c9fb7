#include "neuro/pool.h"

#include <algorithm>

#include "neuro/laws.h"

namespace phasmid {
namespace {

int groups_for(int nodes) {
    return (nodes + NodeGroup::size - 1) / NodeGroup::size;
}

}  // namespace

bool NetworkPool::takes(const Network& network) {
    const auto is_plain = [](const Network::Task& task) {
        return task.type->combine == nullptr && task.type->channels == Channels::one;
    };
    return network.noise_ == 0 && std::ranges::all_of(network.thinking_, is_plain);
}

void NetworkPool::load(std::span<Network* const> networks) {
    std::size_t outputs = 0;
    for (Phase& phase : phases_) phase.counts = {};
    for (const Network* network : networks) {
        outputs += network->outputs_.size();
        for (const Network::Task& task : network->thinking_) ++phases_[0].counts[static_cast<int>(task.type->law)];
        for (const Network::Task& task : network->acting_) ++phases_[1].counts[static_cast<int>(task.type->law)];
    }
    int groups = 0;
    for (const Phase& phase : phases_) {
        for (const int count : phase.counts) groups += groups_for(count);
    }
    groups_.assign(groups, {});
    outputs_.resize(outputs);
    seats_.clear();
    first_seats_.clear();

    NodeGroup* group = groups_.data();
    for (Phase& phase : phases_) {
        for (int law = 0; law < laws; ++law) {
            phase.firsts[law] = group;
            group += groups_for(std::exchange(phase.counts[law], 0));
        }
        phase.added.clear();
        phase.multiplied.clear();
        phase.lawless.clear();
        phase.published.clear();
    }
    double* next = outputs_.data();
    for (Network* network : networks) {
        network->pooled_outputs_ = std::exchange(next, std::ranges::copy(network->outputs_, next).out);
        first_seats_.emplace_back(network, seats_.size());
        for (const Network::Task& task : network->thinking_) seat(*network, task, phases_[0]);
        for (const Network::Task& task : network->acting_) seat(*network, task, phases_[1]);
    }
}

void NetworkPool::seat(Network& network, const Network::Task& task, Phase& phase) {
    const NodeClass& type = *task.type;
    const int place = phase.counts[static_cast<int>(type.law)]++;
    NodeGroup& group = phase.firsts[static_cast<int>(type.law)][place / NodeGroup::size];
    const int index = place % NodeGroup::size;
    Node& node = network.nodes_[task.node];
    group.stimulation[index] = type.multiplies ? 1 : 0;
    group.output[index] = node.output;
    group.cap[index] = task.cap;
    for (std::size_t i = 0; i < node.state.size(); ++i) group.state[i][index] = node.state[i];
    for (std::size_t i = 0; i < node.parameters.size(); ++i) group.parameters[i][index] = node.parameters[i];

    seats_.push_back({&node, &group, index, &type});
    if (type.law == Law::none) phase.lawless.push_back(seats_.back());
    for (int i = task.first_input; i < task.end_input; ++i) {
        const auto [source, weight] = network.inputs_[i];
        (type.multiplies ? phase.multiplied : phase.added)
            .push_back({weight, network.pooled_outputs_ + source, &group.stimulation[index]});
    }
    if (!network.held_[task.node])
        phase.published.push_back({&group.output[index], network.pooled_outputs_ + task.node});
}

void NetworkPool::step() {
    for (Phase& phase : phases_) run(phase);
}

void NetworkPool::run(Phase& phase) const {
    for (const auto& [weight, source, stimulation] : phase.added) *stimulation += weight * *source;
    for (const auto& [weight, source, stimulation] : phase.multiplied) *stimulation *= weight * *source;
    with_constant(instructions_, [&](auto with) {
        for (int law = 0; law < static_cast<int>(Law::none); ++law) {
            if (phase.counts[law] > 0) step_nodes<with>(Law{law}, phase.firsts[law], phase.counts[law]);
        }
    });
    for (const auto& [node, group, index, type] : phase.lawless) {
        const double stimulation = std::exchange(group->stimulation[index], type->multiplies ? 1 : 0);
        group->output[index] = node->output =
            tame(type->step(*node, tame(stimulation, greatest_stimulation)), group->cap[index]);
    }
    for (const auto& [from, to] : phase.published) *to = *from;
}

void NetworkPool::release(Network& network) {
    const std::size_t first =
        std::ranges::find(first_seats_, &network, [](const auto& one) { return one.first; })->second;
    for (const Seat& own : std::span{seats_}.subspan(first, network.thinking_.size() + network.acting_.size())) {
        own.node->output = own.group->output[own.index];
        if (has_state(own.type->law))
            own.node->state = {own.group->state[0][own.index], own.group->state[1][own.index]};
        if (own.type->law != Law::none) continue;
        for (Phase& phase : phases_)
            std::erase_if(phase.lawless, [&](const Seat& one) { return one.node == own.node; });
    }
    std::copy_n(std::exchange(network.pooled_outputs_, nullptr), network.outputs_.size(), network.outputs_.begin());
}

}  // namespace phasmid
