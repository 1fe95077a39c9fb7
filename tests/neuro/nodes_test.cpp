#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "neuro/network.h"
#include "tests/support/files.h"
#include "tests/support/json.h"

namespace phasmid::test {
namespace {

using Series = std::vector<double>;

/// One node, fed step by step through these weights.
Series respond(std::string_view name, Parameters parameters, const Series& weights, const std::vector<Series>& inputs,
               double dt = 0.5, double cap = 100) {
    Circuit circuit{.units = {{find_node_class(name), parameters}}, .cap = cap};
    for (const double weight : weights) {
        circuit.synapses.push_back({0, static_cast<int>(circuit.units.size()), weight});
        circuit.units.push_back({find_node_class("Energy")});
    }
    Network network{circuit, {.dt = dt}, Rng{1}};
    Series outputs;
    for (const Series& values : inputs) {
        for (int i = 0; i < std::ssize(values); ++i) network.sense(i + 1, values[i]);
        network.step();
        outputs.push_back(network.outputs()[0]);
    }
    return outputs;
}

void expect_response(std::string_view name, Parameters parameters, const Series& inputs, const Series& expected) {
    std::vector<Series> steps;
    for (const double input : inputs) steps.push_back({input});
    const Series outputs = respond(name, parameters, {1}, steps);
    for (std::size_t i = 0; i < expected.size(); ++i)
        EXPECT_NEAR(outputs[i], expected[i], 1e-9) << name << " step " << i;
}

TEST(Bibites, StatelessTypesFollowTheirFormulas) {
    expect_response("Sigmoid", {1}, {-1, 1, 1e6, -1e6}, {0.5, 1 / (1 + std::exp(-2)), 1, 0});
    expect_response("Linear", {2}, {1, 500, -500}, {3, 100, -100});
    expect_response("TanH", {0.5}, {0.25, -1e6}, {std::tanh(0.75), -1});
    expect_response("Sine", {1}, {3}, {std::sin(4)});
    expect_response("ReLU", {-2}, {1, 5}, {0, 3});
    expect_response("Gaussian", {1}, {-1, 1}, {1, 0.2});
    expect_response("Abs", {1}, {-4, 2}, {3, 3});
    EXPECT_EQ(respond("Mult", {0.25}, {2, -1}, {{3, 4}, {0, 4}}), (Series{-6, 0}));
    EXPECT_EQ(respond("Mult", {0.25}, {}, {{}}), Series{0.25});
}

TEST(Bibites, LatchHoldsAtExactlyZero) {
    expect_response("Latch", {0}, {0.9, 1, 0, -1e-9, 0.9}, {0, 1, 1, 0, 0});
}

TEST(Bibites, TimedTypesUseSeconds) {
    expect_response("Differential", {9}, {0, 1, 1, -1}, {0, 2, 0, -4});
    expect_response("Integrator", {9}, {2, 2, 1000, -2}, {1, 2, 100, 99});
    expect_response("Inhibitory", {2}, {1, 1, 0}, {1, std::exp(-1), std::exp(-2) - 1});
}

TEST(Bibites, SoftLatchLagsBothWays) {
    const double rising = (std::exp(1.5) - 1) / (std::exp(3) - 1);
    expect_response("SoftLatch", {3}, {0.5, 2, 0.5, -1}, {rising, 1, 1 - rising, 0});
}

TEST(Framsticks, ClassesFollowTheirFormulas) {
    expect_response("N", {0.5, 0.25, 2, 0}, {1, 1}, {std::tanh(0.25), std::tanh(0.5625)});
    expect_response("Nu", {0, 1, 3, 0}, {1, 50}, {1 / (1 + std::exp(-3)), 1 / (1 + std::exp(-30))});
    expect_response("*", {}, {7}, {1});
    expect_response("Sin", {0.25, 1}, {0, 0.5}, {std::sin(1.25), std::sin(2)});
    expect_response("D", {}, {1, 400, 400}, {1, 399, 0});
    expect_response("Thr", {0.5, -2, 3}, {0.4, 0.5}, {-2, 3});
    expect_response("Delay", {2}, {5, 6, 7, 8, 9}, {0, 0, 5, 6, 7});
    expect_response("Nn", {0}, {5, -7}, {5, -7});
    expect_response("PIDP", {2, 4, 3}, {1, 3}, {8.5, 20});
    expect_response("PIDV", {2, 4, 3}, {1, 3}, {8.5, 20});
    expect_response("|", {0.25, 1}, {0.3, -9}, {0.3, -1});
}

TEST(Framsticks, RndFillsItsRange) {
    const Series outputs = respond("Rnd", {}, {}, std::vector<Series>(2000));
    const auto [low, high] = std::ranges::minmax(outputs);
    EXPECT_TRUE(low >= -1 && low < -0.99 && high <= 1 && high > 0.99) << low << " " << high;
}

TEST(Nodes, StayFiniteWhateverComesIn) {
    for (const NodeClass& type : node_classes()) {
        for (const double output :
             respond(type.name, type.defaults(), {1e300, 1e300}, {{1e300, 1}, {1e300, -1e300}, {NAN, 0}, {0, 0}})) {
            EXPECT_TRUE(std::isfinite(output)) << type.name;
        }
    }
}

TEST(Bibites, MatchesEveryReferenceCase) {
    SKIP_WITHOUT_DATA();
    const auto numbers = [](const Json& list) {
        Series values;
        for (const Json& item : list.items) values.push_back(item.number);
        return values;
    };
    const std::vector<Json> cases = parse_json_lines(contents_of(data_path("nodes/cases.jsonl")));
    EXPECT_EQ(cases.size(), 47U);
    for (const Json& given : cases) {
        std::vector<Series> inputs;
        for (const Json& step : given["inputs"].items) inputs.push_back(numbers(step));
        const Series expected = numbers(given["expected"]);
        const Series outputs = respond(given["type"].text, {given["bias"].number}, numbers(given["weights"]), inputs,
                                       given["dt"].number, given["cap"].number);
        for (std::size_t i = 0; i < expected.size(); ++i) {
            EXPECT_NEAR(outputs[i], expected[i], 1e-5 * std::max(1.0, std::abs(expected[i]))) << given["id"].text;
        }
    }
}

}  // namespace
}  // namespace phasmid::test
