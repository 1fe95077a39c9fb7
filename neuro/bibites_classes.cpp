// The 13 node types of The Bibites. Each has one parameter, the bias b. `Input` stands for one of its senses.
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/math.h"
#include "neuro/class_rows.h"
#include "neuro/laws.h"

namespace phasmid {
namespace {

constexpr Parameter added_bias{"b", 0, {-unbounded, unbounded}, "bias, added to the sum of the inputs"};

double bias(const Node& node) {
    return node.parameters[0];
}

Interval biased(const Parameters& parameters, Interval sum) {
    return {sum.low + parameters[0], sum.high + parameters[0]};
}

/// For a function that is monotone on each side of 0.
template <Law Which>
Interval bound_by_ends(const Parameters& parameters, Interval sum) {
    const Interval x = biased(parameters, sum);
    const auto [low, high] =
        std::minmax({activate<Which>(x.low), activate<Which>(x.high), activate<Which>(std::clamp(0.0, x.low, x.high))});
    return {low, high};
}

Interval bound_sine(const Parameters& parameters, Interval sum) {
    const Interval x = biased(parameters, sum);
    const auto reaches = [&](double phase) {
        return phase + 2 * math::pi * std::ceil((x.low - phase) / (2 * math::pi)) <= x.high;
    };
    const auto [low, high] = std::minmax({math::sin(x.low), math::sin(x.high)});
    return {reaches(-math::pi / 2) ? -1 : low, reaches(math::pi / 2) ? 1 : high};
}

template <Law Which>
NodeClass stateless(std::string_view name, std::string_view help, Interval range,
                    decltype(NodeClass::bound) bound = bound_by_ends<Which>) {
    return following<Which>({.name = name,
                             .help = help,
                             .parameters = {added_bias},
                             .range = range,
                             .start = [](Node& node, double) { return activate<Which>(bias(node)); },
                             .bound = bound});
}

double start_at_zero(Node& /*node*/, double /*noise*/) {
    return 0;
}

double latch(Node& node, double sum) {
    const double x = sum + bias(node);
    if (x >= 1) return 1;
    return x < 0 ? 0 : node.output;
}

Interval bound_latch(const Parameters& parameters, Interval sum) {
    return {0, biased(parameters, sum).high >= 1 ? 1.0 : 0.0};
}

/// The bias cancels, as it is in this step's value and in the last.
double differential(Node& node, double sum) {
    return (sum - std::exchange(node.state[0], sum)) / node.dt;
}

Interval bound_product(const Parameters& parameters, Interval product) {
    const auto [low, high] = std::minmax({product.low * parameters[0], product.high * parameters[0]});
    return {low, high};
}

double start_inhibitory(Node& node, double /*noise*/) {
    node.state[1] = math::exp(-bias(node) * node.dt);
    return 0;
}

double inhibitory(Node& node, double sum) {
    return sum - std::exchange(node.state[0], sum) + node.output * node.state[1];
}

double soft_latch(Node& node, double sum) {
    const auto snap = [](double x) { return x >= 0.999 ? 1 : (x <= 0.001 ? 0 : x); };
    const double x = snap(sum);
    const double previous = std::exchange(node.state[0], x);
    if (x == 0 || x == 1) return x;
    const double b = bias(node);
    if (x < previous) return node.output * (1 - math::exp(-b * x)) / (1 - math::exp(-b * previous));
    const double before = math::exp(b * (previous - 1));
    const double floor = (node.output - before) / (1 - before);
    return floor + (1 - floor) * math::exp(b * (x - 1));
}

double relay_input(Node& node, std::span<const Delivery> inputs) {
    double sum = inputs.empty() ? node.parameters[0] : 0;
    for (const Delivery& input : inputs) sum += input.channel(0);
    return sum;
}

}  // namespace

std::vector<NodeClass> bibites_classes() {
    constexpr Interval any{-unbounded, unbounded};
    std::vector<NodeClass> rows{
        stateless<Law::sigmoid>("Sigmoid", "1 / (1 + e^-x): a soft switch", {0, 1}),
        stateless<Law::linear>("Linear", "x unchanged", any),
        stateless<Law::tanh>("TanH", "tanh x: keeps the sign and limits the size", {-1, 1}),
        stateless<Law::sine>("Sine", "sin x, in radians", {-1, 1}, bound_sine),
        stateless<Law::relu>("ReLU", "x if it is positive, otherwise 0", {0, unbounded}),
        stateless<Law::gaussian>("Gaussian", "1 / (1 + x²): greatest where the inputs cancel the bias", {0, 1}),
        {.name = "Latch",
         .help = "turns on at x ≥ 1, turns off at x < 0, and remembers in between",
         .parameters = {added_bias},
         .range = {0, 1},
         .start = [](Node& node, double) { return latch(node, 0); },
         .step = latch,
         .bound = bound_latch},
        {.name = "Differential",
         .help = "how fast x changes, per second",
         .parameters = {{"b", 0, any, "has no effect"}},
         .range = any,
         .start = start_at_zero,
         .step = differential},
        stateless<Law::absolute>("Abs", "the size of x, without its sign", {0, unbounded}),
        following<Law::product>({.name = "Mult",
                                 .help = "the product of the inputs: one signal gates another",
                                 .parameters = {{"b", 1, any, "a further factor"}},
                                 .range = any,
                                 .multiplies = true,
                                 .start = [](Node& node, double) { return bias(node); },
                                 .bound = bound_product}),
        {.name = "Integrator",
         .help = "adds x up over time, per second",
         .parameters = {{"b", 0, any, "has no effect"}},
         .range = any,
         .start = start_at_zero,
         .step = [](Node& node, double sum) { return node.output + sum * node.dt; }},
        {.name = "Inhibitory",
         .help = "follows each change of x, then fades back to 0",
         .parameters = {{"b", 1, {0, unbounded}, "rate of fading, per second"}},
         .range = any,
         .start = start_inhibitory,
         .step = inhibitory},
        {.name = "SoftLatch",
         .help = "a smooth latch: slow to leave 0 as x rises, slow to leave 1 as it falls",
         .parameters = {{"b", 5, {0.1, 100}, "sharpness"}},
         .range = {0, 1},
         .start = start_at_zero,
         .step = soft_latch},
        {.name = "Input",
         .help = "a sense of an imported brain: the sum of its inputs or, if it has none, v",
         .role = Role::source,
         .parameters = {{"v", 0, any, "its value until something is wired to it"}},
         .range = any,
         .start = [](Node& node, double) { return node.parameters[0]; },
         .combine = relay_input},
    };
    for (NodeClass& row : rows) row.family = Family::bibites;
    return rows;
}

}  // namespace phasmid
