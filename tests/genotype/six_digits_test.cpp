#include <cmath>

#include <gtest/gtest.h>

#include "base/format.h"
#include "base/random.h"
#include "base/text.h"
#include "genotype/f1/modifiers.h"

namespace phasmid::test {
namespace {

TEST(SixDigits, AreThoseThatANumberHasOnceItIsPrintedAndRead) {
    Rng rng{5};
    for (int i = 0; i < 40000; ++i) {
        const double size = std::pow(10.0, rng.below(24) - 14);
        // Every other one is a tie in the seventh digit.
        const double value = size * (i % 2 == 0 ? rng.normal() : (100000.5 + rng.below(900000)) / 1e5);
        ASSERT_EQ(six_digits(value), parse_real(fmt::format("{:.6g}", value))) << fmt::format("{}", value);
    }
    for (const double round : {0.0, 1.0, 0.1, 10.0, -0.25, 1e6}) EXPECT_EQ(six_digits(round), round);
}

}  // namespace
}  // namespace phasmid::test
