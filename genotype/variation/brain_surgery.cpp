#include "genotype/variation/brain_surgery.h"

#include <algorithm>
#include <numeric>

#include "base/math.h"
#include "genotype/variation/dice.h"

namespace phasmid {
namespace {

/// Moves the neuron to its new site. Returns false if it needs a site and that is gone.
bool follow(Neuron& neuron, const SiteMap& map) {
    const bool could_run = can_run(neuron);
    if (neuron.part >= 0) neuron.part = map.parts[neuron.part];
    if (neuron.joint >= 0) neuron.joint = map.joints[neuron.joint];
    return can_run(neuron) || !could_run;
}

}  // namespace

SiteMap remove_parts(Model& body, const std::vector<bool>& doomed, int joint) {
    const std::vector<Part> old_parts = std::exchange(body.parts, {});
    const std::vector<Joint> old_joints = std::exchange(body.joints, {});
    SiteMap map;
    for (std::size_t i = 0; i < old_parts.size(); ++i) {
        map.parts.push_back(doomed[i] ? -1 : static_cast<int>(body.parts.size()));
        if (!doomed[i]) body.parts.push_back(old_parts[i]);
    }
    for (Joint old : old_joints) {
        old.part1 = map.parts[old.part1];
        old.part2 = map.parts[old.part2];
        const bool stays = old.part1 >= 0 && old.part2 >= 0 && std::ssize(map.joints) != joint;
        map.joints.push_back(stays ? static_cast<int>(body.joints.size()) : -1);
        if (stays) body.joints.push_back(std::move(old));
    }
    return map;
}

int add_neuron(Brain& brain, Neuron neuron) {
    brain.neurons.push_back(std::move(neuron));
    return static_cast<int>(brain.neurons.size()) - 1;
}

void connect(Brain& brain, int source, int target, double weight) {
    brain.connections.push_back({.target = target, .source = source, .weight = weight});
}

void remove_neurons(Brain& brain, const std::vector<bool>& doomed) {
    std::vector<int> renumbered(brain.neurons.size());
    std::vector<Neuron> survivors;
    for (std::size_t i = 0; i < doomed.size(); ++i) {
        renumbered[i] = static_cast<int>(survivors.size());
        if (!doomed[i]) survivors.push_back(std::move(brain.neurons[i]));
    }
    brain.neurons = std::move(survivors);
    std::erase_if(brain.connections, [&](const Connection& c) { return doomed[c.source] || doomed[c.target]; });
    for (Connection& connection : brain.connections) {
        connection.source = renumbered[connection.source];
        connection.target = renumbered[connection.target];
    }
}

void prune(Brain& brain) {
    struct Links {
        std::vector<int> sources;
        std::vector<int> readers;
        int live_sources = 0;
        int live_readers = 0;
    };
    std::vector<Links> links(brain.neurons.size());
    for (const Connection& c : brain.connections) {
        if (c.source == c.target) continue;
        links[c.target].sources.push_back(c.source);
        links[c.source].readers.push_back(c.target);
        ++links[c.target].live_sources;
        ++links[c.source].live_readers;
    }

    std::vector<bool> doomed(links.size());
    std::vector<int> suspects(links.size());
    std::iota(suspects.begin(), suspects.end(), 0);
    while (!suspects.empty()) {
        const int i = suspects.back();
        suspects.pop_back();
        const Neuron& neuron = brain.neurons[i];
        // An unfed N is not idle: from its starting state or a synapse to itself it can swing on its own.
        const bool needs_input = neuron.is(Role::hidden) && neuron.type->family == Family::bibites;
        const bool is_idle = links[i].live_readers == 0 || (needs_input && links[i].live_sources == 0);
        if (doomed[i] || neuron.is(Role::muscle) || !is_idle) continue;
        doomed[i] = true;
        for (const int source : links[i].sources) --links[source].live_readers;
        for (const int reader : links[i].readers) --links[reader].live_sources;
        suspects.insert(suspects.end(), links[i].sources.begin(), links[i].sources.end());
        suspects.insert(suspects.end(), links[i].readers.begin(), links[i].readers.end());
    }
    remove_neurons(brain, doomed);
}

void follow_body(Brain& brain, const SiteMap& map) {
    std::vector<bool> doomed;
    doomed.reserve(brain.neurons.size());
    for (Neuron& neuron : brain.neurons) doomed.push_back(!follow(neuron, map));
    remove_neurons(brain, doomed);
    if (std::ranges::count(doomed, true) > 0) prune(brain);
}

int graft_neurons(Brain& host, Brain donor, const SiteMap& map, int spare_part, int spare_joint) {
    std::vector<bool> left_behind(donor.neurons.size());
    for (std::size_t i = 0; i < donor.neurons.size(); ++i) {
        Neuron& neuron = donor.neurons[i];
        if (follow(neuron, map)) continue;
        left_behind[i] = neuron.is(Role::muscle);
        if (neuron.type->site == Site::part) neuron.part = spare_part;
        if (neuron.type->site == Site::joint) neuron.joint = spare_joint;
    }
    remove_neurons(donor, left_behind);
    std::vector<bool> idle = find_working(circuit_of(donor, unbounded));
    idle.flip();
    remove_neurons(donor, idle);

    const int first = static_cast<int>(host.neurons.size());
    host.neurons.insert(host.neurons.end(), donor.neurons.begin(), donor.neurons.end());
    for (const Connection& c : donor.connections) connect(host, first + c.source, first + c.target, c.weight);
    return first;
}

void mirror_neurons(Brain& brain, int first, bool alternate) {
    for (Connection& connection : brain.connections) {
        if (connection.target >= first && brain.neurons[connection.target].is(Role::muscle)) connection.weight *= -1;
    }
    for (int i = first; alternate && i < std::ssize(brain.neurons); ++i) {
        if (!is_clock(brain.neurons[i])) continue;
        double& phase = brain.neurons[i].parameters[1];
        phase = math::round_to(phase < math::pi ? phase + math::pi : phase - math::pi, gene_decimals);
    }
}

bool is_clock(const Neuron& neuron) {
    return neuron.class_name == "Sin";
}

void match_tempo(Brain& brain, int first) {
    const auto boundary = brain.neurons.begin() + first;
    const auto leader = std::find_if(brain.neurons.begin(), boundary, is_clock);
    for (auto neuron = boundary; leader != boundary && neuron != brain.neurons.end(); ++neuron) {
        if (is_clock(*neuron)) neuron->parameters[0] = leader->parameters[0];
    }
}

}  // namespace phasmid
