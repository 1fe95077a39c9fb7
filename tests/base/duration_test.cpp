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

}  // namespace
}  // namespace phasmid::test
