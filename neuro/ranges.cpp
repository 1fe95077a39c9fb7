#include "neuro/ranges.h"

#include <algorithm>

namespace phasmid {
namespace {

constexpr int max_passes = 32;

Interval limited(Interval interval, double limit) {
    return {std::clamp(interval.low, -limit, limit), std::clamp(interval.high, -limit, limit)};
}

Interval product(Interval a, Interval b) {
    const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return limited({low, high}, 1e30);
}

bool multiplies(const Circuit::Unit& unit) {
    return unit.type != nullptr && unit.type->multiplies;
}

void gather_stimulation(const Circuit& circuit, std::vector<NodeRange>& ranges) {
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        ranges[i].stimulation = multiplies(circuit.units[i]) ? Interval{1, 1} : Interval{0, 0};
    }
    for (const auto& [target, source, weight] : circuit.synapses) {
        const Interval delivery = product(ranges[source].output, {weight, weight});
        Interval& total = ranges[target].stimulation;
        total = multiplies(circuit.units[target]) ? product(total, delivery)
                                                  : Interval{total.low + delivery.low, total.high + delivery.high};
    }
}

/// Returns whether any output changed. A node's first output may lie outside what its inputs give it later, and a latch
/// can remember that for ever. So latches are bounded `from_birth`, and then left as they are.
bool tighten_outputs(const Circuit& circuit, std::vector<NodeRange>& ranges, bool from_birth) {
    bool changed = false;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const auto& [type, parameters, texts] = circuit.units[i];
        if (type == nullptr || type->bound == nullptr || (!from_birth && type->name == "Latch")) continue;
        Interval output = limited(type->bound(parameters, ranges[i].stimulation), circuit.cap_of(*type));
        if (Node node{.parameters = parameters}; from_birth && type->start != nullptr) {
            const double first = type->start(node, 0);
            output = {std::min(output.low, first), std::max(output.high, first)};
        }
        changed |= output != ranges[i].output;
        ranges[i].output = output;
    }
    return changed;
}

}  // namespace

std::vector<NodeRange> analyse_ranges(const Circuit& circuit) {
    std::vector<NodeRange> ranges(circuit.units.size());
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        if (const NodeClass* type = circuit.units[i].type)
            ranges[i].output = limited(type->range, circuit.cap_of(*type));
    }
    gather_stimulation(circuit, ranges);
    for (const bool from_birth : {true, false}) {
        for (int pass = 0; pass < max_passes && tighten_outputs(circuit, ranges, from_birth); ++pass)
            gather_stimulation(circuit, ranges);
    }
    return ranges;
}

}  // namespace phasmid
