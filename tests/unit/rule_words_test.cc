// What a user's rule file can say: the way back, the words that fill a PIR op's arguments, and former names.

#include <sstream>

#include "compat/refusal.h"
#include "compat/table.h"
#include "tests/unit/model_files.h"
#include "translator/builtin_table.h"

namespace pirbridge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The refusal of these files, or nothing if they load.
std::string faultIn(const std::vector<compat::RuleFile>& files) {
  try {
    builtinTable().with(files);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return {};
}

std::string faultInEntries(const std::string& entries) {
  return faultIn({{"my.yaml", "version: 1\nops:\n" + entries}});
}

class UsersRules : public ModelFiles {
 protected:
  /// The text of what `text` becomes when it is converted with one rule file.
  std::string converted(std::string_view text, const std::string& rules) const {
    parseModel(text).save(folder / "m");
    put("my.yaml", "version: 1\n" + rules);
    run({"convert", "m.pdmodel", "-o", "new/m", "--force", "--rules", "my.yaml"});
    return readFile(folder / "new/m.json");
  }

  /// The legacy program that the linear model becomes on its way back.
  std::string goneBack(const std::string& file, const std::string& rules) const {
    converted(kLinear, "");
    put(file, "version: 1\n" + rules);
    run({"convert", "new/m.json", "--to", "legacy", "-o", "old/m", "--force", "--rules", file});
    return readFile(folder / "old/m.pdmodel");
  }

 private:
  void run(const Strings& arguments) const {
    const Outcome outcome = runPirbridge(folder.path(), arguments);
    EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
  }
};

TEST_F(UsersRules, AFilesNameDoesNotChooseTheWayBack) {
  const std::string rules = "ops: [{op: grad_add, to: add, ignore: [axis]}]";
  const std::string back = goneBack("a.yaml", rules);
  EXPECT_THAT(back, HasSubstr("elementwise_add"));
  EXPECT_EQ(back, goneBack("z.yaml", rules));
}

TEST_F(UsersRules, AnEntryWithReverseIsTheWayBack) {
  const std::string rules = "ops: [{op: grad_add, to: add, ignore: [axis], reverse: mapped}]";
  const std::string back = goneBack("z.yaml", rules);
  EXPECT_THAT(back, HasSubstr("grad_add"));
  EXPECT_THAT(back, Not(HasSubstr("elementwise_add")));
  EXPECT_EQ(back, goneBack("a.yaml", rules));
}

TEST_F(UsersRules, AnEntryThatReplacesTheWayBackTakesItsPlace) {
  const std::string plain = goneBack("a.yaml", "");
  EXPECT_EQ(goneBack("a.yaml", "ops: [{op: grad_add, to: add}, {op: elementwise_add, to: add}]"), plain);
  EXPECT_THAT(goneBack("a.yaml", "ops: [{op: elementwise_add, to: multiply}]"), HasSubstr("grad_add"));
}

TEST_F(UsersRules, TheReverseSectionMayNameTheLegacyOp) {
  EXPECT_THAT(goneBack("a.yaml", "reverse: {mapped(grad_add): [add]}"), HasSubstr("grad_add"));
}

TEST(WayBack, TheOrderOfEntriesDoesNotChooseIt) {
  const std::string custom = "version: 1\nsignatures: {custom_op.f: {operands: X, results: Out, infer: like(X)}}\n";
  for (const char* entries : {"ops: [{op: b, to: custom_op.f}, {op: a, to: custom_op.f}]",
                              "ops: [{op: a, to: custom_op.f}, {op: b, to: custom_op.f}]"}) {
    const std::vector<compat::RuleFile> files = {{"my.yaml", custom + entries}};
    EXPECT_EQ(builtinTable().with(files).pirOp("custom_op.f")->waysBack[0].view(), "a");
  }
}

TEST(WayBack, IsDeclaredOnceAndByAnOpThatPaddleHas) {
  EXPECT_EQ(faultInEntries("- {op: minus, to: add, reverse: mapped}\n- {op: grad_add, to: add, reverse: mapped}"),
            R"(my.yaml:4: "minus" is already the way back of add, at my.yaml:3)");
  EXPECT_THAT(faultInEntries("- {op: mine, to: add, reverse: mapped}"),
              HasSubstr(R"(my.yaml:3: "mine" cannot be the way back of add)"));
  EXPECT_THAT(faultInEntries("- {op: mine, same_as: {Out: X}, reverse: mapped}"), HasSubstr("describe a PIR op"));
}

TEST(InfermetaWord, MayStandOnALaterEntry) {
  const std::string rules =
      "version: 1\nsignatures: {custom_op.f: {operands: X, results: Out}}\n"
      "ops:\n- {op: a, to: custom_op.f}\n";
  EXPECT_EQ(faultIn({{"my.yaml", rules}}), R"(my.yaml:4: no infermeta function types the PIR op "custom_op.f")");
  EXPECT_EQ(faultIn({{"my.yaml", rules + "- {op: b, to: custom_op.f, infermeta: like(X)}"}}), "");
}

TEST(ArgumentWords, AreCheckedAgainstThePirOp) {
  EXPECT_EQ(faultInEntries("- {op: relu, keep: [y]}"), R"(my.yaml:3: the PIR op relu has no result "y")");
  EXPECT_EQ(faultInEntries("- {op: relu, attr_aliases: {a: b}}"), R"(my.yaml:3: the PIR op relu has no argument "b")");
  EXPECT_EQ(faultInEntries("- {op: relu, fallback: {y: x}}"), R"(my.yaml:3: the PIR op relu has no argument "y")");
  EXPECT_EQ(faultInEntries("- {op: relu, fallback: {x: y}}"), R"(my.yaml:3: the PIR op relu has no operand "y")");
  EXPECT_THAT(faultInEntries("- {op: relu, fallback: {x: ones(f32)}}"), HasSubstr("a fallback is an operand"));
  for (const char* type : {"f31 1", "f32 a", "f32 -1", "f32 1.5", ""}) {
    EXPECT_THAT(faultInEntries(fmt::format("- {{op: relu, fallback: {{x: zeros({})}}}}", type)),
                HasSubstr("my.yaml:3: expected a dtype and dims"));
  }
  EXPECT_THAT(faultInEntries("- {op: relu, broadcast: 1}"), HasSubstr("is `true` or `false`"));
  EXPECT_THAT(faultInEntries("- {op: relu, broadcast: true, rewrite: prelu}"), HasSubstr("exclude each other"));
}

TEST_F(UsersRules, AFallbackFillsOnlyAnOperandThatIsMissing) {
  const std::string rules = "ops: [{op: mine, to: add, fallback: {y: x}}]";
  const auto with = [](std::string_view op) {
    return fmt::format("input x: f32[2]\ninput y: f32[2]\n{}\nfetch z", op);
  };
  EXPECT_EQ(converted(with("Out=z = mine(X=x)"), rules), converted(with("Out=z = elementwise_add(X=x, Y=x)"), ""));
  EXPECT_EQ(converted(with("Out=z = mine(X=x, Y=y)"), rules), converted(with("Out=z = elementwise_add(X=x, Y=y)"), ""));
}

TEST_F(UsersRules, AFormerRewriteDoesWhatItDid) {
  constexpr std::string_view kModel = R"(
input x: f32[2,3]
input y: f32[2]
Out=a = elementwise_add(X=x, Y=y) axis=0
Out=b = flip(X=a) dims=[1]
Out=c = relu6(X=b) threshold=6.0
fetch c
)";
  EXPECT_EQ(converted(kModel, R"(
ops:
  - {op: elementwise_add, to: add, rewrite: broadcasting}
  - {op: flip, defaults: {axis: []}, rewrite: axis_from_dims}
  - {op: relu6, rewrite: bounded_relu}
)"),
            converted(kModel, ""));
}

TEST(FormerNames, AnAliasPassesOnTheRewritesArguments) {
  const std::vector<compat::RuleFile> files = {{"my.yaml", R"(version: 1
ops:
  - op: layer_norm
    outputs: {Y: out}
    rewrite: keeping_results(mean, variance)
)"}};
  const compat::Table table = builtinTable().with(files);
  const compat::Rule& rule = table.legacyOp("layer_norm")->rules[0];
  ASSERT_EQ(rule.kept.size(), 2);
  EXPECT_EQ(rule.kept[1].view(), "variance");
}

/// A rule file in which the function could stand.
std::string rulesNaming(const std::string& kind, const std::string& function) {
  // The other rewrites take no arguments, or read them only while they translate.
  const std::string call = function == "with_forward_result" ? function + "(relu)" : function;
  const std::string op = function == "stacked_rnn_grad" ? "rnn_grad" : "relu_grad";
  return kind == "rewrite:" ? fmt::format("version: 1\nops: [{{op: mine, to: {}, rewrite: {}}}]", op, call)
                            : fmt::format("version: 1\n{} {{{}: [relu]}}", kind, function);
}

TEST(FormerNames, EveryReleasedNameLoads) {
  std::istringstream names(readFile(sourcePath("tests/unit/released_names.txt")));
  std::string kind;
  std::getline(names, kind);
  int count = 0;
  for (std::string name; names >> name;) {
    if (name.ends_with(':')) {
      kind = name;
      continue;
    }
    EXPECT_EQ(faultIn({{"my.yaml", rulesNaming(kind, name)}}), "") << kind << " " << name;
    ++count;
  }
  EXPECT_GE(count, 521);
}

TEST(FormerNames, ADecompositionKeepsItsFormerName) {
  EXPECT_EQ(faultIn({{"my.yaml", R"(version: 1
destinations:
  onnx:
    cures: [{ops: sigmoid_cross_entropy_with_logits, use: refuse_pos_weight}]
)"}}),
            "");
}

TEST(FormerNames, NoAliasHidesAFunction) {
  const compat::Table table = builtinTable();
  const compat::Contents& contents = table.contents();
  for (const auto& [aliases, functions] : {std::pair{&contents.rewriteAliases, &contents.rewriteNames},
                                           {&contents.infermetaAliases, &contents.infermetaNames},
                                           {&contents.reverseAliases, &contents.reverseNames},
                                           {&contents.decompositionAliases, &contents.decompositionNames}}) {
    for (const auto& alias : aliases->elements) {
      EXPECT_EQ(std::count(functions->begin(), functions->end(), alias->name.view()), 0) << alias->name.view();
    }
  }
}

}  // namespace
}  // namespace pirbridge::test
