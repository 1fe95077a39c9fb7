#include "neuro/circuit.h"

#include <utility>

namespace phasmid {

std::vector<bool> find_working(const Circuit& circuit) {
    // Each node's synapses are a chain: its last, the one before that, and so on to -1.
    std::vector<int> last(circuit.units.size(), -1);
    std::vector<int> before(circuit.synapses.size());
    for (int i = 0; i < std::ssize(before); ++i) {
        const int target = circuit.synapses[i].target;
        const NodeClass* type = circuit.units[target].type;
        if (type != nullptr && type->computes()) before[i] = std::exchange(last[target], i);
    }

    std::vector<int> pending;
    pending.reserve(circuit.units.size());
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
        for (int i = last[node]; i >= 0; i = before[i]) pending.push_back(circuit.synapses[i].source);
    }
    return working;
}

}  // namespace phasmid
