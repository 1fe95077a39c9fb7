#include <gtest/gtest.h>

#include "genotype/dot.h"
#include "genotype/f0/writer.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

TEST(F0, ValuesGoByPositionOrByName) {
    const Model model =
        grow("//0\r\n# a comment\n\n  p:1,,3, fr=2, vr=0.1,0.2, i=\"a,\\\"b\\n\"\np:z=9, x=\"1\",0.5,z=3\nj:0,1");
    EXPECT_EQ(model.parts[0].position, (Vec3{1, 0, 3}));
    EXPECT_EQ(model.parts[0].colour, (Vec3{0.1, 0.2, 1}));
    EXPECT_EQ(model.parts[0].info, "a,\"b\n");
    EXPECT_EQ(model.parts[1].position, (Vec3{1, 0.5, 3}));
    EXPECT_TRUE(model.warnings.empty());
}

TEST(F0, DeltaJointsPlacePartsAndAbsoluteOnesCloseLoops) {
    const Model model = grow("//0\np:\np:7\np:\nj:0,1,dx=1\nj:1,2,rz=1.5707963,dx=1\nj:2,0,rx=1");
    EXPECT_LT(glm::distance(model.parts[2].position, Vec3{1, 1, 0}), 1e-6);
    EXPECT_FALSE(model.joints[2].is_delta);
    EXPECT_EQ(model.joints[2].angles, Vec3{0});
}

TEST(F0, ErrorsPointAtTheFault) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"p:\nq:", "q:", "not a line of f0"},
        {"p:1,y=a", "y=a", "needs a number"},
        {"p:\np:1\nj:0,1.5", "1.5", "whole number"},
        {"p:\nj:0,1\np:1", "j:0,1", "no part 1"},
        {"p:\nj:0,0", "j:0,0", "to itself"},
        {"p:\np:1\nj:0,1\nj:1,0", "j:1,0", "already joined"},
        {"p:\np:3\nj:0,1", "j:0,1", "3 m long"},
        {"p:\np:1", "p:1", "not connected"},
        {"p:\np:\np:\nj:1,2,dx=1\nj:0,1,dx=1", "j:0,1,dx=1", "already has its place"},
        {"p:sh=2", "p:sh=2", "solid shapes"},
        {"p:\nn:j=0", "n:j=0", "no joint 0"},
        {"n:\nc:0,1", "c:0,1", "no neuron 1"},
        {"", "//0\n", "neither parts nor neurons"},
    };
    for (const auto& [lines, fault, words] : cases) {
        const std::string text = "//0\n" + std::string{lines};
        const Result<Model> model = parse_genotype(text);
        EXPECT_HOLDS(refusal(model), words);
        EXPECT_EQ(model.error().span.of(text), fault);
    }
}

TEST(F0, OdditiesLoadWithAWarning) {
    const std::vector<std::array<std::string_view, 2>> cases{
        {"p:fr=9", "so 4 is used"},  {"p:m=2", "no property `m`"},        {"p:fr=0,5e-1", "decimals need a point"},
        {"n:d=G", "not on a joint"}, {"n:d=N:fo=fast", "needs a number"}, {"n:d=Odd", "`Odd` is unknown"},
    };
    for (const auto& [line, words] : cases) {
        const Model model = grow("//0\n" + std::string{line});
        ASSERT_EQ(model.warnings.size(), 1U) << line;
        EXPECT_HOLDS(describe(model.warnings[0]), words);
    }
}

TEST(F0, IsWrittenWithoutDefaultsAndReadsBackTheSame) {
    const std::string text =
        "//0\nm:2\np:\np:0, 0, 1.5, fr=2, rx=0.1, 0.2, i=\"a, \\\"b\\\"\"\nj:0, 1, stif=0.5\n"
        "n:\nn:j=0, d=\"|:p=0.5, r=0.1\"\nn:p=1, d=\"Odd:a=1,b=2\"\nc:1, 0\nc:1, 2, -3\n";
    EXPECT_EQ(write_f0(grow(text)), text);
}

TEST(F0, HoldsAllOfAnF1Model) {
    for (const std::string_view f1 : {quadruped, std::string_view{"EWDHX[@*:1,Odd:2]QC(wX[Thr,hi:2],sX)"}}) {
        EXPECT_TRUE(same_model(grow(write_f0(grow(f1))), grow(f1))) << f1;
    }
}

TEST(Dot, ShowsWiringAndKeepsNamesAsText) {
    const std::string dot = write_dot(grow("X[G][TanH,-1:-2,b:0.5]").brain, "a\"]; x\\", 100);
    EXPECT_HOLDS(dot, R"(digraph "a\"]; x\\" {)");
    EXPECT_HOLDS(dot, "n0 -> n1 [label=\"-2\"");
    EXPECT_HOLDS(dot, "b = 0.5\\nreceives -2 to 2");
}

}  // namespace
}  // namespace phasmid::test
