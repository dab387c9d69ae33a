#include <gmock/gmock.h>

#include "tests/support/command.h"
#include "tests/support/model_text.h"

namespace pirbridge::test {
namespace {

using testing::HasSubstr;

constexpr const char* kPooling = R"(
input image: f32[?,1,4,4]
param w: f32[3,2]
Out=p = pool2d(X=image) pooling_type="avg" ksize=[2, 2]
Out=q = matmul_v2(X=p, Y=w)
Out=r = relu(X=q)
Out=y = relu(X=r)
var y: f32[?,1,3,2]
fetch y
)";

class Reports : public testing::Test {
 protected:
  void SetUp() override { parseModel(kPooling).save(folder_ / "net"); }
  Outcome run(const Strings& arguments) { return runPirbridge(folder_.path(), arguments); }

  TempFolder folder_;
};

TEST_F(Reports, InspectSaysWhatALegacyModelIs) {
  const std::string shown = run({"inspect", "."}).out;
  EXPECT_THAT(shown, HasSubstr("format: legacy, written by Paddle 2.6"));
  EXPECT_THAT(shown, HasSubstr("input: \"image\" f32[?,1,4,4]\noutput: \"y\" f32[?,1,3,2]\n"
                               "parameters: 1, of 24 bytes\nops:\n      2 relu\n"));
  EXPECT_THAT(run({"inspect", "net", "--ir"}).out, HasSubstr("Out=q = matmul_v2(X=p, Y=w)"));
}

TEST_F(Reports, InspectSaysWhatAPirModelIs) {
  run({"convert", "net", "--target", "3.2"});
  const std::string shown = run({"inspect", "net.json", "--json"}).out;
  EXPECT_THAT(shown, HasSubstr(R"("format":"pir","writer":"3.2",)"
                               R"("inputs":[{"name":"image","dtype":"float32","dims":[-1,1,4,4]}])"));
  EXPECT_THAT(shown, HasSubstr(R"("relu":2)"));
}

TEST_F(Reports, CheckWritesNothing) {
  const Outcome checked = run({"check", "net"});
  EXPECT_EQ(checked.exitCode, 0);
  EXPECT_EQ(checked.out, "it would convert for Paddle 3.0, 3.1, 3.2, 3.3\n");
  EXPECT_EQ(filesIn(folder_.path(), "").size(), 2);
}

TEST_F(Reports, CheckGivesARefusalAsJson) {
  parseModel("input x: f32[2]\nOut=y = mystery(X=x)\nfetch y\n").save(folder_ / "odd");
  const Outcome checked = run({"check", "odd", "--json"});
  EXPECT_EQ(checked.exitCode, 1);
  EXPECT_EQ(checked.out, R"({"ok":false,"releases":[],"diagnostics":[{"severity":"error",)"
                         R"("message":"no rule translates this op","block":0,"op":1,"op_type":"mystery",)"
                         R"("variable":"","count":1}]})"
                         "\n");
}

TEST_F(Reports, CheckWarnsOfAWrongFusionUntilItIsFenced) {
  parseModel("input a: i64[2]\nOut=p = elementwise_mul(X=a, Y=a)\nOut=y = scale(X=p) scale=3.0\nfetch y\n")
      .save(folder_ / "triple");
  run({"convert", "triple", "--for", "no-onednn", "-o", "plain"});
  EXPECT_THAT(run({"check", "plain.json"}).err,
              HasSubstr("(scale): with oneDNN on, the predictor fuses this op wrongly with the multiply before it"));
  run({"convert", "plain.json", "-o", "fenced"});
  const Outcome fenced = run({"check", "fenced.json"});
  EXPECT_EQ(fenced.exitCode, 0);
  EXPECT_EQ(fenced.err, "");
}

TEST_F(Reports, CheckIsSilentAboutAFenceThatIsOnlyAPrecaution) {
  parseModel("input x: f32[2,1,4]\nOut=s = squeeze2(X=x) axes=[1]\nOut=y = transpose2(X=s) axis=[1, 0]\nfetch y\n")
      .save(folder_ / "turn");
  run({"convert", "turn", "--for", "no-onednn", "-o", "plain"});
  const Outcome checked = run({"check", "plain.json"});
  EXPECT_EQ(checked.exitCode, 0);
  EXPECT_EQ(checked.err, "");
  run({"convert", "plain.json", "-o", "fenced"});
  EXPECT_THAT(run({"inspect", "fenced.json"}).out, HasSubstr("1 numel"));
}

TEST_F(Reports, CheckWarnsOfAKernelsFaultForTheReleasesThatHaveIt) {
  parseModel("input x: f32[3]\ninput y: f32[2,3]\nOut=z = elementwise_div(X=x, Y=y)\nfetch z\n")
      .save(folder_ / "ratio");
  run({"convert", "ratio", "--for", "no-onednn", "-o", "plain"});
  const std::string fault = "(divide): with oneDNN on, the predictor before 3.3 divides y by x";
  EXPECT_THAT(run({"check", "plain.json"}).err, HasSubstr(fault));
  EXPECT_THAT(run({"check", "plain.json", "--target", "3.2"}).err, HasSubstr(fault));
  EXPECT_EQ(run({"check", "plain.json", "--target", "3.3"}).err, "");
  EXPECT_EQ(run({"check", "plain.json", "--for", "no-onednn"}).err, "");
  EXPECT_EQ(run({"convert", "plain.json", "-o", "cured"}).err, "");
  EXPECT_EQ(run({"check", "cured.json"}).err, "");
}

TEST_F(Reports, ADestinationGoesWithNoOtherFormat) {
  run({"convert", "net"});
  const Outcome legacy = run({"convert", "net.json", "--for", "no-onednn", "--to", "legacy", "-o", "back"});
  EXPECT_EQ(legacy.exitCode, 1);
  EXPECT_THAT(legacy.err, HasSubstr("does not go with --to legacy"));
  EXPECT_THAT(run({"check", "net", "--for", "onednn", "--for-onnx"}).err, HasSubstr("does not go with --for-onnx"));
  EXPECT_EQ(run({"convert", "net", "--for", "tv"}).exitCode, 2);
}

TEST_F(Reports, CheckKnowsWhichReleasesLoadAFile) {
  run({"convert", "net", "--target", "3.3"});
  EXPECT_EQ(run({"check", "net.json"}).out, "it is valid for Paddle 3.1, 3.2, 3.3\n");
  const Outcome older = run({"check", "net.json", "--target", "3.0"});
  EXPECT_EQ(older.exitCode, 1);
  EXPECT_THAT(older.err, HasSubstr("Paddle 3.0 cannot load it: its op pool2d takes other arguments"));
}

}  // namespace
}  // namespace pirbridge::test
