// Genotypes and files that have puzzled Framsticks' users.
#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/trial/trial.h"
#include "genotype/pool/source.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace phasmid::test {
namespace {

TEST(UserCases, WhatFramsticksOnlyHalfAcceptsLoads) {
    EXPECT_TRUE(same_model(grow("Xr"), grow("X")));
    EXPECT_TRUE(grow("Xr").warnings.empty());
    EXPECT_TRUE(same_model(grow("X[]"), grow("X[N]")));
    EXPECT_TRUE(grow("X[]").warnings.empty());
    const Model model = grow("X[0:0],");
    EXPECT_TRUE(same_model(model, grow("X[0:0]")));
    ASSERT_EQ(model.warnings.size(), 1U);
    EXPECT_EQ(model.warnings[0].span, (Span{6, 7}));
}

TEST(UserCases, ABodyThatNeverSettlesStillEndsItsTrial) {
    // It is still falling when both the settling and the trial are over.
    const Settings settings = settings_with({"world.birth_height=900", "trial.settle=2", "trial.duration=1"});
    const TrialResult result = run_trial(grow("XX"), settings.simulation, 1);
    EXPECT_EQ(result.outcome, Outcome::ok);
    EXPECT_EQ(result.measures.airborne, 1);
    EXPECT_EQ(result.physics_steps, 2 * (120 + 60));
}

TEST(UserCases, PastedBlanksAndMinusSignsMeanTheSameInEveryFormat) {
    for (const auto& [pasted, clean] :
         {std::pair{"X\u202FX[N,\u00A00:1e\u221202,/:\u20132]", "XX[N,0:0.01,/:-2]"},
          {"//0\u00A0\n\u00A0p:\u22121,\u00A02.E\u22121\u00A0\nn:d=Sin:f0=\u2212.5", "//0\np:-1,0.2\nn:d=Sin:f0=-0.5"},
          {"/*4*/<X>\u00A0<N>N:\u2212!::\u2013/:[\u22121:\u22122]", "/*4*/<X><N>N:-!::-/:[-1:-2]"},
          {"/*9*/RU\u00A0L\u200BD", "/*9*/RULD"}}) {
        EXPECT_TRUE(same_model(grow(pasted), grow(clean))) << clean;
        EXPECT_TRUE(grow(pasted).warnings.empty()) << clean;
    }
    EXPECT_EQ(without_typography("1999\u2013then \u2013"), "1999\u2013then \u2013");
}

TEST(UserCases, PastedBlanksAroundLinesMeanNothing) {
    for (const char* text :
         {"org:\u00A0\n\u00A0genotype:X(X)\n\u00A0\norg:\ngenotype:/*9*/R\n", "X(X)\n\u00A0\n\u00A0/*9*/R"}) {
        const GenePool pool = must(read_gene_pool(text, "a.txt"));
        ASSERT_EQ(pool.entries.size(), 2U);
        EXPECT_EQ(pool.entries[1].genotype(), "/*9*/R");
        EXPECT_TRUE(pool.warnings.empty());
    }
}

TEST(UserCases, MutateSaysWhenFramsticksLacksAClass) {
    const Finished finished = run_phasmid({"mutate", "X[TanH,G:1][|,-1:1]", "--count", "5"});
    EXPECT_HOLDS(finished.err, "node classes that Framsticks lacks");
    EXPECT_HOLDS(finished.out, "# Note: ");
}

}  // namespace
}  // namespace phasmid::test
