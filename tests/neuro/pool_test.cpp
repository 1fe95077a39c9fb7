#include "neuro/pool.h"

#include <algorithm>
#include <bit>

#include <gtest/gtest.h>

namespace phasmid::test {
namespace {

/// Two nodes of each class that a pool takes, wired at random.
Circuit tangle(Rng& rng) {
    Circuit circuit;
    for (const NodeClass& type : node_classes()) {
        for (int copy = 0; copy < 2 && type.combine == nullptr && type.channels == Channels::one; ++copy)
            circuit.units.push_back({&type, type.defaults()});
    }
    const auto count = static_cast<int>(circuit.units.size());
    for (int i = 0; i < 2 * count; ++i) {
        // Some weights overflow a node, or take a sine past where it is worked out the quick way.
        const double weight = rng.normal() * (rng.chance(0.05) ? 1e9 : 1);
        circuit.synapses.push_back({static_cast<int>(rng.below(count)), static_cast<int>(rng.below(count)), weight});
    }
    return circuit;
}

bool have_same_bits(std::span<const double> a, std::span<const double> b) {
    const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    return std::ranges::equal(a, b, {}, bits, bits);
}

TEST(NetworkPool, GivesEachNetworkTheBitsThatItHasAlone) {
    for (int widest = 0; widest <= static_cast<int>(best_instructions()); ++widest) {
        Rng rng(widest);
        std::vector<Network> alone;
        for (int i = 0; i < 5; ++i) {
            alone.emplace_back(tangle(rng), NetworkOptions{.initial_noise = 0.1}, rng.fork(i)).hold(60 + i, 0.5);
            ASSERT_TRUE(NetworkPool::takes(alone.back()));
        }
        std::vector<Network> pooled = alone;
        std::vector<Network*> members(pooled.size());
        std::ranges::transform(pooled, members.begin(), [](Network& network) { return &network; });
        NetworkPool pool{Instructions{widest}};
        pool.load(members);
        for (int step = 0; step < 120; ++step) {
            if (step % 20 == 19 && step / 20 < std::ssize(pooled)) pool.release(pooled[step / 20]);
            for (std::size_t i = 0; i < alone.size(); ++i) {
                const double reading = rng.normal();
                alone[i].sense(4, reading);
                alone[i].step();
                pooled[i].sense(4, reading);
                if (!pooled[i].is_pooled()) pooled[i].step();
            }
            pool.step();
            for (std::size_t i = 0; i < alone.size(); ++i)
                ASSERT_TRUE(have_same_bits(pooled[i].outputs(), alone[i].outputs())) << i << " at step " << step;
        }
        for (std::size_t i = 0; i < alone.size(); ++i)
            EXPECT_TRUE(have_same_bits(pooled[i].state().numbers, alone[i].state().numbers));
    }
}

TEST(NetworkPool, TakesNoNetworkWithNoiseOrChannels) {
    const auto of = [](std::string_view name, double noise) {
        return Network{{.units = {{find_node_class(name)}}}, {.noise = noise}, Rng{1}};
    };
    EXPECT_TRUE(NetworkPool::takes(of("N", 0)));
    EXPECT_FALSE(NetworkPool::takes(of("N", 0.1)));
    EXPECT_FALSE(NetworkPool::takes(of("Ch", 0)));
}

}  // namespace
}  // namespace phasmid::test
