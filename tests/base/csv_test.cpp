#include "base/csv.h"

#include <gtest/gtest.h>

namespace phasmid::test {
namespace {

TEST(Csv, QuotesWhatWouldSplitACell) {
    EXPECT_EQ(write_csv({{"a", "b,c", "say \"hi\""}, {"", "two\nlines", "x;y"}}),
              "a,\"b,c\",\"say \"\"hi\"\"\"\n,\"two\nlines\",\"x;y\"\n");
}

TEST(Csv, FormulasStayTextAndNegativeNumbersStayNumbers) {
    EXPECT_EQ(write_csv({{"=1+1", "+A1", "@SUM(A1)", "-work", "-1+1", " =1", "a=b"}}),
              "'=1+1,'+A1,'@SUM(A1),'-work,'-1+1,' =1,a=b\n");
    EXPECT_EQ(write_csv({{number_cell(-1.5), number_cell(-1e-7), number_cell({}), flag_cell(false), flag_cell({})}}),
              "-1.5,-1e-07,,false,\n");
}

}  // namespace
}  // namespace phasmid::test
