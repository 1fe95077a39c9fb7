// A brain from The Bibites running by itself, with the user in place of its senses.
#pragma once

#include <deque>
#include <vector>

#include "genotype/bibites/game_brain.h"

namespace phasmid {

class GameBench {
public:
    /// How many steps the oscilloscope reaches back.
    static constexpr std::size_t scope_steps = 200;

    struct Slider {
        int neuron = 0;
        double reach = 1;      ///< It runs from minus this to plus this, which takes in the saved value.
        bool is_read = false;  ///< Some synapse starts from it.
    };

    explicit GameBench(const Model& model);

    /// Lets this much real time pass, in whole steps of the game.
    void advance(double seconds);
    void step();
    /// Back to birth, with the inputs left as they are.
    void restart();

    /// One for each input, those that are read first.
    [[nodiscard]] const std::vector<Slider>& sliders() const { return sliders_; }
    [[nodiscard]] const std::deque<std::vector<double>>& signals() const { return signals_; }
    [[nodiscard]] double seconds() const { return steps_ * GameBrain::step_seconds; }

    GameBrain brain;

private:
    GameBrain newborn_;
    std::vector<Slider> sliders_;
    std::deque<std::vector<double>> signals_;
    int steps_ = 0;
    double owed_seconds_ = 0;
};

}  // namespace phasmid
