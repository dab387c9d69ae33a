#include "translator/pir/json_tree.h"

#include <gmock/gmock.h>

#include <limits>

namespace pirbridge::test {
namespace {

using pir::JsonTree;

std::string refusalOfJson(std::string_view text) {
  try {
    const JsonTree tree(text);
    return "accepted";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

TEST(JsonTree, ReadsEscapesAndUtf8InKeysAndStrings) {
  const JsonTree tree(R"({"plain":"a","\u006bey":"\"\n\ud83d\ude00","é":"中","":""})");
  EXPECT_EQ(tree.root().member("plain").text(), "a");
  EXPECT_EQ(tree.root().member("key").text(), "\"\n😀");
  EXPECT_EQ(tree.root().member("é").text(), "中");
  EXPECT_EQ(tree.root().member("").text(), "");
}

TEST(JsonTree, AllowsSpaceAndAByteOrderMark) {
  const JsonTree tree("\xef\xbb\xbf \t{\r\n\"a\" : [ true , null , { } , [ ] ] , \"a\" : [ false ] }\n");
  EXPECT_FALSE(tree.root().member("a").element(0).boolean());
}

TEST(JsonTree, ReadsNumbersAtTheEndsOfTheirRanges) {
  const JsonTree tree("[-9223372036854775808,18446744073709551615,18446744073709551616,-1.5E+2,1e-999,5e-324]");
  EXPECT_EQ(tree.root().element(0).integer(), INT64_MIN);
  EXPECT_EQ(tree.root().element(1).integer(), -1);
  EXPECT_EQ(tree.root().element(2).real(), 0x1p64);
  EXPECT_EQ(tree.root().element(3).real(), -150);
  EXPECT_EQ(tree.root().element(4).real(), 0);
  EXPECT_EQ(tree.root().element(5).real(), std::numeric_limits<double>::denorm_min());
}

TEST(JsonTree, NamesTheByteWhereTheTextStopsBeingJson) {
  const std::vector<std::pair<std::string_view, int>> cases = {
      {"[1,]", 3},    {"[01]", 2},          {"[1.]", 3},      {"[-x]", 2},     {"[1e+]", 4},
      {"[tru]", 4},   {R"({"a" 1})", 5},    {"{1:2}", 1},     {"[1}", 2},      {"[] []", 3},
      {"[1e999]", 5}, {R"(["a" "bc"])", 8}, {R"(["\x"])", 3}, {"[\"\n\"]", 2}, {"[\"\xff\"]", 2},
  };
  for (const auto& [text, byte] : cases) {
    EXPECT_THAT(refusalOfJson(text), testing::HasSubstr(fmt::format("not JSON at byte {},", byte))) << text;
  }
}

}  // namespace
}  // namespace pirbridge::test
