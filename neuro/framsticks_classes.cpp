// Framsticks' signal classes. They count time in steps and have no bias.
#include <algorithm>
#include <utility>

#include "base/math.h"
#include "neuro/class_rows.h"
#include "neuro/laws.h"

namespace phasmid {
namespace {

/// N and Nu: a mass on a spring that is pulled towards the input, seen through a sigmoid.
template <Law Which>
NodeClass inertial(std::string_view name, std::string_view help, Interval range) {
    const auto start = [](Node& node, double noise) {
        node.state[0] = node.parameters[3] + noise;
        return squash<Which>(node.state[0], node.parameters[2]);
    };
    return following<Which>(
        {.name = name,
         .help = help,
         .parameters = {{"in", 0.8, {0, 1}, "inertia: the share of its velocity that the state keeps"},
                        {"fo", 0.04, {0, 999}, "force with which the input pulls the state"},
                        {"si", 2, {-99999, 99999}, "steepness of the sigmoid"},
                        {"s", 0, {-1, 1}, "state at birth"}},
         .range = range,
         .start = start});
}

double start_clock(Node& node, double noise) {
    node.state[0] = node.parameters[1];
    return noise;
}

double threshold(Node& node, double sum) {
    return sum >= node.parameters[0] ? node.parameters[2] : node.parameters[1];
}

/// Includes 0, which is about where the node starts.
Interval bound_threshold(const Parameters& parameters, Interval /*sum*/) {
    const auto [low, high] = std::minmax({0.0, parameters[1], parameters[2]});
    return {low, high};
}

double start_delay(Node& node, double noise) {
    node.history.assign(static_cast<std::size_t>(node.parameters[0]), noise);
    return noise;
}

double delay(Node& node, double sum) {
    const auto oldest = static_cast<std::size_t>(node.state[0]);
    node.state[0] = static_cast<double>((oldest + 1) % node.history.size());
    return std::exchange(node.history[oldest], sum);
}

bool is_sound_delay(const Node& node) {
    return node.state[0] >= 0 && node.state[0] < static_cast<double>(node.history.size());
}

Interval bound_delay(const Parameters& /*parameters*/, Interval sum) {
    return {std::min(sum.low, 0.0), std::max(sum.high, 0.0)};
}

double noisy(Node& node, double sum) {
    return node.rng.chance(node.parameters[0]) ? node.rng.uniform(-1, 1) : sum;
}

double pid_position(Node& node, double sum) {
    const auto [gain, integral_time, derivative_time, unused] = node.parameters;
    auto& [total, last] = node.state;
    total += sum;
    return gain * (sum + total / integral_time + derivative_time * (sum - std::exchange(last, sum)));
}

double pid_velocity(Node& node, double sum) {
    const auto [gain, integral_time, derivative_time, unused] = node.parameters;
    const auto [last, before_last] = std::exchange(node.state, {sum, node.state[0]});
    return node.output + gain * (sum - last + sum / integral_time + derivative_time * (sum - 2 * last + before_last));
}

}  // namespace

std::vector<NodeClass> framsticks_classes() {
    constexpr Interval any{-unbounded, unbounded};
    const std::vector<Parameter> pid{{"k", 0.01, {0.01, 100}, "gain"},
                                     {"ti", 0.01, {0.01, 100}, "integral time, in steps"},
                                     {"td", 0.01, {0.01, 100}, "derivative time, in steps"}};
    return {
        inertial<Law::bipolar>("N", "Framsticks' neuron: follows its input like a damped spring", {-1, 1}),
        inertial<Law::unipolar>("Nu", "like N, but from 0 to 1", {0, 1}),
        {.name = "*",
         .help = "always 1",
         .role = Role::source,
         .range = {1, 1},
         .start = [](Node&, double) { return 1.0; }},
        following<Law::clock>(
            {.name = "Sin",
             .help = "a clock: a sine wave, which inputs speed up or slow down",
             .role = Role::source,
             .parameters = {{"f0", 0.06283185307, {-1, 1}, "radians per step; 0.105 is one cycle a second"},
                            {"t", 0, {0, 2 * math::pi}, "phase at birth, in radians"}},
             .range = {-1, 1},
             .start = start_clock}),
        {.name = "Rnd",
         .help = "a new random number in every step",
         .role = Role::source,
         .range = {-1, 1},
         .step = [](Node& node, double) { return node.rng.uniform(-1, 1); }},
        {.name = "D",
         .help = "the change of the input since the last step",
         .range = any,
         .start = [](Node& node, double noise) { return node.state[0] = noise; },
         .step = [](Node& node, double sum) { return sum - std::exchange(node.state[0], sum); }},
        {.name = "Thr",
         .help = "one of two values, as the input is below or above a threshold",
         .parameters = {{"t", 0, any, "threshold"},
                        {"lo", 0, any, "output below the threshold"},
                        {"hi", 0, any, "output at or above it"}},
         .range = any,
         .step = threshold,
         .bound = bound_threshold},
        {.name = "Delay",
         .help = "the input of some steps ago",
         .parameters = {{"t", 1, {1, 1000}, "steps"}},
         .range = any,
         .start = start_delay,
         .step = delay,
         .bound = bound_delay,
         .is_sound = is_sound_delay},
        {.name = "Nn",
         .help = "its input or, now and then, a random number from -1 to 1",
         .parameters = {{"e", 0, {0, 0.1}, "the chance of that in each step"}},
         .range = any,
         .step = noisy},
        {.name = "PIDP",
         .help = "a PID controller of its input, in position form",
         .parameters = pid,
         .range = any,
         .step = pid_position},
        {.name = "PIDV",
         .help = "a PID controller of its input, in velocity form",
         .parameters = pid,
         .range = any,
         .step = pid_velocity},
    };
}

}  // namespace phasmid
