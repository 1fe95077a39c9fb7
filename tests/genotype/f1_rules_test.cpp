#include <gtest/gtest.h>

#include "base/math.h"
#include "genotype/genotype.h"
#include "genotype/variation/variation.h"

namespace phasmid {
namespace {

constexpr F1Rules modern_table{.modifiers = F1Rules::Modifiers::modern};
constexpr F1Rules immediate_curves{.curves = F1Rules::Curves::immediate};

TEST(F1Rules, ModernLettersGoHalfTheWay) {
    const Model model = parse_genotype("LFMX[|]CXX", modern_table).value();
    EXPECT_EQ(model.joints[0].offset.x, 1.5);
    EXPECT_EQ(model.parts[1].friction, 2.2);
    EXPECT_EQ(model.brain.neurons[0].parameters[0], 0.625);
    EXPECT_EQ(model.joints[1].stamina, 0.25) << "M no longer takes from S";
    EXPECT_NEAR(model.joints[2].angles.z, math::pi / 4 * 0.66, 1e-6);
}

TEST(F1Rules, ImmediateCurvesActOnTheNextStick) {
    const Model model = parse_genotype("XcQXX", immediate_curves).value();
    EXPECT_EQ(model.joints[1].angles.z, -0.5);
    EXPECT_NEAR(model.joints[1].angles.x, math::pi / 2 * 0.3, 1e-6);
    EXPECT_EQ(model.joints[2].angles.z, -0.33);
}

TEST(F1Rules, AParenthesisAddsNothingToImmediateCurves) {
    EXPECT_EQ(parse_genotype("CXC(X)", immediate_curves)->joints[1].angles,
              parse_genotype("CXCX", immediate_curves)->joints[1].angles);
}

TEST(F1Rules, TheBranchRangeIsAChoice) {
    using enum F1Rules::BranchRange;
    for (const auto& [rule, range] : {std::pair{shared, 0.25}, {apart, 0.2}, {full, 1.0}}) {
        const Model model = parse_genotype("X(X[|]X[|],,,)", {.branch_range = rule}).value();
        EXPECT_EQ(model.brain.neurons[0].parameters[1], range);
        EXPECT_EQ(model.brain.neurons[1].parameters[1], 1);
    }
}

TEST(F1Rules, CrossoverIntoF0GrowsTheParentByThem) {
    Rng rng{1};
    const Offspring child = cross("/*9*/R", "LX", {.f1_rules = modern_table}, rng).value();
    const Model model = parse_genotype(child.genotype).value();
    const Joint& graft = model.joints.back();
    EXPECT_NEAR(glm::distance(model.parts[graft.part1].position, model.parts[graft.part2].position), 1.5, 0.01);
}

}  // namespace
}  // namespace phasmid
