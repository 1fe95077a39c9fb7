// A brain from The Bibites as a model with no body, and run as the game runs it.
//
// What the game needs beyond the wiring is kept in f0's `Vstyle` properties, so that it outlasts conversion and edits:
// the model's is `bibites:0.5` or `bibites:0.6`, and a neuron's is `turn:3` if it is the fourth to be updated.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "genotype/bibites/saved_brain.h"
#include "genotype/model.h"
#include "neuro/network.h"

namespace phasmid {

/// Node i is neuron i, with its name as `info`. Disabled synapses are left out.
[[nodiscard]] Model model_of(const SavedBrain& saved);

/// It came from the game, and has not been given a body.
[[nodiscard]] bool is_game_brain(const Model& model);

/// The limit on the outputs of Bibites nodes: the game's for a game brain, and `otherwise` for any other model.
[[nodiscard]] double cap_for(const Model& model, double otherwise);

class GameBrain {
public:
    /// The game thinks on every second tick, which at its fastest is this often.
    static constexpr double step_seconds = 0.05;

    /// At birth, with each input at its saved value.
    explicit GameBrain(const Model& model);

    /// The `Input` neurons.
    [[nodiscard]] std::span<const int> inputs() const { return inputs_; }
    [[nodiscard]] double input(int neuron) const { return senses_[neuron]; }
    void set_input(int neuron, double value) { senses_[neuron] = value; }

    /// Fixes the output of a neuron that is no input, until it is released with `std::nullopt`.
    void hold(int neuron, std::optional<double> value) { network_.hold(neuron, value); }

    /// Updates the fed nodes one by one, in place. A 0.6 brain sees its inputs one step late.
    void step();

    [[nodiscard]] std::span<const double> outputs() const { return network_.outputs(); }

private:
    void publish_inputs();

    Network network_;
    bool reads_late_;
    std::vector<int> order_;
    std::vector<int> inputs_;
    std::vector<double> senses_;  ///< By neuron.
};

}  // namespace phasmid
