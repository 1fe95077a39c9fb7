#include <gtest/gtest.h>

#include "genotype/f0/writer.h"
#include "genotype/variation/variation.h"
#include "neuro/network.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

/// Set 0 is "low", with its centre at -0.75, and set 1 is "high", with its centre at 0.75. Channel 0 follows the first
/// input. Channel 1 is low if both inputs are high.
constexpr std::string_view fuzzy_controller =
    "//0\nn:d=Input\nn:d=Input\n"
    "n:d=\"Fuzzy:ns=2, nr=3, fs=-1;-1;-0.5;0.5;-0.5;0.5;1;1, fr=0;0:0;0/0;1:0;1/0;1;1;1:1;0/\"\n"
    "n:d=Linear\nn:d=ChSel:ch=1\nc:2, 0\nc:2, 1, 2\nc:3, 2\nc:4, 2\n";

TEST(Fuzzy, GivesTheWeightedMeanOfItsRulesOnEachChannel) {
    Network network{circuit_of(grow(fuzzy_controller).brain, 100), {}, Rng{1}};
    const auto respond_to = [&](double first, double second) {
        network.hold(0, first);
        network.hold(1, second);
        network.step();
        network.step();
        return std::pair{network.outputs()[3], network.outputs()[4]};
    };
    EXPECT_EQ(respond_to(-1, 0), std::pair(-0.75, 0.0));
    EXPECT_EQ(respond_to(0.25, 0.5), std::pair(0.375, -0.75));
    EXPECT_EQ(respond_to(-1, 0.6), std::pair(0.375, -0.75)) << "a weighted input beyond 1 leaves the outputs alone";
    EXPECT_EQ(respond_to(1, -0.5), std::pair(0.75, 0.0));
}

TEST(Fuzzy, ItsTextsSurviveWritingAndMutation) {
    EXPECT_TRUE(grow(fuzzy_controller).warnings.empty());
    EXPECT_EQ(write_f0(grow(fuzzy_controller)), fuzzy_controller);
    Rng rng{1};
    for (int i = 0; i < 100; ++i)
        EXPECT_TRUE(grow(must(mutate(fuzzy_controller, 3, {}, rng)).genotype).warnings.empty());
}

TEST(Fuzzy, FaultyTextsAreNamedAndLeaveItIdle) {
    for (const auto& [list, words] : {std::pair{"ns=1,nr=1,fs=0;0;1,fr=0;0:0;0", "`fs` has 3 numbers"},
                                      {"ns=1,nr=1,fs=0;0;1;x,fr=0;0:0;0", "`x` in `fs`"},
                                      {"ns=1,nr=1,fs=0;0;1;1,fr=0;0:0;1", "no set 1"},
                                      {"ns=1,nr=1,fs=0;0;1;1,fr=0;0", "rule 0"},
                                      {"ns=1,nr=2,fs=0;0;1;1;,fr=0;0:0;0/", "`fr` has 1 rule"}}) {
        const Model model = grow(std::string{"//0\nn:d=*\nn:d=\"Fuzzy:"} + list + "\"\nc:1,0");
        ASSERT_EQ(model.warnings.size(), 1U) << list;
        EXPECT_HOLDS(model.warnings[0].message, words);
        Network network{circuit_of(model.brain, 100), {}, Rng{1}};
        network.step();
        EXPECT_EQ(network.outputs()[1], 0);
    }
    EXPECT_HOLDS(grow("X[Fuzzy,fs:1]").warnings.at(0).hint, "only f0");
}

}  // namespace
}  // namespace phasmid::test
