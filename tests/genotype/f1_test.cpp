#include <cmath>

#include <gtest/gtest.h>

#include "genotype/f1/tree.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

void expect_ends(std::string_view genotype, const std::vector<Vec3>& ends) {
    const Model model = grow(genotype);
    ASSERT_EQ(model.parts.size(), ends.size() + 1) << genotype;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        EXPECT_LT(glm::distance(model.parts[i + 1].position, ends[i]), 1e-3) << genotype << " part " << i + 1;
    }
}

/// "N<2,3 |<0": each neuron's class and sources.
std::string wiring(std::string_view genotype) {
    const Brain brain = grow(genotype).brain;
    std::string text;
    for (int i = 0; i < std::ssize(brain.neurons); ++i) {
        text += (i > 0 ? " " : "") + brain.neurons[i].class_name;
        char separator = '<';
        for (const Connection& c : brain.connections) {
            if (c.target == i) text += std::exchange(separator, ',') + std::to_string(c.source);
        }
    }
    return text;
}

TEST(F1, BranchesShareTheFullCircle) {
    expect_ends("X(X,X,X)", {{1, 0, 0}, {1, -1, 0}, {2, 0, 0}, {1, 1, 0}});
    expect_ends("X(,,X)", {{1, 0, 0}, {1, 1, 0}});
    expect_ends("(X,,X)", {{0, -1, 0}, {0, 1, 0}});
    expect_ends("RRX(X,,X)", {{1, 0, 0}, {1, 0, -1}, {1, 0, 1}});
}

TEST(F1, ModifiersActAndDecay) {
    expect_ends("LXXX", {{1.3, 0, 0}, {2.45, 0, 0}, {3.525, 0, 0}});
    expect_ends("cXX", {{1, 0, 0}, {1 + std::cos(0.33), -std::sin(0.33), 0}});
    EXPECT_DOUBLE_EQ(grow("QXX").joints[1].angles.x, 0.311018);
    EXPECT_DOUBLE_EQ(grow("FX").parts[1].friction, 1.12);
    EXPECT_DOUBLE_EQ(grow("wX").parts[1].buoyancy, 1.17647);
    EXPECT_DOUBLE_EQ(grow("HX").parts[1].thickness, 0.325);
    EXPECT_DOUBLE_EQ(grow("EX").starting_energy, 1.81);
    EXPECT_EQ(grow("DgBBX").joints[0].colour, (Vec3{0.625, 0.375, 0.71875}));
}

TEST(F1, BiologicalTraitsCompete) {
    EXPECT_DOUBLE_EQ(grow("MX[|]").brain.neurons[0].parameters[0], 0.53125);
    EXPECT_DOUBLE_EQ(grow("AX").parts[1].assimilation, 0.53125);
    EXPECT_DOUBLE_EQ(grow("SX").joints[0].stamina, 0.53125);
    EXPECT_DOUBLE_EQ(grow("IX").parts[1].ingestion, 0.53125);
    EXPECT_DOUBLE_EQ(grow("iX[@]").brain.neurons[0].parameters[0], 0.277778);
}

TEST(F1, AMuscleInAForkHasAShareOfTheRange) {
    const Brain brain = grow("X(X[|]X[|],,,X[|,r:0.9])").brain;
    EXPECT_EQ(brain.neurons[0].parameters[1], 0.25);
    EXPECT_EQ(brain.neurons[1].parameters[1], 1);
    EXPECT_EQ(brain.neurons[2].parameters[1], 0.9);
}

TEST(F1, BothNeuronSyntaxes) {
    EXPECT_EQ(wiring("X[|,0:2]"), "|<0");
    EXPECT_EQ(wiring("X[|0:2]"), "N<0 |<0");
    EXPECT_EQ(wiring("X[@1:1,T:2][|-1:1]"), "N<2,3 @<0 T N<0 |<3");
    EXPECT_EQ(wiring("X[ T :1 ]\n[ -1 : 2 , TanH ]"), "N<1 T TanH<0");
    EXPECT_EQ(grow("X[!:0.5,=:0.1,/:-3,s:0.2]").brain.neurons[0].parameters, (Parameters{0.1, 0.5, -3, 0.2}));
}

TEST(F1, EveryPieceRemembersItsText) {
    const std::string_view text = "/*1*/X(llX[TanH,G:2,1:3],RX[*])";
    const Model model = grow(text);
    EXPECT_EQ(model.joints[1].span.of(text), "llX");
    EXPECT_EQ(model.parts[3].span.of(text), "RX");
    EXPECT_EQ(model.brain.neurons[0].span.of(text), "[TanH,G:2,1:3]");
    EXPECT_EQ(model.brain.neurons[1].span.of(text), "G:2");
    EXPECT_EQ(model.brain.connections[1].span.of(text), "1:3");
}

TEST(F1, ErrorsPointAtTheFault) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"XXx", "x", "capital X"},    {"X[N", "[", "never closed"},     {"[N]X", "[", "no stick"},
        {"X]", "]", "starts with ["}, {"LL", "LL", "no stick"},         {"X[-1:0,5]", "5", "decimals need a point"},
        {"X−X", "−", "not a gene"},   {"/*7*/X", "/*7*/", "format f7"}, {"p:\np:1", "p", "//0"},
    };
    for (const auto& [text, fault, words] : cases) {
        const Result<Model> model = parse_genotype(text);
        EXPECT_HOLDS(refusal(model), words);
        EXPECT_EQ(model.error().span.of(text), fault);
    }
    EXPECT_HOLDS(refusal(parse_genotype("X" + std::string(1000000, '('))), "nested");
}

TEST(F1, WhatFramsticksIgnoresLoadsTheSameWithOneWarning) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"X(X,X)LX", "X(X,X)", "LX"},
        {"X(X(X)(X,X),X)", "X(X(X),X)", "(X,X)"},
        {"X(X", "X(X)", "("},
        {"X,X", "X", ",X"},
        {"X[5:1]", "X[]", "5:1"},
        {"X[+0:1]", "X[]", "+0:1"},
        {"X[fx:1]", "X[]", "fx:1"},
        {"X[=:7]", "X[=:1]", "=:7"},
        {"X[0:abc]", "X[0:0]", "0:abc"},
        {"X[T,G]", "X[T]", "G"},
    };
    for (const auto& [text, clean, fault] : cases) {
        const Model model = grow(text);
        EXPECT_TRUE(same_model(model, grow(clean))) << text;
        ASSERT_EQ(model.warnings.size(), 1U) << text;
        EXPECT_EQ(model.warnings[0].span.of(text), fault);
    }
}

TEST(F1, TextPastedFromAWebPageMeansTheSame) {
    const std::string_view pasted = "X\u00A0X[G][|\u22121:\u2013.5]";
    EXPECT_TRUE(same_model(grow(pasted), grow("XX[G][|-1:-.5]")));
    EXPECT_EQ(read_tree(pasted).sticks.size(), 2U);
    EXPECT_EQ(grow("//0\np:\u22121,\u00A02").parts[0].position, (Vec3{-1, 2, 0}));
}

TEST(F1, AnUnknownClassIsInertWithOneWarning) {
    const Model model = grow("X[Tanh,k:1][Tanh][|,-1:1]");
    ASSERT_EQ(model.warnings.size(), 1U);
    EXPECT_HOLDS(model.warnings[0].hint, "TanH");
    EXPECT_EQ(circuit_of(model.brain, 100).units[0].type, nullptr);
}

TEST(F1, OnlyTheFirstMuscleOfAKindActs) {
    const Model model = grow("X[@][|][@]");
    EXPECT_EQ(acting_muscles(model), (std::vector{0, 1}));
    EXPECT_EQ(model.warnings.size(), 1U);
}

TEST(F1, IsWrittenBackInOneTidyForm) {
    const auto rewrite = [](std::string_view text) { return write_f1(read_tree(text), grow(text).brain); };
    EXPECT_EQ(rewrite("LX C(X,,rX r)"), "LXC(X,,rX)");
    EXPECT_EQ(rewrite("X[|G:2,!:0.5,!:0.3]"), "X[G][N,-1:2,fo:0.3][|,-1:1]");
    EXPECT_EQ(rewrite("X([|]X,X)"), "X[|,r:0.5](X,X)");
    EXPECT_EQ(rewrite("X[Odd,k:2]"), "X[Odd,k:2]");
}

}  // namespace
}  // namespace phasmid::test
