#include <cmath>

#include <gtest/gtest.h>

#include "base/file.h"
#include "base/geometry.h"
#include "base/math.h"
#include "base/output.h"
#include "base/random.h"
#include "base/text.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

TEST(Math, AgreesWithTheCLibrary) {
    Rng rng{1};
    for (int i = 0; i < 20000; ++i) {
        const double x = rng.uniform(-1, 1) * std::pow(10, rng.uniform(-3, 2.8));
        const double y = rng.uniform(-2, 2);
        ASSERT_NEAR(math::sin(x), std::sin(x), 1e-15);
        ASSERT_NEAR(math::cos(x), std::cos(x), 1e-15);
        ASSERT_NEAR(math::tanh(x), std::tanh(x), 1e-15);
        ASSERT_NEAR(math::atan2(y, x), std::atan2(y, x), 2e-15);
        ASSERT_NEAR(math::asin(y / 2), std::asin(y / 2), 2e-15);
        ASSERT_NEAR(math::exp(x) / std::exp(x), 1, 2e-15);
        ASSERT_NEAR(math::log(std::abs(x)), std::log(std::abs(x)), 4e-15);
        ASSERT_NEAR(math::pow(std::abs(x), y) / std::pow(std::abs(x), y), 1, 2e-14);
    }
}

TEST(Math, HandlesExtremes) {
    EXPECT_EQ(math::tanh(1000), 1);
    EXPECT_EQ(math::exp(-1000), 0);
    EXPECT_TRUE(std::isinf(math::exp(1000)));
    EXPECT_LE(std::abs(math::sin(1e30)), 1);
    EXPECT_TRUE(std::isnan(math::log(-1)));
    EXPECT_EQ(math::pow(-2, 3), -8);
    EXPECT_EQ(math::pow(0, 0.5), 0);
}

TEST(Random, DistributionsHaveTheirMoments) {
    Rng rng{5};
    constexpr int count = 100000;
    double normal = 0;
    double normal_squared = 0;
    double poisson = 0;
    std::vector<double> picks(3);
    for (int i = 0; i < count; ++i) {
        const double x = rng.normal();
        normal += x / count;
        normal_squared += x * x / count;
        poisson += rng.poisson(1.7) / double{count};
        picks[rng.weighted(std::vector<double>{1, 0, 3})] += 1.0 / count;
    }
    EXPECT_NEAR(normal, 0, 0.01);
    EXPECT_NEAR(normal_squared, 1, 0.02);
    EXPECT_NEAR(poisson, 1.7, 0.02);
    EXPECT_NEAR(picks[0], 0.25, 0.01);
    EXPECT_EQ(picks[1], 0);
    EXPECT_EQ(rng.weighted(std::vector<double>{0, 0}), -1);
}

TEST(Random, ForksDependOnlyOnSeedAndLabel) {
    EXPECT_EQ(Rng{1}.fork(2).next(), Rng{1}.fork(2).next());
    EXPECT_NE(Rng{1}.fork(2).next(), Rng{2}.fork(1).next());
    EXPECT_NE(Rng{1}.fork(2).fork(3).next(), Rng{1}.fork(3).fork(2).next());
}

TEST(Geometry, PositivePitchLiftsXAndAnglesComeBack) {
    EXPECT_NEAR(frame_from_angles({0, 0.5, 0})[0].z, std::sin(0.5), 1e-15);
    for (const Vec3& angles : {Vec3{0.3, 0.5, 0.7}, Vec3{-3, -1.2, 2.9}, Vec3{1, math::pi / 2, 0}}) {
        EXPECT_LT(glm::distance(angles_from_frame(frame_from_angles(angles)), angles), 1e-7);
    }
}

TEST(Text, NumbersMustBeWholeAndFinite) {
    EXPECT_EQ(parse_real("-.4"), -0.4);
    EXPECT_EQ(parse_real("+1.5"), 1.5);
    for (const char* bad : {"", "1,5", "1.5x", "nan", "inf", "1e999", "+-1"}) EXPECT_FALSE(parse_real(bad)) << bad;
    EXPECT_FALSE(parse_integer("1.0"));
    EXPECT_EQ(format_real(-0.0), "0");
}

TEST(Text, UsersTextStaysText) {
    EXPECT_EQ(shell_word("runs/walk-1"), "runs/walk-1");
    EXPECT_EQ(shell_word("it's $(x)"), "'it'\\''s $(x)'");
    EXPECT_EQ(printable("a\x1b[2Jb"), "a [2Jb");
}

TEST(Diagnostic, ShowsLineColumnCaretAndHint) {
    const Diagnostic located = locate({{7, 10}, "bad", "mend it"}, "one\né two\nthree", {"f.gen", 10, 5});
    EXPECT_EQ(describe(located), "f.gen:11:3: error: bad\n  é two\n    ^~~\n  hint: mend it\n");
}

TEST(Diagnostic, CutsLongLinesAroundTheFault) {
    const std::string text = std::string(500, 'X') + "Z" + std::string(500, 'X');
    const auto lines = locate({{500, 501}, "bad"}, text).excerpt;
    EXPECT_LT(lines.size(), 200U);
    EXPECT_EQ(split(lines, '\n')[0].find('Z'), split(lines, '\n')[1].find('^'));
}

TEST(File, DecodesWhatEditorsSave) {
    using namespace std::string_literals;
    for (const std::string& bytes :
         {"é\nX"s, "\xEF\xBB\xBFé\r\nX"s, "é\rX"s, "\xE9\nX"s, "\xFF\xFE\xE9\0\n\0X\0"s, "\xFE\xFF\0\xE9\0\n\0X"s}) {
        EXPECT_EQ(decode_text(bytes), "é\nX");
    }
    EXPECT_EQ(decode_text("a\nb\rc\n"), "a\nbc\n");
    EXPECT_EQ(decode_text("a\r\"b\nc\nd\n\"\r"), "a\n\"b\nc\nd\n\"\n");
}

TEST(File, DecodesShortAndLongTextsAlike) {
    using namespace std::string_literals;
    EXPECT_EQ(decode_text(""), "");
    EXPECT_EQ(decode_text("X[|,\x96"
                          "1:2]"),
              "X[|,–1:2]");
    EXPECT_EQ(decode_text("a\x81z\x80"), "a\u0081z€");
    EXPECT_EQ(decode_text("X\0\x3D\xD8\x1B\xDC"s), "X\U0001F41B");
    const std::string english = "# This is the creature that was found in the café and that is the best of the lot\n";
    EXPECT_EQ(decode_text(english), english);
    std::string euros;
    for (int i = 0; i < 10000; ++i) euros += "€";
    EXPECT_EQ(decode_text(euros), euros);
    EXPECT_EQ(decode_text(std::string(10000, '\x80')), euros);
}

TEST(File, ErrorsNameTheFileAndTheCause) {
    const Scratch scratch;
    EXPECT_HOLDS(refusal(read_text(scratch.path("absent"))), "absent: No such file");
    EXPECT_HOLDS(refusal(write_file(scratch.path("no/such"), "x")), "no/such");
}

}  // namespace
}  // namespace phasmid::test
