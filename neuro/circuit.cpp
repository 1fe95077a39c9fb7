#include "neuro/circuit.h"

namespace phasmid {

std::vector<bool> find_working(const Circuit& circuit) {
    std::vector<std::vector<int>> sources(circuit.units.size());
    for (const Circuit::Synapse& synapse : circuit.synapses) {
        const NodeClass* type = circuit.units[synapse.target].type;
        if (type != nullptr && type->computes()) sources[synapse.target].push_back(synapse.source);
    }

    std::vector<int> pending;
    for (int i = 0; i < std::ssize(circuit.units); ++i) {
        const NodeClass* type = circuit.units[i].type;
        if (type != nullptr && type->role == Role::muscle) pending.push_back(i);
    }
    std::vector<bool> working(circuit.units.size());
    while (!pending.empty()) {
        const int node = pending.back();
        pending.pop_back();
        if (working[node]) continue;
        working[node] = true;
        pending.insert(pending.end(), sources[node].begin(), sources[node].end());
    }
    return working;
}

}  // namespace phasmid
