// Forms that Paddle 2.6 would not insist on, and that the other readers of its format need.

#include "tests/support/cursor.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

/// The text of a program after it has gone to PIR and back.
std::string thereAndBack(std::string_view text) {
  const Result there = translate(parseModel(text).programBytes());
  const Result back = translate(there.program, {.to = Format::Legacy});
  EXPECT_EQ(said(there.diagnostics) + said(back.diagnostics), "");
  const TempFolder folder;
  writeFile(folder / "m.pdmodel", back.program);
  return runPirbridge(folder.path(), {"inspect", "m.pdmodel", "--ir"}).out;
}

TEST(ReaderForms, AFloat64NumberThatIsOnlyCastIsFilledInItsLastDtype) {
  const std::string text = thereAndBack(R"(
Out=wide = fill_constant() dtype=f64 shape=[1] value=-2.75
Out=whole = cast(X=wide) in_dtype=f64 out_dtype=i64
Out=narrow = cast(X=wide) in_dtype=f64 out_dtype=f32
fetch whole narrow
)");
  EXPECT_THAT(splitLines(text),
              AllOf(Contains(AllOf(HasSubstr("Out=whole = fill_constant"), HasSubstr("str_value=\"-2\""))),
                    Contains(AllOf(HasSubstr("Out=narrow = fill_constant"), HasSubstr("str_value=\"-2.75\""))),
                    Not(Contains(HasSubstr("f64")))));
}

TEST(ReaderForms, AVectorIsMultipliedAsAColumn) {
  const std::string text = thereAndBack(R"(
input x: f32[?,4,8]
input v: f32[8]
Out=y = matmul_v2(X=x, Y=v)
fetch y
)");
  EXPECT_THAT(text, AllOf(HasSubstr("unsqueeze2(X=v)"), HasSubstr("f32[8,1]"), HasSubstr(" = squeeze2(")));
}

}  // namespace
}  // namespace pirbridge::test
