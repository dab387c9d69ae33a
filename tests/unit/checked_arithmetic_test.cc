#include "compat/checked_arithmetic.h"

#include <gtest/gtest.h>

namespace pirbridge::test {
namespace {

TEST(CheckedArithmetic, GivesResultsUpToTheEndsAndNoneBeyond) {
  EXPECT_EQ(checkedSum(INT64_MAX - 1, 1), INT64_MAX);
  EXPECT_EQ(checkedSum(INT64_MAX, 1), std::nullopt);
  EXPECT_EQ(checkedSum(INT64_MIN, -1), std::nullopt);
  EXPECT_EQ(checkedDifference(-1, INT64_MIN), INT64_MAX);
  EXPECT_EQ(checkedDifference(0, INT64_MIN), std::nullopt);
  EXPECT_EQ(checkedDifference(INT64_MIN, 1), std::nullopt);
  EXPECT_EQ(checkedProduct(int64_t{1} << 32, INT32_MIN), INT64_MIN);
  EXPECT_EQ(checkedProduct(int64_t{1} << 32, int64_t{1} << 31), std::nullopt);
  EXPECT_EQ(checkedProduct(int64_t{1} << 32, int64_t{1} << 32), std::nullopt);
  EXPECT_EQ(checkedProduct(INT64_MIN, -1), std::nullopt);
  EXPECT_EQ(checkedProduct(-1, INT64_MIN), std::nullopt);
  EXPECT_EQ(checkedProduct(INT64_MAX, 0), 0);
}

}  // namespace
}  // namespace pirbridge::test
