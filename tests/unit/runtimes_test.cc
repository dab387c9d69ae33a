// What a runtime's table means. The rows here are for ops that no built-in row lists or expands.

#include "pirbridge/translator.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view kFactorised = R"(
writer 3.0
input x: f32[3,3]
q: f32[3,3], r: f32[3,3] = qr(x) mode=reduced
fetch q
)";

class Runtimes : public ModelFiles {
 protected:
  Result translateFor(const std::string& destination, std::string_view text, const std::string& rules = "") const {
    const TextModel source = parseModel(text);
    Translator translator = Translator().set("destination", destination).enable("flags_in_messages");
    if (!rules.empty()) {
      put("rules.yaml", "version: 1\n" + rules + "\n");
      translator.add("rules", folder / "rules.yaml");
    }
    return source.parameters.empty() ? translator.translate(source.programBytes())
                                     : translator.translateWithWeights(source.programBytes(), source.weightsBytes());
  }

  /// What ONNX says about a model if its table has this row too.
  std::string saidWith(const std::string& row, std::string_view text = kFactorised) const {
    return said(translateFor("onnx", text, "destinations: {onnx: {runs: [" + row + "]}}").diagnostics);
  }

  Outcome run(const Strings& arguments) const { return runPirbridge(folder.path(), arguments); }
};

TEST_F(Runtimes, EachGetsItsFormatFromEitherFormat) {
  const std::string pir = translate(program).program;
  for (const std::string& source : {program, pir}) {
    for (const char* destination : {"openvino", "lite", "onnx"}) {
      const Result result = Translator().set("destination", destination).translateWithWeights(source, weights);
      EXPECT_EQ(said(result.diagnostics), "");
      EXPECT_EQ(result.format, std::string_view(destination) == "onnx" ? Format::Pir : Format::Legacy);
      EXPECT_EQ(result.outputs, Strings{"y"});
    }
  }
}

TEST_F(Runtimes, ARefusalListsEveryOpAndTheDestinationsThatTakeTheModel) {
  const std::string twoOps = std::string(kFactorised) + "z: c64[3] = eigvals(x)\nw: f32[3] = real(z)\nfetch w\n";
  EXPECT_THAT(said(translateFor("lite", twoOps).diagnostics),
              AllOf(HasSubstr("Paddle-Lite does not run qr"), HasSubstr("Paddle-Lite does not run eigvals"),
                    HasSubstr("predictor of Paddle 3 with --for onednn")));
  const std::string rules = "destinations: {onnx: {runs: [{ops: qr, dtype: f32, rank: 2}]}}";
  EXPECT_THAT(said(translateFor("lite", kFactorised, rules).diagnostics),
              HasSubstr("note: this model converts with --for onnx\n"));
}

TEST_F(Runtimes, ARowAllowsOnlyWhatItSays) {
  EXPECT_EQ(saidWith("{ops: qr, dtype: f32, rank: 2..3, attrs: {mode: [r, reduced]}, static: x}"), "");
  EXPECT_THAT(saidWith("{ops: qr, dtype: i32, rank: 2}"), HasSubstr("does not run qr for f32"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: 3..}"), HasSubstr("qr for 2 dims"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: {q: ..1}}"), HasSubstr("for 2 dims in q"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: 2, attrs: {mode: complete}}"),
              HasSubstr("with mode = \"reduced\""));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: 2, constant: x}"), HasSubstr("with a computed x"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: 3, static: x}",
                       "writer 3.0\ninput x: f32[?,3,3]\nq: f32[?,3,3], r: f32[?,3,3] = qr(x) mode=reduced\nfetch q\n"),
              HasSubstr("with unknown dims in x"));
}

TEST_F(Runtimes, AResultAfterTheFirstIsReadOnlyWhereARowGivesIt) {
  const std::string both = std::string(kFactorised) + "fetch r\n";
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: 2}", both), HasSubstr("qr with its result r"));
  EXPECT_EQ(saidWith("{ops: qr, dtype: f32, rank: 2, gives: r}", both), "");
}

TEST_F(Runtimes, AWarningIsTheLastResort) {
  const std::string warns = "{ops: qr, dtype: f32, rank: 2, warn: ONNX needs care}";
  EXPECT_THAT(saidWith(warns), HasSubstr("warning: block 0, op 1 (qr): ONNX needs care"));
  EXPECT_EQ(saidWith(warns + ", {ops: qr, dtype: f32, rank: 2}"), "");
  const std::string expands = "\nexpansions: [{ops: qr, use: unary_op(relu)}]";
  EXPECT_EQ(
      said(translateFor("onnx", kFactorised, "destinations: {onnx: {runs: [" + warns + "]}}" + expands).diagnostics),
      "");
}

TEST_F(Runtimes, AnExpansionThatLeadsNowhereLeavesNoTrace) {
  const std::string deadEnd = "expansions:\n  - {ops: qr, use: unary_op(eigvals)}\n";
  const std::string way = "  - {ops: qr, use: unary_op(relu)}";
  EXPECT_THAT(said(translateFor("onnx", kFactorised, deadEnd).diagnostics),
              HasSubstr("other ops cannot take its place: ONNX does not run eigvals"));
  const Result result = translateFor("onnx", kFactorised, deadEnd + way);
  EXPECT_EQ(said(result.diagnostics), "");
  EXPECT_EQ(result.program, translateFor("onnx", kFactorised, "expansions:\n" + way).program);
}

TEST_F(Runtimes, ExpansionsThatLeadInACircleEnd) {
  const std::string circle =
      "expansions: [{ops: qr, use: unary_op(poisson)}, {ops: poisson, use: unary_op(standard_gamma)},"
      " {ops: [poisson, standard_gamma], use: unary_op(poisson)}]";
  EXPECT_THAT(said(translateFor("onnx", kFactorised, circle).diagnostics), HasSubstr("does not run qr"));
}

TEST_F(Runtimes, AFaultyRowIsRefusedWithItsLine) {
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32}"), HasSubstr("rules.yaml:2: this row needs `rank`"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f33, rank: 2}"), HasSubstr("f33"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: a..b}"), HasSubstr("is no range of numbers"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: two}"), HasSubstr("is no rank"));
  EXPECT_THAT(saidWith("{ops: qr, dtype: f32, rank: 2, attrs: {mod: r}}"), HasSubstr("no op of this row has \"mod\""));
}

TEST_F(Runtimes, StateIsRefusedOnlyIfALaterRunReadsIt) {
  const std::string start = "input x: f32[3]\nparam total: f32[3]\n";
  const std::string counts = start + "Out=total = elementwise_add(X=total, Y=x)\nOut=y = relu(X=total)\nfetch y\n";
  EXPECT_THAT(said(translateFor("openvino", counts).diagnostics), HasSubstr("OpenVINO keeps no state"));
  const std::string records = start + "Out=total = tanh(X=x)\nOut=y = relu(X=total)\nfetch y\n";
  EXPECT_THAT(said(translateFor("openvino", records).diagnostics), Not(HasSubstr("error")));
}

TEST_F(Runtimes, OptionsForPaddleAreRefused) {
  model.save(folder / "net");
  EXPECT_THAT(run({"check", "net", "--for", "onnx", "--to", "legacy"}).err, HasSubstr("does not go with --to legacy"));
  EXPECT_THAT(run({"check", "net", "--for", "lite", "--to", "pir"}).err, HasSubstr("does not go with --to pir"));
  EXPECT_THAT(run({"check", "net", "--for", "lite", "--for-onnx"}).err, HasSubstr("does not go with --for-onnx"));
  EXPECT_THAT(run({"check", "net", "--for", "onnx", "--target", "3.3"}).err, HasSubstr("does not go with --target"));
  EXPECT_THAT(run({"check", "net", "--for", "onnx", "--kit", "paddlex"}).err, HasSubstr("do not go with --for onnx"));
  EXPECT_EQ(run({"check", "net", "--for", "onnx"}).out, "it would convert\n");
}

TEST_F(Runtimes, ASourceOfTheWantedFormatIsNotOverwritten) {
  model.save(folder / "net");
  const Outcome outcome = run({"convert", "net", "--for", "openvino", "--force"});
  EXPECT_EQ(outcome.exitCode, 1);
  EXPECT_THAT(outcome.err, HasSubstr("-o"));
  EXPECT_EQ(readFile(folder / "net.pdmodel"), program);
  EXPECT_EQ(readFile(folder / "net.pdiparams"), weights);
}

TEST_F(Runtimes, ATreeGivesItsModelsOfBothFormats) {
  model.save(folder / "zoo/old/net");
  ASSERT_EQ(run({"convert", "zoo/old", "-o", "zoo/new/net"}).exitCode, 0);
  for (int time = 0; time < 2; ++time) {
    EXPECT_THAT(run({"convert", "zoo", "--recursive", "--for", "lite", "-o", "zoo/lite"}).out,
                HasSubstr("converted 2 of 2 models"));
  }
  EXPECT_TRUE(fileExists(folder / "zoo/lite/old/net.pdmodel"));
  EXPECT_TRUE(fileExists(folder / "zoo/lite/new/net.pdmodel"));
}

}  // namespace
}  // namespace pirbridge::test
