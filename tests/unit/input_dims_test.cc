// The option `input_shape`, and declared dims that contradict their program.

#include "pirbridge/translator.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::HasSubstr;

/// The weights fit an image of 4 by 4.
constexpr std::string_view kMisdeclared = R"(
input image: f32[1,3,6,6]
input shift: f32[1,2]
param filter: f32[2,3,1,1]
param w: f32[32,2]
Output=features = conv2d(Input=image, Filter=filter)
Out=scores = mul(X=features, Y=w)
Out=y = elementwise_add(X=scores, Y=shift) axis=-1
fetch y
)";

/// The types of the translation's inputs, or the errors.
std::string inputsAfter(const Translator& translator, std::string_view text) {
  const TempFolder folder;
  const Result result = translator.translate(parseModel(text).programBytes());
  if (!result.ok()) {
    return said(result.diagnostics);
  }
  writeFile(folder / "m.json", result.program);
  std::string types;
  for (const VariableInfo& input : Translator().inspect(folder / "m.json").inputs) {
    types += input.type + " ";
  }
  return types;
}

Translator withShape(std::string_view item) { return Translator().add("input_shape", item); }

TEST(InputDims, EachDimOfAContradictionBecomesUnknown) {
  EXPECT_EQ(inputsAfter({}, kMisdeclared), "f32[1,3,?,?] f32[1,2] ");
}

TEST(InputDims, ContradictionsAreFoundOneAfterTheOther) {
  EXPECT_EQ(inputsAfter({}, R"(
input a: f32[2,3]
input b: f32[2,5]
param w: f32[4,4]
Out=y = matmul_v2(X=a, Y=w)
Out=z = matmul_v2(X=b, Y=w)
fetch y z
)"),
            "f32[2,?] f32[2,?] ");
}

TEST(InputDims, AContradictionThatNoInputExplainsIsRefused) {
  EXPECT_THAT(inputsAfter({}, R"(
input x: f32[2,3]
param v: f32[3,4]
param w: f32[5,6]
Out=y = matmul_v2(X=x, Y=v)
Out=z = matmul_v2(X=y, Y=w)
fetch z
)"),
              HasSubstr("error: block 0, op 2 (matmul_v2), variable \"z\": the inner dims 4 and 5 differ"));
}

TEST(InputDims, StayWhereTheUserVouchesForThem) {
  for (const Translator& translator :
       {Translator().enable("strict"), Translator().enable("fold_shapes"), withShape("image=1,3,6,6")}) {
    EXPECT_THAT(inputsAfter(translator, kMisdeclared), HasSubstr("the inner dims 72 and 32 differ"));
  }
}

TEST(InputDims, AreWhatTheOptionSays) {
  EXPECT_EQ(inputsAfter(withShape("image=-1,3,4,4").add("input_shape", "shift=?,2"), kMisdeclared),
            "f32[?,3,4,4] f32[?,2] ");
  EXPECT_EQ(inputsAfter(withShape("x="), "input x: f32[1]\nOut=y = relu(X=x)\nfetch y\n"), "f32[] ");
}

TEST(InputDims, TheOptionTakesOnlyAnInputAndItsDims) {
  for (const char* item : {"x", "x=2,", "x=2x3", "x=-2,3", "x=99999999999999999999"}) {
    EXPECT_THAT(inputsAfter(withShape(item), kLinear), HasSubstr("`input_shape` takes NAME=DIMS")) << item;
  }
  EXPECT_THAT(inputsAfter(withShape("x=1,3").add("input_shape", "x=2,3"), kLinear), HasSubstr("names \"x\" twice"));
  EXPECT_THAT(inputsAfter(withShape("imgae=1"), kMisdeclared), HasSubstr("did you mean \"image\""));
  EXPECT_THAT(inputsAfter(withShape("product=1,4"), kLinear), HasSubstr("names \"product\", which is no input"));
  EXPECT_THAT(inputsAfter(withShape("w=3,4"), kLinear), HasSubstr("names \"w\", which is no input"));
}

}  // namespace
}  // namespace pirbridge::test
