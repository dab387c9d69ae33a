#include "compat/table.h"

#include <gmock/gmock.h>

#include "compat/describe.h"
#include "compat/refusal.h"
#include "compat/same_name.h"
#include "tests/support/command.h"
#include "translator/builtin_table.h"

namespace pirbridge::test {
namespace {

using testing::HasSubstr;

compat::Table tableWith(const std::string& text) {
  const std::vector<compat::RuleFile> files = {{"my.yaml", text}};
  return builtinTable().with(files);
}

std::string ruleErrorOf(const std::string& text) {
  try {
    tableWith(text);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

std::string errorOfEntry(const std::string& entry) { return ruleErrorOf("version: 1\nops:\n" + entry); }

const compat::Rule& plainRule(const compat::Table& table, std::string_view op) {
  const auto& rules = table.legacyOp(op)->rules;
  return rules[rules.size() - 1];
}

TEST(Table, AnOpsNameCannotBreakTheJson) {
  EXPECT_THAT(ruleErrorOf("version: 1\nsignatures:\n  a\"b: {operands: x, results: out}\n"),
              HasSubstr(R"(my.yaml:3: "a\"b" cannot be the name)"));
}

TEST(Table, AnErrorGivesTheFileAndLine) {
  EXPECT_EQ(errorOfEntry("  - op: relu\n    input: {X: x}\n"), R"(my.yaml:4: unknown key "input")");
  EXPECT_EQ(errorOfEntry("  - op: relu\n    inputs:\n      X: z\n"),
            R"(my.yaml:5: the PIR op relu has no argument "z")");
  EXPECT_EQ(errorOfEntry("  - op: relu\n    outputs: {Out: y}\n"), R"(my.yaml:4: the PIR op relu has no result "y")");
  EXPECT_EQ(errorOfEntry("  - op: relu\n  - op: relu\n"), R"(my.yaml:4: "relu" already has an entry, at my.yaml:3)");
  EXPECT_EQ(errorOfEntry("  - {op: a, to: rulu}\n"), R"(my.yaml:3: there is no PIR op "rulu")");
  EXPECT_EQ(errorOfEntry("  - {op: a, rewrite: magic}\n"), R"(my.yaml:3: there is no rewrite "magic")");
  EXPECT_EQ(errorOfEntry("  - {op: a}\n"), R"(my.yaml:3: no PIR op goes with "a": give `to`, `rewrite` or `refuse`)");
  EXPECT_EQ(errorOfEntry("  - {op: relu, to: add}\n"), R"(my.yaml:3: nothing gives add its argument "y")");
  EXPECT_EQ(errorOfEntry("  - op: relu\n    to: relu\n    to: tanh\n"), R"(my.yaml:5: the key "to" stands twice)");
  EXPECT_EQ(errorOfEntry("  - op: relu\n    variants: [{to: tanh}]\n"), "my.yaml:4: a variant needs `when`");
  EXPECT_THAT(errorOfEntry("  - {op: relu\n"), HasSubstr("not valid YAML"));
}

TEST(Table, AFileNeedsAKnownVersion) {
  EXPECT_EQ(ruleErrorOf("ops: []\n"), "my.yaml:1: a rule file needs `version: 1`");
  EXPECT_EQ(ruleErrorOf(""), "my.yaml:1: a rule file needs `version: 1`");
  EXPECT_EQ(ruleErrorOf("\nversion: 2\n"), "my.yaml:2: this release reads rule files of version 1, not 2");
}

TEST(Table, AFileReadsTheSameHoweverItWasSaved) {
  const std::string clean = compat::listOps(tableWith("version: 1\nops:\n  - {op: mine, to: tanh}\n"));
  EXPECT_THAT(clean, testing::ContainsRegex("mine +tanh"));
  for (const char* text : {"\xEF\xBB\xBFversion: 1\r\nops:\r\n  - {op: mine, to: tanh}\r\n",
                           "---\n# mine\nops:\n- op: 'mine'\n  to: \"tanh\"  \nversion: '1'\n...\n",
                           R"({"version": 1.0, "ops": [{"op": "mine", "to": "tanh"}]})"}) {
    EXPECT_EQ(compat::listOps(tableWith(text)), clean) << text;
  }
}

TEST(Table, AQuotedNumberIsANumberWhereNoTextBelongs) {
  const compat::Table table = tableWith(R"(version: 1
ops:
  - {op: relu, to: leaky_relu, set: {negative_slope: "0.25"}}
  - {op: softmax, defaults: {data_format: "1"}, variants: [{when: {attrs: {axis: "1"}}, refuse: never}]}
)");
  EXPECT_EQ(show(plainRule(table, "relu").arguments.find("negative_slope")->fixed.value()), "0.25");
  EXPECT_EQ(show(table.legacyOp("softmax")->rules[0].when[0].literal.value()), "1");
  EXPECT_EQ(show(plainRule(table, "softmax").defaults[0].literal.value()), R"("1")");
}

TEST(Table, NamesThatDifferInAnyOneLetterAreNotTheSame) {
  for (size_t size = 0; size < 40; ++size) {
    const std::string name(size, 'a');
    EXPECT_TRUE(sameName(name, std::string(size, 'a')));
    EXPECT_FALSE(sameName(name, name + 'a'));
    for (size_t at = 0; at < size; ++at) {
      std::string other = name;
      other[at] = 'b';
      EXPECT_FALSE(sameName(name, other)) << other;
    }
  }
}

TEST(Table, ASyntaxErrorNamesTheCharacterThatCannotBeSeen) {
  EXPECT_EQ(errorOfEntry("\t- op: relu\n\t\tto: tanh\n"),
            "my.yaml:3: not valid YAML: a tab indents this line; use spaces");
  EXPECT_THAT(ruleErrorOf("version:\u00a0 1\nops:\n"), HasSubstr("my.yaml:1: not valid YAML: a no-break space"));
  EXPECT_THAT(ruleErrorOf("version: 1\rops:\r- op: relu\r"), HasSubstr("my.yaml:1: lines end in a bare carriage"));
}

TEST(Table, AUsersEntryReplacesTheBuiltInOneInThatTableOnly) {
  const compat::Table table = tableWith("version: 1\nops: [{op: relu, to: tanh}]");
  EXPECT_EQ(plainRule(table, "relu").to->name.view(), "tanh");
  EXPECT_EQ(plainRule(builtinTable(), "relu").to->name.view(), "relu");
}

TEST(Table, AGradientFindsItsNamesThroughTheForwardEntry) {
  const compat::Table table = tableWith(R"(
version: 1
ops:
  - op: mine
    to: matmul
    inputs: {A: x, B: y}
    outputs: {C: out}
    attrs: {ta: transpose_x, tb: transpose_y}
    backward: [mine_grad]
)");
  const compat::Rule& rule = plainRule(table, "mine_grad");
  EXPECT_EQ(rule.to->name.view(), "matmul_grad");
  EXPECT_EQ(rule.arguments.find("y")->slots[0].view(), "B");
  EXPECT_EQ(rule.arguments.find("out_grad")->slots[0].view(), "C@GRAD");
  EXPECT_EQ(rule.arguments.find("transpose_y")->attribute.view(), "tb");
  EXPECT_EQ(rule.results.find("x_grad")->slot.view(), "A@GRAD");
}

TEST(Table, TheSoftmaxMaskGradientIsMappedByData) {
  const compat::Table table = builtinTable();
  const compat::Rule& rule = plainRule(table, "fused_softmax_mask_grad");
  EXPECT_EQ(rule.arguments.find("out")->slots[0].view(), "Softmax");
}

TEST(Table, SignaturesDifferByRelease) {
  const compat::Table table = builtinTable();
  const compat::PirOp& pool = *table.pirOp("pool2d");
  EXPECT_EQ(pool.in(table.releases().at(0))->attrs.find("strides")->kind, compat::AttrKind::I32s);
  EXPECT_EQ(pool.in(table.releases().at(1))->attrs.find("strides")->kind, compat::AttrKind::I64s);
  EXPECT_TRUE(pool.portable);
  EXPECT_FALSE(table.pirOp("pool2d_grad")->portable);
  EXPECT_TRUE(table.pirOp("leaky_relu")->portable);
  EXPECT_FALSE(table.pirOp("leaky_relu_")->portable);
}

TEST(Table, EveryLegacyOpIsTranslatedOrRefusedWithAReason) {
  const compat::Table table = builtinTable();
  ASSERT_FALSE(table.contents().definitions.elements.empty());
  for (const auto& definition : table.contents().definitions.elements) {
    EXPECT_NE(table.legacyOp(definition->name), nullptr) << definition->name.view();
  }
}

TEST(Table, EveryPirOpThatARuleNamesHasInfermeta) {
  const compat::Table table = builtinTable();
  for (const auto& op : table.contents().legacyOps.elements) {
    for (const compat::Rule& rule : op->rules) {
      EXPECT_TRUE(!rule.to || rule.to->infermeta || rule.to->variadic) << op->name.view();
    }
  }
}

TEST(OpsCommand, ShowsAnOpWithItsGradient) {
  const Outcome shown = runPirbridge(".", {"ops", "reshape2"});
  EXPECT_EQ(shown.exitCode, 0);
  EXPECT_THAT(shown.out, testing::ContainsRegex("shape +<- input ShapeTensor, else input Shape, else attribute shape"));
  EXPECT_THAT(shown.out, HasSubstr("reshape2_grad"));
}

TEST(OpsCommand, MarksTheWayBack) {
  EXPECT_THAT(runPirbridge(".", {"ops", "elementwise_add"}).out, HasSubstr("way back"));
  EXPECT_THAT(runPirbridge(".", {"ops", "grad_add"}).out, testing::Not(HasSubstr("way back")));
}

TEST(OpsCommand, SuggestsANameForAnUnknownOp) {
  const Outcome shown = runPirbridge(".", {"ops", "conv2dd"});
  EXPECT_EQ(shown.exitCode, 1);
  EXPECT_THAT(shown.err, HasSubstr(R"(did you mean "conv2d")"));
}

TEST(OpsCommand, ThePageInTheDocsIsCurrent) {
  EXPECT_TRUE(runPirbridge(".", {"ops", "--markdown"}).out == readFile(sourcePath("docs/ops.md")))
      << "run: build/pirbridge ops --markdown > docs/ops.md";
}

}  // namespace
}  // namespace pirbridge::test
