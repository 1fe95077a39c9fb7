#include "base/duration.h"

#include <gtest/gtest.h>

namespace phasmid::test {
namespace {

TEST(Duration, ReadsUnitsAndClocks) {
    for (const auto* text : {"5400", "5400s", "90m", "90 m", "1.5h", "0.0625d", "90:00", "1:30:00"})
        EXPECT_EQ(parse_duration(text), 5400) << text;
    for (const auto* text : {"", "h", "0", "-5", "1,5h", "5x", "1:60", "1::1", ":30", "1:1:1:1", "1e30", "1h30m"})
        EXPECT_EQ(parse_duration(text), std::nullopt) << text;
}

TEST(Durations, MayHaveSlurmsDays) {
    EXPECT_EQ(parse_duration("1-00:00:00"), 86400);
    EXPECT_EQ(parse_duration("2-12"), 2.5 * 86400);
    EXPECT_EQ(parse_duration("0-1:30"), 5400);
    EXPECT_EQ(parse_duration("1e-1"), 0.1);
    for (const char* wrong : {"-1", "1-", "1-24", "1-2-3", "1-1:60"}) EXPECT_FALSE(parse_duration(wrong)) << wrong;
}

}  // namespace
}  // namespace phasmid::test
