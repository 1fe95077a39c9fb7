#include "neuro/network.h"

#include <cmath>

#include <gtest/gtest.h>

#include "genotype/variation/variation.h"
#include "neuro/ranges.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

Circuit wire(std::string_view genotype) {
    return circuit_of(grow(genotype).brain, 100);
}

std::vector<double> step(Network& network) {
    network.step();
    return {network.outputs().begin(), network.outputs().end()};
}

TEST(Network, GoesOnFromASavedStateBitForBit) {
    const Circuit circuit =
        wire("X[Rnd][Sin,-1:0.1][Delay,-1:1,t:5][N,-1:1][Integrator,-1:1][Ch,-1:1,-2:1][ChSel,-1:1,ch:1][|,-1:1]");
    const NetworkOptions options{.initial_noise = 0.1, .noise = 0.01};
    Network first{circuit, options, Rng{1}};
    for (int i = 0; i < 33; ++i) first.step();
    Network second{circuit, options, Rng{2}};
    ASSERT_TRUE(second.restore(first.state()));
    for (int i = 0; i < 50; ++i) ASSERT_EQ(step(second), step(first)) << i;
    EXPECT_EQ(second.state(), first.state());
}

TEST(Network, RefusesAStateThatItCouldNotHaveHad) {
    Network network{wire("X[Delay,*:1]"), {}, Rng{1}};
    network.step();
    const NetworkState good = network.state();
    const auto refuses = [&](const auto& damage) {
        NetworkState bad = good;
        damage(bad);
        return !network.restore(bad) && network.state() == good;
    };
    EXPECT_TRUE(refuses([](NetworkState& state) { state.numbers.pop_back(); }));
    EXPECT_TRUE(refuses([](NetworkState& state) { state.streams.push_back(1); }));
    EXPECT_TRUE(refuses([](NetworkState& state) { state.numbers[0] = NAN; }));
    for (const double place_in_the_delay : {-1.0, 1e6, double{NAN}})
        EXPECT_TRUE(refuses([&](NetworkState& state) { state.numbers[2] = place_in_the_delay; }));
}

TEST(Network, ReceptorToNodeToMuscleTakesOneStepAndEachFurtherNodeOneMore) {
    Network network{wire("X[G][Linear,-1:1][|,-1:1][Linear,-2:1][@,-1:1]"), {}, Rng{1}};
    network.sense(0, 0.5);
    EXPECT_EQ(step(network), (std::vector{0.5, 0.5, 0.5, 0.0, 0.0}));
    EXPECT_EQ(step(network), (std::vector{0.5, 0.5, 0.5, 0.5, 0.5}));
}

TEST(Network, StartingNoiseReachesOnlyFramsticksClasses) {
    const Network network{wire("X[D][TanH][*][Nonesuch]"), {.initial_noise = 0.5}, Rng{1}};
    EXPECT_NE(network.outputs()[0], 0);
    EXPECT_LE(std::abs(network.outputs()[0]), 0.25);
    EXPECT_EQ(network.outputs()[1], 0);
    EXPECT_EQ(network.outputs()[2], 1);
    EXPECT_EQ(network.outputs()[3], 0);
}

TEST(Network, IdleNeuronsDoNotChangeTheRandomnessOfWorkingOnes) {
    Network bare{wire("X[Rnd][N,-1:1][|,-1:1]"), {.initial_noise = 0.1}, Rng{7}};
    Network padded{wire("X[Rnd][Rnd][N][N,-2:1][|,-1:1]"), {.initial_noise = 0.1}, Rng{7}};
    Network skipping{wire("X[Rnd][Rnd][N][N,-2:1][|,-1:1]"), {.initial_noise = 0.1, .working_only = true}, Rng{7}};
    for (int i = 0; i < 50; ++i) {
        const double signal = step(bare).back();
        ASSERT_EQ(step(padded).back(), signal);
        ASSERT_EQ(step(skipping).back(), signal);
    }
    EXPECT_FALSE(skipping.is_running(0));
}

TEST(Network, ChannelsTravelTogetherAndCanBePickedOrBlended) {
    Network network{
        wire("X[*][Ch,-1:2,-1:4,-1:8][ChSel,-1:1,ch:1][ChSel,-2:1,ch:9][ChMux,-4:0.5,-3:-1][Linear,-4:1]"), {}, Rng{1}};
    EXPECT_EQ(step(network), (std::vector<double>{1, 2, 0, 0, 0, 0}));
    EXPECT_EQ(step(network), (std::vector<double>{1, 2, 4, 8, -6, 2}));
}

TEST(Network, AHeldOutputStaysUntilReleased) {
    Network network{wire("X[*][|,-1:0.5]"), {}, Rng{1}};
    network.hold(0, -1);
    EXPECT_EQ(step(network).back(), -0.5);
    network.hold(0, std::nullopt);
    EXPECT_EQ(step(network).back(), 0.5);
}

TEST(Ranges, AddOrMultiplyTheirInputs) {
    const auto ranges =
        analyse_ranges(wire("X[Near][G][Linear,-2:2,-1:-3,b:1][Mult,-3:2,-2:-3,b:-0.5][Mult][Abs,-3:1]"));
    EXPECT_EQ(ranges[2].stimulation, (Interval{-3, 5}));
    EXPECT_EQ(ranges[2].output, (Interval{-2, 6}));
    EXPECT_EQ(ranges[3].stimulation, (Interval{-6, 6}));
    EXPECT_EQ(ranges[3].output, (Interval{-3, 3}));
    EXPECT_EQ(ranges[4].stimulation, (Interval{1, 1}));
    EXPECT_EQ(ranges[5].output, (Interval{0, 6}));
}

TEST(Ranges, FindPeaksAndDeadNodes) {
    const auto ranges = analyse_ranges(wire("X[Near][Sine,-1:2][Latch,-2:0.9][Gaussian,-3:4,b:-1][ReLU,-4:-1]"));
    EXPECT_EQ(ranges[1].output, (Interval{0, 1}));
    EXPECT_EQ(ranges[2].output, (Interval{0, 0}));
    EXPECT_EQ(ranges[3].output, (Interval{0.1, 1}));
    EXPECT_EQ(ranges[4].output, (Interval{0, 0}));
}

TEST(Ranges, ALatchMayKeepWhatItGotAtBirth) {
    EXPECT_EQ(analyse_ranges(wire("X[*][Mult,-1:0.5][Latch,-1:1]"))[2].output, (Interval{0, 1}));
}

TEST(Ranges, HoldWhatRandomNetworksReallyDo) {
    const Settings settings = settings_with({"mutation.rates.split=30", "mutation.rates.retype=30"});
    Rng rng{3};
    for (int trial = 0; trial < 50; ++trial) {
        const Circuit circuit = wire(must(mutate(quadruped, 30, settings.variation, rng)).genotype);
        const std::vector<NodeRange> ranges = analyse_ranges(circuit);
        Network network{circuit, {}, rng};
        for (int i = 0; i < 40; ++i) network.step();
        for (int i = 0; i < 60; ++i) {
            const std::vector<double> outputs = step(network);
            for (std::size_t n = 0; n < outputs.size(); ++n) {
                ASSERT_TRUE(outputs[n] >= ranges[n].output.low - 1e-9 && outputs[n] <= ranges[n].output.high + 1e-9)
                    << circuit.units[n].type->name << " gave " << outputs[n];
            }
        }
    }
}

}  // namespace
}  // namespace phasmid::test
