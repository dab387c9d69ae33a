#include "pirbridge/translator.h"

#include <memory>

#include "pirbridge/c_api.h"
#include "tests/unit/model_files.h"
#include "translator/api/request.h"

namespace pirbridge::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Pair;

class Translators : public ModelFiles {
 protected:
  /// A model that converts, one that is refused, one that is PIR already, and one that cannot be read.
  std::string layZoo() const {
    model.save(folder / "zoo/a/m");
    parseModel("input x: f32[2]\nOut=y = mystery(X=x)\nfetch y\n").save(folder / "zoo/b/m");
    EXPECT_TRUE(convert(folder / "zoo/a", {folder / "zoo/c/m"}).ok());
    put("zoo/d/m.pdmodel", program.substr(0, program.size() / 2));
    return folder / "zoo";
  }
};

class CTranslators : public Translators {
 protected:
  std::unique_ptr<pirbridge_translator, void (*)(pirbridge_translator*)> owned = {pirbridge_translator_new(),
                                                                                  pirbridge_translator_free};
  pirbridge_translator* translator = owned.get();
};

TEST_F(Translators, OptionsByNameMeanWhatTheStructsMembersDo) {
  const Options options = {.target = "3.2", .fetches = {"product"}, .inference = true, .nameMap = true};
  const Result expected = translateWithWeights(program, weights, options);
  ASSERT_THAT(expected.outputs, ElementsAre("product"));
  Translator byName;
  byName.set("target", "3.2").add("fetch", "product").enable("inference").enable("names");
  for (const Translator& translator : {byName, Translator(options)}) {
    const Result result = translator.translateWithWeights(program, weights);
    EXPECT_EQ(result.program, expected.program);
    EXPECT_EQ(nameMapJson(result), nameMapJson(expected));
  }
}

TEST_F(Translators, ACopyHasItsOwnOptions) {
  const Translator first = Translator().set("target", "3.1");
  Translator second;
  second = first;
  EXPECT_EQ(second.translate(program).target, "3.1");
  EXPECT_EQ(second.set("target", "3.2").translate(program).target, "3.2");
  EXPECT_EQ(first.translate(program).target, "3.1");
}

TEST_F(Translators, AWrongOptionFailsEveryCall) {
  model.save(folder / "m");
  const Translator wrong = Translator().set("targte", "3.3").set("target", "3.3");
  for (const std::vector<Diagnostic>& diagnostics :
       {wrong.translate(program).diagnostics, wrong.translateModel(folder / "m").diagnostics,
        wrong.convert(folder / "m").diagnostics, wrong.inspect(folder / "m").diagnostics,
        wrong.check(folder / "m").diagnostics, wrong.describeOps().diagnostics}) {
    EXPECT_THAT(said(diagnostics), HasSubstr(R"(has no option "targte"; did you mean "target"?)"));
  }
  EXPECT_FALSE(fileExists(folder / "m.json"));
  const auto refusalOf = [&](const Translator& translator) { return said(translator.translate(program).diagnostics); };
  EXPECT_THAT(refusalOf(Translator().set("strict", "yes")), HasSubstr("`strict` is a switch"));
  EXPECT_THAT(refusalOf(Translator().set("fetch", "y")), HasSubstr("`fetch` is a list"));
  EXPECT_THAT(refusalOf(Translator().enable("target")), HasSubstr("`target` is a text"));
  EXPECT_THAT(refusalOf(Translator().set("to", "onnx")), HasSubstr("is not one of pir, legacy"));
}

TEST_F(Translators, TheManualHasEveryOption) {
  const std::string manual = readFile(sourcePath("docs/library.md"));
  for (const api::Option& option : api::allOptions()) {
    EXPECT_THAT(manual, HasSubstr(fmt::format("`{}`", option.name)));
  }
}

TEST_F(Translators, InspectGivesTheInterfaceAndTheOps) {
  model.save(folder / "m");
  const Inspection found = Translator().inspect(folder.path());
  EXPECT_EQ(said(found.diagnostics), "");
  EXPECT_EQ(found.program, folder / "m.pdmodel");
  EXPECT_EQ(found.format, Format::Legacy);
  EXPECT_THAT(found.inputs, ElementsAre(FieldsAre("x", "float32", ElementsAre(-1, 3), "f32[?,3]", 0)));
  EXPECT_EQ(found.parameters.at(1).name, "w");
  EXPECT_EQ(found.parameterBytes, 64);
  EXPECT_THAT(found.ops, Contains(Pair("matmul_v2", 1)));
  EXPECT_EQ(found.ir, "");
  EXPECT_THAT(Translator().enable("ir").inspect(folder / "m").ir, HasSubstr("Out=product = matmul_v2"));
  EXPECT_FALSE(Translator().inspect(folder / "absent").ok());
}

TEST_F(Translators, CheckJudgesAConversionOrAFileAndWritesNothing) {
  model.save(folder / "m");
  const Verdict conversion = Translator().set("target", "3.1").check(folder / "m");
  EXPECT_TRUE(conversion.ok() && !conversion.asWritten && !conversion.lacksWeights);
  EXPECT_THAT(conversion.releases, ElementsAre("3.1"));
  EXPECT_FALSE(fileExists(folder / "m.json"));
  put("bare/m.json", translate(program).program);
  const Verdict file = Translator().check(folder / "bare");
  EXPECT_TRUE(file.ok() && file.asWritten && file.lacksWeights);
  EXPECT_EQ(file.releases, optionChoices("target"));
  EXPECT_FALSE(Translator().add("fetch", "absent").check(folder / "m").ok());
}

TEST_F(Translators, AWalkGoesOnAfterARefusal) {
  const std::string zoo = layZoo();
  std::vector<std::pair<std::string, size_t>> written;
  const TreeOutcome walk =
      Translator().enable("recursive").set("output", folder / "new").convertEach(zoo, [&](const ConvertedModel& one) {
        written.emplace_back(one.model, one.programs.size());
      });
  EXPECT_TRUE(walk.ok());
  EXPECT_THAT(written, ElementsAre(Pair(zoo + "/a", 1), Pair(zoo + "/b", 0), Pair(zoo + "/d", 0)));
  EXPECT_THAT(walk.skipped, ElementsAre(zoo + "/c"));
  EXPECT_TRUE(fileExists(folder / "new/a/m.json"));
}

TEST_F(Translators, AVisitorsExceptionEndsTheWalk) {
  int visits = 0;
  const TreeOutcome walk = Translator().enable("recursive").inspectEach(layZoo(), [&](const Inspection& /*one*/) {
    ++visits;
    throw std::runtime_error("enough");
  });
  EXPECT_EQ(visits, 1);
  EXPECT_THAT(said(walk.diagnostics), HasSubstr("enough"));
}

TEST_F(Translators, AStagedModelLastsForItsVisit) {
  model.save(folder / "m");
  std::string scratch;
  Translator().stageEach(folder / "m", [&](const StagedModel& staged) {
    scratch = staged.folder;
    ASSERT_EQ(staged.methods.size(), 1);
    EXPECT_EQ(readFile(staged.methods[0].original.program), program);
    EXPECT_EQ(readFile(staged.methods[0].converted.program), translateModel(folder / "m").program);
  });
  ASSERT_NE(scratch, "");
  EXPECT_FALSE(fileExists(scratch));
}

TEST_F(CTranslators, TranslatesAndConverts) {
  model.save(folder / "m");
  pirbridge_translator_set(translator, "target", "3.2");
  pirbridge_translator_add(translator, "fetch", "product");
  pirbridge_translator_enable(translator, "inference", true);
  const pirbridge_result* bytes =
      pirbridge_translator_translate(translator, program.data(), program.size(), nullptr, 0);
  pirbridge_translator_set(translator, "output", (folder / "new/m").c_str());
  const pirbridge_result* files = pirbridge_translator_convert(translator, (folder / "m").c_str());
  owned.reset();
  ASSERT_TRUE(bytes->ok && files->ok);
  EXPECT_STREQ(bytes->target, "3.2");
  EXPECT_STREQ(bytes->outputs.items[0], "product");
  EXPECT_EQ(readFile(files->program_files.items[0]),
            std::string_view(static_cast<const char*>(bytes->program), bytes->program_size));
  pirbridge_free(bytes);
  pirbridge_free(files);
}

TEST_F(CTranslators, InspectsAndChecks) {
  model.save(folder / "m");
  const pirbridge_inspection* found = pirbridge_translator_inspect(translator, folder.path().c_str());
  ASSERT_TRUE(found->ok);
  EXPECT_STREQ(found->format, "legacy");
  ASSERT_EQ(found->inputs.count, 1);
  EXPECT_THAT(std::vector(found->inputs.items[0].dims, found->inputs.items[0].dims + 2), ElementsAre(-1, 3));
  EXPECT_STREQ(found->ops[0].name, "elementwise_add");
  pirbridge_inspection_free(found);
  pirbridge_translator_set(translator, "target", "3.1");
  const pirbridge_verdict* verdict = pirbridge_translator_check(translator, folder.path().c_str());
  ASSERT_TRUE(verdict->ok);
  ASSERT_EQ(verdict->releases.count, 1);
  EXPECT_STREQ(verdict->releases.items[0], "3.1");
  pirbridge_verdict_free(verdict);
}

TEST_F(CTranslators, WalksATree) {
  const std::string zoo = layZoo();
  pirbridge_translator_enable(translator, "recursive", true);
  const pirbridge_tree* checked = pirbridge_translator_check_each(translator, zoo.c_str());
  ASSERT_EQ(checked->verdict_count, 3);
  EXPECT_TRUE(checked->verdicts[0]->ok);
  EXPECT_STREQ(checked->verdicts[1]->diagnostics[0].op_type, "mystery");
  EXPECT_EQ(checked->skipped.count, 1);
  pirbridge_tree_free(checked);
  const pirbridge_tree* inspected = pirbridge_translator_inspect_each(translator, zoo.c_str());
  ASSERT_EQ(inspected->inspection_count, 4);
  EXPECT_STREQ(inspected->inspections[2]->format, "pir");
  EXPECT_STREQ(inspected->inspections[3]->format, "");
  pirbridge_tree_free(inspected);
}

TEST_F(CTranslators, SaysWhichOptionsItHas) {
  EXPECT_EQ(pirbridge_option_kind("strict"), PIRBRIDGE_SWITCH_OPTION);
  EXPECT_EQ(pirbridge_option_kind("to"), PIRBRIDGE_TEXT_OPTION);
  EXPECT_EQ(pirbridge_option_kind("rules"), PIRBRIDGE_LIST_OPTION);
  EXPECT_EQ(pirbridge_option_kind("--strict"), PIRBRIDGE_UNKNOWN_OPTION);
  EXPECT_STREQ(pirbridge_option_choice("to", 1), "legacy");
  EXPECT_EQ(pirbridge_option_choice("to", 2), nullptr);
}

TEST_F(CTranslators, TakesNullArguments) {
  pirbridge_translator_set(nullptr, "target", "3.3");
  EXPECT_EQ(pirbridge_translator_check(nullptr, "m"), nullptr);
  EXPECT_EQ(pirbridge_option_kind(nullptr), PIRBRIDGE_UNKNOWN_OPTION);
  const pirbridge_result* ops = pirbridge_translator_describe_ops(translator, nullptr);
  EXPECT_THAT(ops->text, HasSubstr("matmul_v2"));
  pirbridge_free(ops);
  pirbridge_translator_add(translator, nullptr, nullptr);
  const pirbridge_inspection* refused = pirbridge_translator_inspect(translator, nullptr);
  ASSERT_FALSE(refused->ok);
  EXPECT_THAT(refused->diagnostics[0].text, HasSubstr("has no option"));
  pirbridge_inspection_free(refused);
}

}  // namespace
}  // namespace pirbridge::test
