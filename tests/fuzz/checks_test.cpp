// The fuzz targets' properties on seeded damage to their examples, so that every build checks them.
#include "fuzz/checks.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.h"
#include "fuzz/properties.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

struct FuzzTarget {
    const char* name;
    void (*check)(std::string_view bytes);
};

std::vector<std::string> seeds_of(const FuzzTarget& target) {
    std::vector<std::string> seeds;
    for (const auto& entry : std::filesystem::directory_iterator{source_path("fuzz/seeds") / target.name}) {
        std::ifstream file{entry.path(), std::ios::binary};
        seeds.emplace_back(std::istreambuf_iterator<char>{file}, std::istreambuf_iterator<char>{});
    }
    std::ranges::sort(seeds);
    return seeds;
}

/// Overwrites a byte, or replaces a stretch by nothing, by a piece of a seed or by an awkward word.
void damage(std::string& text, const std::vector<std::string>& seeds, Rng& rng) {
    static const std::vector<std::string> words{
        "1e308", "-1",   "99999999999999999999", "nan", "\u2212", "\u00A0", "\"", "\\", "~",
        "\r",    "\n\n", std::string(1, '\0')};
    const int at = rng.below(text.size() + 1);
    const int action = rng.below(4);
    std::string piece;
    if (action == 0) piece = std::string(1, static_cast<char>(rng.below(256)));
    if (action == 1) piece = rng.pick(words);
    if (action == 2) {
        const std::string& seed = rng.pick(seeds);
        const int from = rng.below(seed.size());
        piece = seed.substr(from, rng.below(30));
    }
    text.replace(at, rng.below(piece.empty() ? 12 : 2), piece);
}

class Readers : public testing::TestWithParam<FuzzTarget> {};

TEST_P(Readers, KeepTheirPropertiesOnDamagedText) {
    const std::vector<std::string> seeds = seeds_of(GetParam());
    ASSERT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) ASSERT_NO_THROW(GetParam().check(seed)) << seed;
    Rng rng{1};
    for (int i = 0; i < 5000; ++i) {
        std::string text = rng.pick(seeds);
        for (int k = rng.below(4); k >= 0; --k) damage(text, seeds, rng);
        ASSERT_NO_THROW(GetParam().check(text)) << testing::PrintToString(text);
    }
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Readers,
                         testing::Values(FuzzTarget{"f1", fuzz::check_f1}, FuzzTarget{"f0", fuzz::check_f0},
                                         FuzzTarget{"f4", fuzz::check_f4}, FuzzTarget{"f9", fuzz::check_f9},
                                         FuzzTarget{"segments", fuzz::check_segments},
                                         FuzzTarget{"pool", fuzz::check_pool}, FuzzTarget{"bb8", fuzz::check_bb8},
                                         FuzzTarget{"mind", fuzz::check_mind},
                                         FuzzTarget{"creatures", fuzz::check_creatures},
                                         FuzzTarget{"sim", fuzz::check_sim},
                                         FuzzTarget{"experiment", fuzz::check_experiment}),
                         [](const auto& test) { return test.param.name; });

TEST(Fuzz, AnIncludeCannotLeaveItsFolder) {
    EXPECT_EQ(fuzz::confined("#include \"../a\"\n/*9*/R\n #include\"/b/c\""),
              "#include \".._a\"\n/*9*/R\n #include\"_b_c\"");
}

}  // namespace
}  // namespace phasmid::test
