#include <gtest/gtest.h>

#include "genotype/gestures/gesture.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

using Kind = Gesture::Kind;

constexpr Vec3 from_above{0, 0, -1};
constexpr Vec3 from_the_end{1, 0, 0};

Result<ParsedGenotype> attempt(const std::string& text, const Gesture& gesture) {
    return apply_gesture({text, grow(text)}, gesture, {});
}

std::string after(const std::string& text, const Gesture& gesture) {
    return must(attempt(text, gesture)).text;
}

Gesture dropping(const std::string& class_name, int stick) {
    return {.kind = Kind::add_neuron, .index = stick, .class_name = class_name};
}

TEST(F1Gestures, APullSnapsToWhatF1CanSayAndMovesNothingElse) {
    EXPECT_EQ(after("X", {Kind::pull, 1, {{2, 0.1, 0}, from_above}}), "XX");
    EXPECT_EQ(after("X", {Kind::pull, 1, {{1.1, 1, 0}, from_above}}), "X(,,X)");
    EXPECT_EQ(after("X", {Kind::pull, 1, {{1, -1.5, 0}, from_above}}), "X(LLX,,)");
    EXPECT_EQ(after("XX", {Kind::pull, 1, {{1, 1, 0}, from_above}}), "X(,X,X)");
    EXPECT_EQ(after("X", {Kind::pull, 0, {{0, 1, 0}, from_above}}), "(,X,X)");
    EXPECT_EQ(after("X(X,X)", {Kind::pull, 1, {{2, 0, 0}, from_above}}), "X(,X,X,X,)");
}

TEST(F1Gestures, AHipRollsSoThatItsShinCanPointDown) {
    const ParsedGenotype leg = must(attempt("X(,,X)", {Kind::pull, 2, {{1, 1, -1}, from_the_end}}));
    EXPECT_EQ(leg.text, "X(,,RRX(X,,))");
    EXPECT_LT(glm::distance(leg.model.parts[3].position, Vec3{1, 1, -1}), 0.01);
}

TEST(F1Gestures, InputsStayOnTheirSourcesWhenBracketsMove) {
    const std::string text = "X[Sin](X[G],,X[|, -2:0.3 ,-1:2])";
    EXPECT_EQ(after(text, {Kind::cut, 1}), "X[Sin](,,X[|, -1:0.3 ])");
    EXPECT_EQ(after(text, dropping("T", 1)), "X[Sin](X[G][T],,X[|, -3:0.3 ,-2:2])");
    EXPECT_EQ(after(text, {Kind::remove_neuron, 0}), "X(X[G],,X[| ,-1:2])");
    EXPECT_EQ(after(text, {Kind::move, 1, {{2, 0, 0}, from_above}}), "X[Sin](,X[G],X[|, -2:0.3 ,-1:2])");
    EXPECT_EQ(after("X[N,5:1,-3:1]X", dropping("G", 1)), "X[N,6:1,-3:1]X[G]");
}

TEST(F1Gestures, AMirroredLimbReadsItsOwnNeuronsAndTheBodys) {
    const ParsedGenotype both = must(attempt("X[G](,,RCX[Sin][|,-1:0.3,-2:1](X,))", {Kind::mirror, 2}));
    EXPECT_EQ(both.text, "X[G](rcX[Sin][|,-1:0.3,-2:1](,X),,RCX[Sin][|,-1:0.3,-4:1](X,))");
    EXPECT_LT(glm::distance(both.model.parts[3].position, both.model.parts[5].position * Vec3{1, -1, 1}), 1e-4);
    EXPECT_HOLDS(refusal(attempt("XX", {Kind::mirror, 1})), "midline");
}

TEST(F1Gestures, WiresAndWeightsTouchOnlyTheirItem) {
    EXPECT_EQ(after("X[Sin]X[|]", {.kind = Kind::wire, .index = 1, .source = 0}), "X[Sin]X[|,-1:0.2]");
    EXPECT_EQ(after("X[G]X[N, -1 : 1.50,fo:1]", {.kind = Kind::weigh, .weight = -2.25}), "X[G]X[N, -1 :-2.25,fo:1]");
    EXPECT_EQ(after("X[G]X[-1:1,fo:1]", {Kind::unwire, 0}), "X[G]X[fo:1]");
    EXPECT_EQ(after("X[G]X[|-1:1]", {Kind::unwire, 0}), "X[G]X[|N]");
    EXPECT_HOLDS(refusal(attempt("X[G][Sin]", {.kind = Kind::wire, .index = 0, .source = 1})), "receptor");
}

TEST(F1Gestures, TextThatGrowsNothingIsNeitherLostNorWoken) {
    EXPECT_HOLDS(refusal(attempt("X(X,X)XX", {Kind::cut, 1})), "`XX` grows nothing");
    EXPECT_HOLDS(refusal(attempt("XX", {Kind::cut, 0})), "all the rest");
    EXPECT_HOLDS(refusal(attempt("/*4*/<X>X", {Kind::cut, 1})), "edit it as f0");
}

TEST(F0Gestures, OnlyTheLinesThatChangeAreWritten) {
    const std::string head = "//0\r\n# mine\r\np:0.0,  fr=1\r\np:1\r\n";
    const std::string text = head + "j:0,1\r\n# the end";
    const std::string longer = after(text, {Kind::pull, 1, {{1, 1.5, 0}}});
    EXPECT_EQ(longer, head + "p:\r\nj:0,1\r\nj:1, 2, rz=1.5708, dx=1.5\r\n# the end");
    EXPECT_EQ(after(longer, {Kind::cut, 1}), text);
    const Model moved = must(attempt(longer, {Kind::move, 0, {{0, 0, 1}}})).model;
    EXPECT_LT(glm::distance(moved.parts[2].position, Vec3{0, 1.5, 1}), 1e-3);
}

TEST(F0Gestures, MirroringAgainReplacesTheTwin) {
    std::string text = after("//0\np:\np:1\np:1,1,-0.5\nj:0,1\nj:1,2", dropping("|", 1));
    text = after(after(text, {Kind::mirror, 1}), {Kind::pull, 2, {{1.5, 1, -1}}});
    const Model both = must(attempt(text, {Kind::mirror, 1})).model;
    ASSERT_EQ(both.parts.size(), 6U);
    EXPECT_LT(glm::distance(both.parts[5].position, both.parts[3].position * Vec3{1, -1, 1}), 1e-3);
    EXPECT_EQ(acting_muscles(both).size(), 2U);
    EXPECT_EQ(both.brain.connections.size(), 2U);
}

TEST(F0Gestures, ALineIsNotRenumberedIfThatWouldLoseSomeOfIt) {
    EXPECT_HOLDS(refusal(attempt("//0\np:\np:1\np:-1\nj:0,1\nj:0,2,mine=3", {Kind::cut, 0})), "mend it first");
}

TEST(F0Gestures, ALoopHoldsAPartWhoseJointIsCut) {
    const std::string text = "//0\np:\np:\np:0,1\nj:0,1,dx=1\nj:0,2\nj:1,2\n";
    const Model rest = must(attempt(text, {Kind::cut, 0})).model;
    ASSERT_EQ(rest.joints.size(), 2U);
    EXPECT_EQ(rest.parts[1].position, (Vec3{1, 0, 0}));
}

TEST(SegmentGestures, BuildALegAndKeepTheComments) {
    std::string text = after("//segments\nsegment # head\nsegment # tail\n", {Kind::pull, 1, {{-1, 1.2, 0}}});
    text = after(after(text, {Kind::mirror, 1}), dropping("|", 2));
    text = after(after(text, dropping("Bearing", 0)), {Kind::pull, 1, {{-2, 0.1, 0}}});
    text = after(text, {.kind = Kind::wire, .index = 2, .source = 0});
    EXPECT_EQ(text,
              "//segments\nsegment # head\nsegment {\n  limb mirrored length=1.2 yaw=90 {\n"
              "    swing size=25 +15*bearing\n  }\n  bearing: Bearing\n} # tail\nsegment\n");
    EXPECT_EQ(after(text, {Kind::remove_neuron, 0}).find("bearing"), std::string::npos);
}

TEST(SegmentGestures, EitherTwinFollowsThePointer) {
    const std::string text = "//segments\nsegment { limb mirrored yaw=-90 }";
    for (const int stick : {0, 1}) {
        const Vec3 wanted{0.6, stick == 0 ? -0.6 : 0.6, -0.5};
        const Model moved = must(attempt(text, {Kind::move, stick, {wanted}})).model;
        EXPECT_LT(glm::distance(moved.parts[stick + 1].position, wanted), 0.02);
    }
}

}  // namespace
}  // namespace phasmid::test
