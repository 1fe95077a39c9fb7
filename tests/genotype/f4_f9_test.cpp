#include <gtest/gtest.h>

#include "genotype/f0/writer.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

TEST(F4, GrowsTheSameBodiesAsF1) {
    for (const auto& [f4, f1] : {std::pair{"<X>X", "XX"},
                                 {"<<X>X>X", "X(X,X)"},
                                 {"<,<X>X>X", "X(,X,X)"},
                                 {"C<X>X", "CXX"},
                                 {"<X>#2<X>>LX", "XXXLX"}}) {
        const Model ours = grow(std::string{"/*4*/"} + f4);
        const Model other = grow(f1);
        ASSERT_EQ(ours.parts.size(), other.parts.size()) << f4;
        for (const Part& part : ours.parts) {
            int matches = 0;
            for (const Part& twin : other.parts) matches += glm::distance(part.position, twin.position) < 1e-5 ? 1 : 0;
            EXPECT_EQ(matches, 1) << f4;
        }
    }
}

TEST(F4, NeuronsGetMusclesInputsAndParameters) {
    EXPECT_HOLDS(write_f0(grow("/*4*/<X><N|:+!:[T:3][1:2]>N:Sin")),
                 "n:p=1, d=N:fo=0.232\nn:j=0, d=|\nn:p=1, d=T\nn:d=Sin\nc:0, 2, 3\nc:0, 3, 2\nc:1, 0\n");
}

TEST(F4, ErrorsPointAtTheGene) {
    const std::vector<std::array<std::string_view, 3>> cases{{"X<X>X", "<", "already a stick"},
                                                             {"N", "N", "first cell"},
                                                             {"<X>N:G[0:1]", "[0:1]", "no more inputs"},
                                                             {"<X>N[0:1,5]", "[0:1,5]", "decimals"},
                                                             {"<X", "<", "two sequences"},
                                                             {"#999#999#999>>>X", ">", "too often"},
                                                             {"X?", "?", "not a gene"}};
    for (const auto& [genes, fault, words] : cases) {
        const std::string text = "/*4*/" + std::string{genes};
        const Result<Model> model = parse_genotype(text);
        EXPECT_HOLDS(refusal(model), words);
        EXPECT_EQ(model.error().span.of(text), fault);
    }
}

TEST(F9, RetracesItsStepsAndClosesLoops) {
    const Model model = grow("/*9*/RUDULDx");
    EXPECT_EQ(model.parts.size(), 4U);
    EXPECT_EQ(model.joints.size(), 4U);
    EXPECT_LT(glm::distance(model.parts[2].position, Vec3{0.9985, -0.0035, 1.0015}), 1e-12);
    EXPECT_EQ(model.warnings.size(), 1U);
    EXPECT_HOLDS(refusal(parse_genotype("/*9*/ ")), "no step");
}

TEST(AnyFormat, RandomTextIsRefusedOrSurvivesConversionAndMutation) {
    const std::vector<std::string> pieces{"<X>",   "<X>", "<", ">",  "X",    "N", "N:Sin", "N:G", "[1:2]", "[-1:1]",
                                          "[T:1]", ",",   "|", "#2", ":+/:", "C", "U",     "L",   "(",     ")"};
    Rng rng{1};
    for (const std::string prefix : {"", "/*4*/", "/*9*/"}) {
        int valid = 0;
        for (int i = 0; i < 20000; ++i) {
            std::string text = prefix;
            for (int k = rng.below(10); k >= 0; --k) text += rng.pick(pieces);
            const Result<Model> model = parse_genotype(text);
            ASSERT_TRUE(model || model.error().span.end <= text.size()) << text;
            if (!model || ++valid > 400) continue;
            ASSERT_TRUE(same_model(grow(write_f0(*model)), *model)) << text;
            ASSERT_TRUE(parse_genotype(must(mutate(text, 2, {}, rng)).genotype)) << text;
        }
        EXPECT_GT(valid, 100) << prefix;
    }
}

TEST(F4, TheMuscleOfSolidShapesMakesNoNeuron) {
    for (const auto& [genotype, parts] :
         {std::pair{"/*4*/FCN:MX", 2U}, {"/*4*/<X><N:MX>X", 4U}, {"/*4*/FRXN:MQ", 2U}}) {
        EXPECT_EQ(grow(genotype).parts.size(), parts) << genotype;
        EXPECT_TRUE(grow(genotype).brain.neurons.empty()) << genotype;
    }
    EXPECT_FALSE(parse_genotype("/*4*/<X>N:M"));
    EXPECT_EQ(grow("/*4*/<X>N:Mult").brain.neurons.size(), 1U);
}

}  // namespace
}  // namespace phasmid::test
