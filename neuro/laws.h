// What the common classes compute, over one node or over a vector of them (base/lanes.h).
#pragma once

#include "base/series.h"
#include "neuro/node_class.h"

namespace phasmid {

/// Keeps an overflow in one node from poisoning the rest.
template <class F>
F tame(F value, F limit) {
    return lanes::abs(value) >= 0 ? lanes::limit(value, limit) : F{};
}

/// No class is given a greater stimulation.
inline constexpr double greatest_stimulation = 1e30;

/// N and Nu see their level through this.
template <Law Which, class F>
F squash(F level, F steepness) {
    const F x = steepness * level;
    const F unipolar = x < -30 ? F{} : 1 / (1 + series::exp(-x));
    return Which == Law::bipolar ? 2 * unipolar - 1 : unipolar;
}

/// Of a Bibites class that has no state, with its bias added to the stimulation.
template <Law Which, class F>
F activate(F x) {
    if constexpr (Which == Law::sigmoid) return 1 / (1 + series::exp(-x));
    if constexpr (Which == Law::tanh) return series::tanh(x);
    if constexpr (Which == Law::sine) return series::sin_cos(x).sin;
    if constexpr (Which == Law::relu) return lanes::max(x, F{});
    if constexpr (Which == Law::gaussian) return 1 / (1 + x * x);
    if constexpr (Which == Law::absolute) return lanes::abs(x);
    return x;
}

[[nodiscard]] constexpr bool has_state(Law law) {
    return law == Law::bipolar || law == Law::unipolar || law == Law::clock;
}

/// The next output.
template <Law Which, class F>
F follow(const std::array<F, 4>& parameters, std::array<F, 2>& state, F stimulation) {
    if constexpr (Which == Law::bipolar || Which == Law::unipolar) {
        // A mass on a spring that is pulled towards the input.
        auto& [level, velocity] = state;
        velocity = parameters[1] * (stimulation - level) + parameters[0] * velocity;
        level = lanes::limit(level + velocity, lanes::all<F>(10.0));
        return squash<Which>(level, parameters[2]);
    } else if constexpr (Which == Law::clock) {
        return series::sin_cos(state[0] += parameters[0] + stimulation).sin;
    } else if constexpr (Which == Law::product) {
        return stimulation * parameters[0];
    } else if constexpr (Which == Law::muscle) {
        return lanes::limit(stimulation, lanes::all<F>(1.0));
    } else {
        return activate<Which>(stimulation + parameters[0]);
    }
}

/// The row, with this law for its `step`.
template <Law Which>
NodeClass following(NodeClass row) {
    row.law = Which;
    row.step = [](Node& node, double stimulation) { return follow<Which>(node.parameters, node.state, stimulation); };
    return row;
}

}  // namespace phasmid
