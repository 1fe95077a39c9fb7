#include "render/studio/state/game_bench.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

GameBench::GameBench(const Model& model) : brain(model), newborn_(brain) {
    std::vector<bool> is_read(model.brain.neurons.size());
    for (const Connection& connection : model.brain.connections) is_read[connection.source] = true;
    for (const int neuron : brain.inputs())
        sliders_.push_back({neuron, std::max(1.0, std::ceil(std::abs(brain.input(neuron)) - 0.01)), is_read[neuron]});
    std::ranges::stable_partition(sliders_, &Slider::is_read);
}

void GameBench::advance(double seconds) {
    for (owed_seconds_ += seconds; owed_seconds_ >= GameBrain::step_seconds; owed_seconds_ -= GameBrain::step_seconds)
        step();
}

void GameBench::step() {
    brain.step();
    ++steps_;
    signals_.emplace_back(brain.outputs().begin(), brain.outputs().end());
    if (signals_.size() > scope_steps) signals_.pop_front();
}

void GameBench::restart() {
    for (const int neuron : brain.inputs()) newborn_.set_input(neuron, brain.input(neuron));
    brain = newborn_;
    signals_.clear();
    steps_ = 0;
}

}  // namespace phasmid
