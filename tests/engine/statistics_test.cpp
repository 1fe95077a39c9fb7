// The expected values are from SciPy 1.10.1, as `scipy.stats.mannwhitneyu(a, b)` with its defaults, and from
// `numpy.quantile(values, [0.25, 0.5, 0.75])`.
#include "engine/report/statistics.h"

#include <cmath>
#include <limits>
#include <numeric>

#include <gtest/gtest.h>

namespace phasmid::test {
namespace {

std::vector<double> counting_from(double first, std::size_t count) {
    std::vector<double> values(count);
    std::iota(values.begin(), values.end(), first);
    return values;
}

TEST(Statistics, MannWhitneyAgreesWithSciPy) {
    struct Case {
        std::vector<double> a;
        std::vector<double> b;
        double u;
        double p;
        bool is_exact;
    };
    constexpr double none = -std::numeric_limits<double>::infinity();
    for (const Case& c : std::vector<Case>{
             {{19, 22, 16, 29, 24}, {20, 11, 17, 12}, 17, 0.1111111111111111, true},
             {{1, 2, 3}, {4, 5, 6}, 0, 0.1, true},
             {{1, 4}, {2, 3}, 2, 1, true},
             {{0.5, 2.5, 7.5, 9.5, 11.5, 12.5, 30, 31}, counting_from(1, 20), 81, 0.9801387018778324, true},
             {{1, 2, 2, 3, 5}, {2, 3, 3, 7}, 6, 0.37485714268334, false},
             {{2, 2}, {2, 2, 2}, 3, 1, false},
             {{3.5, 5.5, 6.5, 8.5, 9.5, 10.5, 11.5, 12.5, 13.5}, counting_from(1, 9), 67, 0.021684111364991994, false},
             {counting_from(11, 10), counting_from(1, 10), 100, 0.00018267179110955002, false},
             {{none, none, 1}, {2, 3, -1}, 1, 0.1840386271964254, false},
         }) {
        const RankTest test = mann_whitney(c.a, c.b);
        EXPECT_EQ(test.u, c.u);
        EXPECT_NEAR(test.p, c.p, 1e-12 * c.p);
        EXPECT_EQ(test.is_exact, c.is_exact) << c.p;
        EXPECT_EQ(test.superiority, c.u / static_cast<double>(c.a.size() * c.b.size()));
        EXPECT_EQ(mann_whitney(c.b, c.a).p, test.p);
    }
}

TEST(Statistics, QuartilesAgreeWithNumPy) {
    const Quartiles q = quartiles_of({7, 1, 3, 10, 4, 20});
    EXPECT_EQ(q.lower, 3.25);
    EXPECT_EQ(q.median, 5.5);
    EXPECT_EQ(q.upper, 9.25);
    EXPECT_EQ(quartiles_of({2}).upper, 2);
    EXPECT_TRUE(std::isnan(quartiles_of({}).median));
}

TEST(Statistics, HolmMultipliesByRankAndNeverFallsOrPassesOne) {
    // From the least: 5/128, 4 * 3/128, 3 * 3.5/128 raised to the one before it, 2 * 0.75 capped, and 0.875 raised.
    EXPECT_EQ(holm(std::vector{0.75, 3.5 / 128, 1.0 / 128, 0.875, 3.0 / 128}),
              (std::vector{1.0, 12.0 / 128, 5.0 / 128, 1.0, 12.0 / 128}));
}

}  // namespace
}  // namespace phasmid::test
