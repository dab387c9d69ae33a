// docs/limits.md: input that is too large, too deep or absurd is refused with the cause.

#include <array>

#include "compat/refusal.h"
#include "compat/table.h"
#include "tests/unit/model_files.h"
#include "translator/builtin_table.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string repeated(std::string_view text, size_t count) {
  std::string all;
  while (count-- > 0) {
    all += text;
  }
  return all;
}

std::string saidOf(std::string_view program) { return said(translate(program).diagnostics); }

std::string saidOfRules(const std::string& text) {
  try {
    builtinTable().with(std::array{compat::RuleFile{"my.yaml", text}});
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

TEST(CheckedVector, ThrowsWhereAVectorWouldReadPastItsEnd) {
  Ints one = {7};
  EXPECT_EQ(one.back(), 7);
  EXPECT_THROW(one[1], std::out_of_range);
  EXPECT_THROW(one.erase(one.end()), std::out_of_range);
  one.pop_back();
  EXPECT_THROW(one.front(), std::out_of_range);
  EXPECT_THROW(one.back(), std::out_of_range);
  EXPECT_THROW(one.pop_back(), std::out_of_range);
}

TEST(Limits, AProgramHoldsNoMoreValuesThanItsLimit) {
  pir::Program program;
  program.limitValues(1);
  program.addArgument(program.top, {});
  EXPECT_THROW(program.addArgument(program.top, {}), Refusal);
}

TEST(Limits, NoTypeHasAnAbsurdRankDimOrLength) {
  EXPECT_EQ(faultOf(Type::dense(DType::F32, {kUnknown, kMaxDim})), "");
  EXPECT_THAT(faultOf(Type::dense(DType::F32, {kMaxDim + 1})), HasSubstr("dims [1099511627777]"));
  EXPECT_THAT(faultOf(Type::list({Type::dense(DType::F32, Ints(10, 1))})), HasSubstr("rank 10"));
  EXPECT_THAT(faultOf(Type::list(std::vector<Type>(kMaxListLength + 1))), HasSubstr("65537 tensors"));
}

TEST(Limits, JsonIsMeasuredBeforeItIsParsed) {
  EXPECT_THAT(saidOf(R"({"a":)" + repeated("[", pir::kMaxJsonDepth)), HasSubstr("limit of 400 levels, at byte 404"));
  EXPECT_THAT(saidOf("{" + std::string(pir::kMaxJsonValues, ',')), HasSubstr("8000001 values"));
}

TEST(Limits, DamagedJsonIsRefusedWithItsPosition) {
  const std::string json = translate(parseModel(kLinear).programBytes()).program;
  EXPECT_THAT(saidOf(json.substr(0, 100)), HasSubstr("cut short, at byte 100"));
  EXPECT_THAT(saidOf("{\"a\":\x1b}"), AllOf(HasSubstr("not JSON at byte 5"), HasSubstr(R"("\x1b}")")));
  EXPECT_EQ(translate("\xef\xbb\xbf" + json).program, translate(json).program);
}

TEST(Limits, ALoopThatLacksAnOperandIsRefusedInBothDirections) {
  constexpr std::string_view kLoop = R"(
input n: i64[1]
var s: scopes
Out=i = fill_constant() shape=[1] dtype=i64 value=0.0
Out=c = less_than(X=i, Y=n)
Out=[i, c], StepScopes=s = while(Condition=c, X=[i, n]) sub_block:block=1
fetch i
block 1 parent 0
Out=i = increment(X=i) step=1.0
Out=c = less_than(X=i, Y=n)
)";
  const std::string json = translate(parseModel(kLoop).programBytes()).program;
  for (const std::string_view op : {"yield", "while"}) {
    constexpr std::string_view kOperands = R"("I":[{"%":)";
    const size_t first = json.find(kOperands, json.find(op)) + kOperands.size();
    const std::string damaged = json.substr(0, first) + "0" + json.substr(json.find('}', first));
    for (const Options& options : {Options{.to = Format::Legacy}, Options{.target = "3.3"}}) {
      EXPECT_THAT(said(translate(damaged, options).diagnostics),
                  AllOf(HasSubstr(op), HasSubstr("one of its operands is absent")));
    }
  }
}

TEST(Limits, ARuleFileCannotGrowWithoutBound) {
  EXPECT_EQ(saidOfRules(","), "my.yaml:1: not valid YAML: no value can begin here");
  EXPECT_EQ(saidOfRules("version: 1\nops: &a [*a]"), "my.yaml:2: an alias stands inside the value that it names");
  EXPECT_THAT(saidOfRules(repeated("[", 33)), HasSubstr("nested more than 32 deep"));
  std::string doubling = "- &a0 x\n";
  for (int level = 1; level < 40; ++level) {
    doubling += fmt::format("- &a{0} [*a{1}, *a{1}]\n", level, level - 1);
  }
  EXPECT_THAT(saidOfRules(doubling), HasSubstr("more than 200000 values"));
}

}  // namespace
}  // namespace pirbridge::test
