// Which ops may read a variable of two ranks is declared in the table, whether or not they have a rewrite.

#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::HasSubstr;

class LegacyTraits : public ModelFiles {
 protected:
  /// Translates a program in which `op` reads a variable that has rank 2 on one path and rank 3 on the other.
  std::string saidOfReader(std::string_view op, std::string_view rules) {
    put("my.yaml", fmt::format("version: 1\n{}\n", rules));
    const std::string text = fmt::format(R"(input x: f32[2,3]
input c: bool[1]
var s: scopes
Out=y = assign(X=x)
Out=y, Scope=s = conditional_block(Cond=c, Input=x) is_scalar_condition=true sub_block:block=1
Out=z = {}(X=y)
fetch z
block 1 parent 0
Out=y = reshape2(X=x) shape=[3, 1, 2]
)",
                                         op);
    const Result result = translate(parseModel(text).programBytes(), {.ruleFiles = {folder / "my.yaml"}});
    return result.ok() ? "converted" : said(result.diagnostics);
  }
};

TEST_F(LegacyTraits, AnOpStaysRankFreeWhenItGetsARewrite) {
  EXPECT_EQ(saidOfReader("relu", ""), "converted");
  EXPECT_EQ(saidOfReader("relu", "ops: [{op: relu, to: ~, rewrite: is_empty}]"), "converted");
}

TEST_F(LegacyTraits, ANewOpWithARewriteMustDeclareThatItIsRankFree) {
  const std::string entry = "ops: [{op: mine, rewrite: is_empty}]\n";
  EXPECT_THAT(saidOfReader("mine", entry), HasSubstr("\"mine\" at op 4 of block 0 is translated for one rank"));
  EXPECT_EQ(saidOfReader("mine", entry + "legacy_traits: {rank_free: [mine]}"), "converted");
  EXPECT_EQ(saidOfReader("mine", entry + "legacy_traits: {numbers: [mine:X]}"), "converted");
}

TEST_F(LegacyTraits, AUsersEntryThatOnlyMapsNamesIsRankFree) {
  EXPECT_EQ(saidOfReader("mine", "ops: [{op: mine, to: relu}]"), "converted");
}

TEST_F(LegacyTraits, AMisspeltNameIsRefused) {
  EXPECT_THAT(saidOfReader("relu", "legacy_traits: {rank_free: [rulu]}"), HasSubstr(":2: there is no legacy op"));
  EXPECT_THAT(saidOfReader("relu", "legacy_traits: {numbers: [relu:Y]}"), HasSubstr("relu has no input or output"));
  EXPECT_THAT(saidOfReader("relu", "legacy_traits: {rankfree: [relu]}"), HasSubstr("unknown key \"rankfree\""));
}

}  // namespace
}  // namespace pirbridge::test
