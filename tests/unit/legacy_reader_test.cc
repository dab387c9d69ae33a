#include <gmock/gmock.h>

#include <protozero/pbf_writer.hpp>

#include "compat/refusal.h"
#include "tests/support/model_text.h"
#include "translator/legacy/reader.h"

namespace pirbridge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string field(uint32_t number, const std::string& bytes) {
  std::string message;
  protozero::pbf_writer(message).add_bytes(number, bytes);
  return message;
}

std::string field(uint32_t number, int64_t value) {
  std::string message;
  protozero::pbf_writer(message).add_int64(number, value);
  return message;
}

std::string block(int index, int parent, const std::string& rest = "") {
  return field(1, field(1, index) + field(2, parent) + rest);
}

std::string errorOf(const std::string& bytes) {
  try {
    legacy::readProgram(bytes);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

constexpr const char* kModel = R"(
input b: f32[?,3]
input a: i64[2]
param w_2: f32[3]
param w_10: f32[3]
param W_z: f32[3]
Out=y = elementwise_add(X=b, Y=w_2) axis=-1
fetch y a
)";

std::vector<std::string_view> namesOf(const std::vector<const legacy::Var*>& vars) {
  std::vector<std::string_view> names;
  names.reserve(vars.size());
  for (const legacy::Var* var : vars) {
    names.push_back(var->name);
  }
  return names;
}

TEST(LegacyReader, GivesInputsByColumnAndWeightsInByteOrder) {
  const std::string bytes = parseModel(kModel).programBytes();
  const legacy::Program program = legacy::readProgram(bytes);
  EXPECT_THAT(namesOf(program.feeds()), ElementsAre("b", "a"));
  EXPECT_THAT(namesOf(program.fetches()), ElementsAre("y", "a"));
  EXPECT_THAT(namesOf(program.savedVars()), ElementsAre("W_z", "w_10", "w_2"));
  EXPECT_THAT(program.findVar(0, "b")->dims, ElementsAre(-1, 3));
}

TEST(LegacyReader, TakesPackedListsAndTheLastOfTwoAttributes) {
  const std::string named = field(1, "sizes") + field(2, static_cast<int>(LegacyType::Ints));
  const std::string op = field(3, "mine") + field(4, named + field(6, 7)) + field(4, named + field(6, "\x01\x02\x03"));
  const std::string bytes = block(0, -1, field(4, op));
  const legacy::Program program = legacy::readProgram(bytes);
  EXPECT_THAT(program.blocks[0].ops[0].attr("sizes")->value().asInts(), ElementsAre(1, 2, 3));
}

TEST(LegacyReader, LooksInTheBlockThenItsForwardBlockThenItsParent) {
  const auto var = [](const std::string& name) { return field(3, field(1, name)); };
  const std::string bytes = block(0, -1, var("a") + var("b") + var("c")) + block(1, 0, var("a") + var("b")) +
                            block(2, 0, var("a") + field(5, 1));
  const legacy::Program program = legacy::readProgram(bytes);
  EXPECT_EQ(program.findVar(2, "a")->block, 2);
  EXPECT_EQ(program.findVar(2, "b")->block, 1);
  EXPECT_EQ(program.findVar(2, "c")->block, 0);
  EXPECT_EQ(program.findVar(2, "d"), nullptr);
}

TEST(LegacyReader, RefusesDamageWithItsPosition) {
  EXPECT_EQ(errorOf(""), "the program cannot be read at byte 0: it has no block");
  EXPECT_EQ(errorOf(block(0, -1) + block(1, 1)),
            "the program cannot be read at byte 17, in block 1: its parent is block 1, which does not come before it");
  EXPECT_EQ(errorOf(block(0, -1, field(4, field(3, "a")) + field(4, ""))),
            "the program cannot be read at byte 22, in block 0, op 1: the op has no type");
  EXPECT_THAT(errorOf(parseModel(kModel).programBytes().substr(0, 40)), HasSubstr("the file ends at byte 40"));
}

TEST(LegacyReader, RefusesNestingPastItsLimit) {
  std::string bytes = block(0, -1);
  for (int i = 1; i <= 101; ++i) {
    bytes += block(i, i - 1);
  }
  EXPECT_THAT(errorOf(bytes), HasSubstr("nested more than 100 deep"));
}

TEST(LegacyAttribute, EveryTypeReadsBackAsItWasWritten) {
  const std::vector<std::pair<LegacyType, Attribute>> samples = {
      {LegacyType::Int, -3},
      {LegacyType::Long, int64_t{1} << 60},
      {LegacyType::Float, 0.25},
      {LegacyType::Float64, 0.1},
      {LegacyType::Bool, true},
      {LegacyType::String, "NCHW"},
      {LegacyType::Ints, Ints{-1, 2}},
      {LegacyType::Longs, Ints{INT64_MIN}},
      {LegacyType::Floats, Floats{0.5, -2}},
      {LegacyType::Float64s, Floats{0.1}},
      {LegacyType::Strings, Strings{"a", ""}},
      {LegacyType::Scalar, Complex{1, -2}},
      {LegacyType::Scalars, Ints{(int64_t{1} << 60) + 1}},
      {LegacyType::Scalars, Floats{0.1, 2}},
  };
  legacy::Program program;
  for (const auto& [type, value] : samples) {
    EXPECT_EQ(show(program.makeAttr("a", type, value).value()), show(value)) << nameOf(type);
  }
}

}  // namespace
}  // namespace pirbridge::test
