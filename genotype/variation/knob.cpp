#include "genotype/variation/knob.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/math.h"
#include "base/text.h"
#include "genotype/f0/schema.h"
#include "genotype/variation/brain_surgery.h"

namespace phasmid {
namespace {

void add_clock_knobs(std::vector<Knob>& knobs, std::vector<Knob>& tempos, const KnobName& node,
                     Parameters& parameters) {
    knobs.push_back({node.with("t"), Knob::Kind::parameter, &parameters[1], {0, 2 * math::pi}, 1.5, true});
    const auto same = std::ranges::find(tempos, parameters[0], [](const Knob& tempo) { return *tempo.place; });
    if (same != tempos.end()) {
        same->twins.push_back({parameters.data()});
    } else {
        tempos.push_back({node.with("f0"),
                          Knob::Kind::parameter,
                          parameters.data(),
                          {-1, 1},
                          std::max(0.01, 0.3 * std::abs(parameters[0]))});
    }
}

}  // namespace

std::string KnobName::text() const {
    const auto digits = [](int index) { return index < 0 ? std::string{} : std::to_string(index); };
    std::string text;
    append(text, owner, digits(number), owner.empty() ? "" : ".", within, within.empty() ? "" : ".", field,
           digits(source));
    return text;
}

void Knob::set(double value) const {
    const int decimals = scale >= 10 ? 1 : scale >= 0.1 ? 3 : 4;
    const double width = range.high - range.low;
    if (is_cyclic) value -= width * std::floor((value - range.low) / width);
    *place = std::clamp(math::round_to(value, decimals), range.low, range.high);
    for (const Twin& twin : twins) *twin.place = twin.sign * *place;
}

bool Knob::may_turn(Frozen frozen) const {
    return frozen == Frozen::none || (kind == Kind::shape || kind == Kind::material) == (frozen == Frozen::brain);
}

void add_weight_knob(std::vector<Knob>& knobs, const KnobName& name, double& weight, bool may_pair) {
    if (may_pair && weight != 0 && *knobs.back().place == -weight && knobs.back().twins.empty()) {
        knobs.back().twins.push_back({&weight, -1});
    } else {
        knobs.push_back({name, Knob::Kind::weight, &weight, weight_range, std::max(0.3, 0.6 * std::abs(weight))});
    }
}

void add_parameter_knobs(std::vector<Knob>& knobs, const KnobName& node, const NodeClass& type,
                         Parameters& parameters) {
    // The numbers of these count things, or do nothing.
    if (!type.texts.empty() || type.name == "Delay" || type.name == "Differential") return;
    for (std::size_t i = type.choice_count(); i < type.parameters.size(); ++i) {
        const Parameter& parameter = type.parameters[i];
        const double width = parameter.range.high - parameter.range.low;
        const bool is_angle = parameter.name == "ry" || parameter.name == "rz";
        const double scale = is_angle ? 0.6 : width < 20 ? 0.25 * width : std::max(0.3, 0.5 * std::abs(parameters[i]));
        knobs.push_back({node.with(parameter.name), Knob::Kind::parameter, &parameters[i], parameter.range, scale});
    }
}

std::vector<Knob> knobs_of(Brain& brain) {
    const std::vector<bool> working = find_working(circuit_of(brain, unbounded));
    std::vector<Knob> knobs;
    int last_target = -1;
    for (Connection& connection : brain.connections) {
        if (working[connection.target])
            add_weight_knob(knobs, KnobName{"n", connection.target}.with("n", connection.source), connection.weight,
                            std::exchange(last_target, connection.target) == connection.target);
    }
    std::vector<Knob> tempos;
    for (std::size_t i = 0; i < brain.neurons.size(); ++i) {
        Neuron& neuron = brain.neurons[i];
        if (!working[i] || neuron.type == nullptr) continue;
        const KnobName node{"n", static_cast<int>(i)};
        if (is_clock(neuron)) {
            add_clock_knobs(knobs, tempos, node, neuron.parameters);
        } else if (neuron.is(Role::muscle)) {
            neuron.implied[0] = false;
            knobs.push_back({node.with("p"), Knob::Kind::parameter, neuron.parameters.data(), {0, 1}, 0.4});
        } else {
            add_parameter_knobs(knobs, node, *neuron.type, neuron.parameters);
        }
    }
    knobs.insert(knobs.end(), tempos.begin(), tempos.end());
    return knobs;
}

}  // namespace phasmid
