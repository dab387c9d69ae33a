// What a translation says about a model that is fine: stale declarations, and rules that no op uses.

#include "tests/unit/model_files.h"
#include "translator/forward/environment/stale_declarations.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::vector<Diagnostic> notesOnStale(int count) {
  std::string text = "input x: f32[2]\n";
  for (int index = 0; index < count; ++index) {
    text += fmt::format("var y{0}: f32[7]\nOut=y{0} = relu(X=x)\nOut=y{0} = tanh(X=x)\n", index);
  }
  return translate(parseModel(text + "fetch y0\n").programBytes()).diagnostics;
}

TEST(StaleDeclarations, AreCountedInOneNoteAndListedAsDetail) {
  const std::vector<Diagnostic> notes = notesOnStale(2);
  EXPECT_EQ(said(notes),
            "note: 2 variables have stale declarations, which is harmless: the computed types are used; the full "
            "result lists them, and `Options::strict` refuses them\n"
            "note: block 0, op 1 (relu), variable \"y0\": declared as f32[7] but computed as f32[2]\n"
            "note: block 0, op 3 (relu), variable \"y1\": declared as f32[7] but computed as f32[2]\n");
  EXPECT_EQ(std::ranges::count_if(notes, isDetail), 2);
}

TEST(StaleDeclarations, AreAllCountedThoughNotAllListed) {
  const std::vector<Diagnostic> notes = notesOnStale(1001);
  EXPECT_THAT(notes.at(0).message, AllOf(StartsWith("1001 variables"), HasSubstr("lists the first 1000")));
  EXPECT_EQ(std::ranges::count_if(notes, isDetail), 1000);
}

TEST(StaleDeclarations, OfALoopsTrialPassAreForgotten) {
  // In the first pass t has 2 elements, and after it any number.
  constexpr std::string_view kGrowing = R"(
input x: f32[1]
var s: scopes
var t: f32[5]
Out=y = relu(X=x)
Out=c = less_than(X=y, Y=x)
Out=[y, c], StepScopes=s = while(Condition=c, X=[x, y]) sub_block:block=1
fetch y
block 1 parent 0
Out=t = concat(X=[y, x]) axis=0
Out=y = relu(X=t)
Out=c = less_than(X=x, Y=x)
)";
  EXPECT_EQ(said(translate(parseModel(kGrowing).programBytes()).diagnostics), "");
}

class UnusedRules : public ModelFiles {
 protected:
  /// The entries begin on line 3.
  std::string saidWith(const std::string& entries, const std::string& source, Format to = Format::Pir) const {
    put("my.yaml",
        "version: 1\nops:\n" + entries + "signatures:\n  custom_op.gap: {operands: X, results: Out, infer: like(X)}\n");
    return said(translate(source, {.to = to, .ruleFiles = {folder / "my.yaml"}}).diagnostics);
  }
};

TEST_F(UnusedRules, AMisspeltNameIsAWarningWithItsLine) {
  for (const std::string name : {"Relu", "rleu", "reelu", "re_lu"}) {
    EXPECT_EQ(saidWith(fmt::format("- {{op: {0}, to: relu, backward: [{0}_grad]}}\n", name), program),
              fmt::format("warning: {}:3: the rule for \"{}\" is not used, as no op has that name; did you mean "
                          "\"relu\"?\n",
                          folder / "my.yaml", name));
  }
}

TEST_F(UnusedRules, AnOpThatLacksARuleIsSuggested) {
  const std::string custom = parseModel("input x: f32[2]\nOut=y = my_gap(X=x)\nfetch y\n").programBytes();
  EXPECT_THAT(saidWith("- {op: my_gpa, to: custom_op.gap}\n", custom),
              AllOf(HasSubstr("no rule translates this op"), HasSubstr("did you mean \"my_gap\"?")));
  EXPECT_EQ(saidWith("- {op: my_gap, to: custom_op.gap}\n- {op: my_gap2, to: custom_op.gap}\n", custom),
            "note: this program has no op for 1 of your rules: \"my_gap2\"\n");
}

TEST_F(UnusedRules, TheRulesForOtherModelsShareANote) {
  EXPECT_EQ(saidWith("- {op: tanh, backward: [tanh_grad]}\n- {op: relu2, to: custom_op.gap}\n", program),
            "note: this program has no op for 2 of your rules: \"relu2\", \"tanh\"\n");
}

TEST_F(UnusedRules, AGradientThatAnInferenceModelLacksIsNotNamed) {
  const std::string tanh = parseModel("input x: f32[2]\nOut=y = tanh(X=x)\nfetch y\n").programBytes();
  EXPECT_EQ(saidWith("- {op: tanh, backward: [tanh_grad]}\n", tanh), "");
  EXPECT_THAT(saidWith("- {op: tanh, backward: [tahn_grad]}\n", tanh), EndsWith("did you mean \"tanh_grad\"?\n"));
}

TEST_F(UnusedRules, APirProgramUsesTheRulesOfItsOps) {
  const std::string json =
      translate(parseModel("input x: f32[2]\nOut=y = relu(X=x)\nfetch y\n").programBytes()).program;
  for (const Format to : {Format::Legacy, Format::Pir}) {
    EXPECT_EQ(saidWith("- {op: relu}\n", json, to), "");
    EXPECT_THAT(saidWith("- {op: Relu, to: relu}\n- {op: tanh}\n", json, to),
                AllOf(HasSubstr("did you mean \"relu\"?"), EndsWith("1 of your rules: \"tanh\"\n")));
  }
}

}  // namespace
}  // namespace pirbridge::test
