#include "genotype/bibites/game_brain.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::string_view old_game_style = "bibites:0.5";
constexpr std::string_view new_game_style = "bibites:0.6";
constexpr std::string_view turn_style = "turn:";

/// A neuron that the user has wired in has no turn, and goes last.
std::int64_t turn_of(const Neuron& neuron) {
    constexpr std::int64_t last = std::numeric_limits<std::int64_t>::max();
    const std::string_view style = neuron.style;
    return style.starts_with(turn_style) ? parse_integer(style.substr(turn_style.size())).value_or(last) : last;
}

}  // namespace

Model model_of(const SavedBrain& saved) {
    Model model{.style = std::string{saved.has_biases ? new_game_style : old_game_style}};
    std::vector<Neuron>& neurons = model.brain.neurons;
    for (const SavedBrain::Cell& node : saved.nodes) {
        Neuron& neuron = neurons.emplace_back(make_neuron(node.type->name));
        neuron.info = node.name;
        neuron.parameters[0] = neuron.is(Role::source) ? std::clamp(node.value, -unbounded, unbounded) : node.bias;
    }
    // Before 0.6 the first input stands in for the bias, though an egg or a template has not set it yet.
    if (!saved.has_biases && neurons.front().is(Role::source)) neurons.front().parameters[0] = 1;

    std::vector<bool> is_fed(neurons.size());
    int turn = 0;
    for (const auto& [source, target, weight, is_enabled] : saved.synapses) {
        if (!is_enabled) continue;
        model.brain.connections.push_back({.target = target, .source = source, .weight = weight});
        if (!is_fed[target]) neurons[target].style = fmt::format("{}{}", turn_style, turn++);
        is_fed[target] = true;
    }
    for (std::size_t i = 0; i < neurons.size(); ++i) {
        // In the game a Mult with no factors gives 0, and here it gives its bias.
        if (!is_fed[i] && neurons[i].type->multiplies) neurons[i].parameters[0] = 0;
    }
    std::ranges::stable_sort(model.brain.connections, {}, &Connection::target);
    return model;
}

bool is_game_brain(const Model& model) {
    return model.parts.empty() && (model.style == old_game_style || model.style == new_game_style);
}

double cap_for(const Model& model, double otherwise) {
    if (!is_game_brain(model)) return otherwise;
    return model.style == new_game_style ? 1024 : 100;
}

GameBrain::GameBrain(const Model& model)
    : network_(circuit_of(model.brain, cap_for(model, Circuit{}.cap)), {.dt = step_seconds}, Rng{0}),
      reads_late_(model.style == new_game_style),
      senses_(network_.outputs().begin(), network_.outputs().end()) {
    const std::vector<Neuron>& neurons = model.brain.neurons;
    std::vector<bool> is_fed(neurons.size());
    for (const Connection& connection : model.brain.connections) is_fed[connection.target] = true;
    for (int i = 0; i < std::ssize(neurons); ++i) {
        if (neurons[i].class_name == "Input" && !is_fed[i]) {
            inputs_.push_back(i);
        } else if (is_fed[i] || neurons[i].is(Role::source)) {
            order_.push_back(i);
        }
    }
    std::ranges::stable_sort(order_, {}, [&](int i) { return turn_of(neurons[i]); });
}

void GameBrain::step() {
    if (!reads_late_) publish_inputs();
    network_.step_in_order(order_);
    publish_inputs();
}

void GameBrain::publish_inputs() {
    for (const int neuron : inputs_) network_.sense(neuron, senses_[neuron]);
}

}  // namespace phasmid
