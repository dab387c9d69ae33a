// docs/limits.md: input that is too large, too deep or absurd is refused with the cause.

#include <array>
#include <cmath>

#include "compat/refusal.h"
#include "compat/table.h"
#include "tests/unit/nested_programs.h"
#include "translator/builtin_table.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/writer.h"
#include "translator/pir/json_limits.h"
#include "translator/pir/program.h"
#include "translator/platform/handle.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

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

TEST(CheckedVector, ActsAsAVectorWhetherItHoldsOrAllocatesItsElements) {
  Ints list;
  std::vector<int64_t> expected;
  for (int64_t step = 0; step < 12; ++step) {
    const auto change = [&](auto& each) {
      each.push_back(step);
      each.insert(each.begin() + (step / 2), 2, each.back());
      each.erase(each.begin() + (step / 3), each.begin() + (step / 3) + 1);
      each.resize(each.size() + 1, each.front());
      each.erase(each.begin());
      each.pop_back();
    };
    change(list);
    change(expected);
    Ints copied = list;
    list.back() = -1;
    list = std::move(copied);
    EXPECT_EQ(std::vector<int64_t>(list.begin(), list.end()), expected);
  }
  EXPECT_THROW(list.erase(list.begin() + 2, list.begin()), std::out_of_range);
  EXPECT_THROW(list.reserve(SIZE_MAX), std::length_error);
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
  EXPECT_THAT(saidOf(R"({"a":)" + repeated("[", 1000)), HasSubstr("limit of 1000 levels, at byte 1004"));
  EXPECT_EQ(pir::measureJson(R"([1,"a,[",{"b":2}])", {.values = 5}), 5);
  EXPECT_THAT([] { pir::measureJson("[1,2,3,4,5]", {.values = 5}); }, ThrowsMessage<Refusal>(HasSubstr("6 values")));
}

TEST(Limits, JsonIsNotWrittenUnlessItCanBeReadWithItsSeal) {
  const std::string json = translate(parseModel(kLinear).programBytes()).program;
  const size_t values = pir::measureJson(json);
  EXPECT_NO_THROW(pir::checkWrittenJson(json, {.bytes = json.size() + 200, .values = values + 10}));
  EXPECT_THAT([&] { pir::checkWrittenJson(json, {.bytes = json.size() + 45}); },
              ThrowsMessage<Refusal>(AllOf(HasSubstr("too large for a PIR file"), HasSubstr("bytes"))));
  EXPECT_THAT([&] { pir::checkWrittenJson(json, {.values = values}); }, ThrowsMessage<Refusal>(HasSubstr("values")));
}

TEST(Limits, AFileBeyondItsFormatsLimitIsNotRead) {
  const TempFolder folder;
  const auto saidOfLarge = [&](std::string_view head, size_t size) {
    const std::string path = folder / std::to_string(size);
    const platform::Handle file = platform::Handle::toNewFile(path);
    EXPECT_TRUE(file.writeAll(head) && file.resize(size));
    return said(translateModel(path).diagnostics);
  };
  const std::string program = parseModel(kLinear).programBytes();
  EXPECT_THAT(saidOfLarge(program, legacy::kLargestProgram + 1), HasSubstr("such a program is 536870912"));
  EXPECT_THAT(saidOfLarge(translate(program).program, pir::JsonLimits().bytes + 1), HasSubstr("is 2147483648"));
}

TEST(Limits, TheDeepestLegacyProgramGoesThereAndBackAndThereAgain) {
  for (const Nest nest : {Nest::Branches, Nest::Loops}) {
    const Result there = translate(nestedLegacy(nest, legacy::kDeepestBlock));
    const Result back = translate(there.program, {.to = Format::Legacy});
    EXPECT_EQ(said(there.diagnostics) + said(back.diagnostics) + saidOf(back.program), "");
  }
}

TEST(Limits, TheDeepestPirProgramIsReadAgain) {
  const Result written = translate(nestedPir(Nest::Loops, pir::kMaxRegionDepth), {.target = "3.3"});
  EXPECT_EQ(said(written.diagnostics) + said(translate(written.program, {.target = "3.3"}).diagnostics), "");
  EXPECT_THAT(saidOf(nestedPir(Nest::Loops, pir::kMaxRegionDepth + 1)), HasSubstr("PIR's limit of 160"));
}

TEST(Limits, NoLegacyProgramIsWrittenThatItsReaderWouldRefuse) {
  EXPECT_THAT(said(translate(nestedPir(Nest::Branches, 101), {.to = Format::Legacy}).diagnostics),
              HasSubstr("101 levels of nested blocks; the limit is 100"));
  legacy::Program program;
  const auto thereAndBack = [&](size_t slotCount, size_t attrCount) {
    const std::vector<legacy::Slot> slots(slotCount, {.name = "X"});
    const std::vector<legacy::Attr> attrs(attrCount, program.makeAttr("a", LegacyType::Int, 1));
    program.blocks = {{.ops = {{.type = "wide", .outputs = slots, .attrs = attrs}}}};
    legacy::readProgram(legacy::writeProgram(program));
  };
  EXPECT_NO_THROW(thereAndBack(64, 4096));
  EXPECT_THAT([&] { thereAndBack(65, 0); }, ThrowsMessage<Refusal>(HasSubstr("would have 65 input or output slots")));
  EXPECT_THAT([&] { thereAndBack(0, 4097); }, ThrowsMessage<Refusal>(HasSubstr("would have 4097 attributes")));
}

TEST(Limits, WhatAFormatCannotSpellIsRefused) {
  std::string json = translate(parseModel(kLinear).programBytes()).program;
  json.replace(json.find(R"("x")"), 3, R"("@EMPTY@")");
  EXPECT_THAT(said(translate(json, {.to = Format::Legacy}).diagnostics), HasSubstr("named @EMPTY@"));

  TextModel filled = parseModel("Out=y = fill_constant() shape=[1] dtype=c64 value=1.0\nfetch y\n");
  const std::array attrs = {filled.program.makeAttr("shape", LegacyType::Longs, Ints{1}),
                            filled.program.makeAttr("dtype", LegacyType::Int, DType::C64),
                            filled.program.makeAttr("value", LegacyType::Scalar, Complex{1, INFINITY})};
  filled.program.blocks[0].ops[0].attrs = attrs;
  EXPECT_THAT(saidOf(filled.programBytes()), HasSubstr("not finite"));

  const TempFolder folder;
  writeFile(folder / "my.yaml",
            "version: 1\nsignatures:\n  my.gap: {operands: X, results: Out, infer: like(X)}\n"
            "ops:\n- {op: gap, to: my.gap}\n");
  const std::string custom = parseModel("input x: f32[2]\nOut=y = gap(X=x)\nfetch y\n").programBytes();
  EXPECT_THAT(said(translate(custom, {.ruleFiles = {folder / "my.yaml"}}).diagnostics),
              HasSubstr("begins with custom_op."));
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
