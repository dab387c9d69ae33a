#include "tests/support/model_text.h"

#include <gmock/gmock.h>

#include "tests/support/cursor.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/text.h"

namespace pirbridge::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string writtenAndRead(std::string_view text) {
  const std::string bytes = parseModel(text).programBytes();
  return legacy::toText(legacy::readProgram(bytes));
}

TEST(LegacyWriter, KeepsBlocksVariablesSlotsAndAttributes) {
  const std::string text = R"(writer 1.8
var x: f32[?,3] lod_level=1
var table: rows<f64[9,4]> persistable
var list: array<i64[2]>
var steps: scopes
var "odd name": tensor
Out=[x, @EMPTY@], Scope=steps = made_up(X=["odd name", table], Y=[]) n=-3 r=0.5 s="a\"b" sub_block:block=1
block 1 parent 0
made_up(X=list) big:long=-5000000000 all:longs=[1, 2] axis:var="x" on=true names=["a", "b"]
block 2 parent 0 forward 1
var inner: bool[]
)";
  EXPECT_EQ(writtenAndRead(text), text);
}

TEST(ModelText, GivesAttributesTheTypesThatPaddleDeclares) {
  EXPECT_THAT(writtenAndRead("Out=y = fill_constant() shape=[2] dtype=i64 str_value=7"),
              HasSubstr(R"(shape:longs=[2] dtype=3 str_value="7")"));
}

TEST(ModelText, NamesTheLineOfAMistake) {
  EXPECT_THAT([] { parseModel("input x: f32[2]\n\nOut=y = relu(X x)", "a.golden", 10); },
              ThrowsMessage<Malformed>(HasSubstr("a.golden:12: expected `=`")));
  EXPECT_THAT([] { parseModel("param w: f32[3] = [1, 2]"); },
              ThrowsMessage<Malformed>(HasSubstr("2 elements are given for the shape [3]")));
}

}  // namespace
}  // namespace pirbridge::test
