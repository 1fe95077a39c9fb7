#include <gtest/gtest.h>

#include "render/studio/state/brain_chart.h"
#include "render/studio/state/editing/syntax.h"
#include "render/studio/state/game_bench.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

constexpr std::string_view counting_brain =
    "//0\nm:Vstyle=bibites:0.5\nn:d=Input:v=0.5\nn:d=Input:v=-3.5\nn:d=Integrator\nc:2,1";

TEST(BrainChart, FollowsTheModelTheCapAndTheWidth) {
    BrainChart chart;
    const auto model = std::make_shared<const Model>(grow("X[Integrator][N][N]"));
    EXPECT_TRUE(chart.follow(model, 100));
    EXPECT_EQ(chart.layout(3).columns, 3);
    EXPECT_EQ(chart.layout(1).columns, 1);
    EXPECT_FALSE(chart.follow(model, 7));
    EXPECT_EQ(chart.ranges()[0].output.high, 7);

    EXPECT_TRUE(chart.follow(std::make_shared<const Model>(grow(counting_brain)), 7));
    EXPECT_EQ(chart.layout(1).columns, 2);
    EXPECT_FALSE(chart.layout(1).places[0].is_shown) << "an input that nothing reads";
    EXPECT_TRUE(chart.layout(1).places[1].is_shown);
}

TEST(GameBench, RunsInWholeStepsAndRestartsWithItsSlidersAsTheyAre) {
    GameBench bench{grow(counting_brain)};
    ASSERT_EQ(bench.sliders().size(), 2U);
    EXPECT_EQ(bench.sliders()[0].neuron, 1);
    EXPECT_EQ(bench.sliders()[0].reach, 4);
    EXPECT_FALSE(bench.sliders()[1].is_read);

    bench.brain.set_input(1, 2);
    for (int frame = 0; frame < 7; ++frame) bench.advance(0.03);
    EXPECT_EQ(bench.signals().size(), 4U);
    EXPECT_NEAR(bench.brain.outputs()[2], 0.4, 1e-12);
    bench.restart();
    bench.step();
    EXPECT_NEAR(bench.brain.outputs()[2], 0.1, 1e-12);
}

TEST(Syntax, F4AndF9HaveTheirOwnColours) {
    using enum Ink;
    const auto genes_of = [](std::string_view text) {
        const std::vector<Ink> inks = colour_text(text);
        return std::vector(inks.begin() + 5, inks.end());
    };
    EXPECT_EQ(genes_of("/*4*/<LX>N:G"), (std::vector{branch, modifier, stick, branch, node, node, node}));
    EXPECT_EQ(genes_of("/*9*/LUX"), (std::vector{stick, stick, plain}));
}

}  // namespace
}  // namespace phasmid::test
