#include <array>
#include <thread>

#include "pirbridge/c_api.h"
#include "pirbridge/translator.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

using Api = ModelFiles;
using CommandLine = ModelFiles;
using Threads = ModelFiles;

TEST_F(Api, TheResultOutlivesItsInput) {
  const Result result = translate(std::string(program), {.target = "3.2", .fetches = {"product"}, .nameMap = true});
  EXPECT_EQ(said(result.diagnostics), "");
  EXPECT_EQ(result.target, "3.2");
  EXPECT_THAT(result.inputs, ElementsAre("x"));
  EXPECT_THAT(result.outputs, ElementsAre("y", "product"));
  EXPECT_FALSE(result.hasWeights());
  EXPECT_EQ(result.weights.at(1).name, "w");
  ASSERT_NE(result.find("product"), nullptr);
  EXPECT_EQ(result.find("product")->opName, "pd_op.matmul");
  EXPECT_EQ(result.find("product")->type, "f32[?,4]");
  EXPECT_EQ(result.find("prod"), nullptr);
}

TEST_F(Api, AScalesBiasIsAFloat32AsThePredictorNeeds) {
  const TextModel scaled = parseModel("input x: f64[2]\nOut=y = scale(X=x) scale=2 bias=0.5\nfetch y\n");
  EXPECT_THAT(translate(scaled.programBytes()).program, HasSubstr(R"({"#":"0.a_f32","D":0.5},"N":"bias")"));
}

TEST_F(Api, FailuresAreDiagnostics) {
  for (const Result& result :
       {translate(""), translate("\x0a\xff"), translate(program, {.target = "2.6"}),
        translate(program, {.feeds = {"x"}}), translate(program, {.ruleFiles = {folder / "absent.yaml"}})}) {
    EXPECT_FALSE(result.ok());
    EXPECT_EQ(result.program, "");
  }
  EXPECT_THAT(said(writeWeights(translate(program), -1)), HasSubstr("no weights"));
  EXPECT_THAT(said(writeWeights(translateWithWeights(program, weights), -1, weights)), HasSubstr("cannot write"));
  EXPECT_THAT(said(writeWeights(translateWithWeights(program, weights), -1)), HasSubstr("shorter"));
}

TEST_F(Api, DescribesADiagnosticOnOneLine) {
  EXPECT_EQ(describe({.message = "why", .block = 0, .op = 12, .opType = "conv2d", .variable = "x", .count = 3}),
            "error: block 0, op 12 (conv2d), variable \"x\": why (3 ops)");
  EXPECT_EQ(describe({.severity = Diagnostic::Severity::Note, .message = "why"}), "note: why");
  EXPECT_EQ(describe({.message = "why", .opType = "a\nb", .variable = "\x1b"}).find_first_of("\n\x1b"),
            std::string::npos);
}

TEST_F(Api, TheCApiGivesTheSame) {
  const std::array<const char*, 1> fetches = {"product"};
  const pirbridge_options options = {.fetches = {fetches.data(), fetches.size()}, .name_map = true};
  const pirbridge_result* result =
      pirbridge_translate(program.data(), program.size(), weights.data(), weights.size(), &options);
  const Result expected = translateWithWeights(program, weights, {.fetches = {"product"}, .nameMap = true});
  ASSERT_TRUE(result->ok);
  EXPECT_EQ(std::string_view(static_cast<const char*>(result->program), result->program_size), expected.program);
  EXPECT_STREQ(result->outputs.items[1], "product");
  EXPECT_EQ(result->name_count, expected.names.size());
  ASSERT_EQ(result->weight_count, 2);
  EXPECT_EQ(result->weights[1].pieces[0].offset, b.record().size());
  pirbridge_free(result);
}

TEST_F(Api, TheCApiRefusesNullArguments) {
  for (const pirbridge_result* result :
       {pirbridge_translate(nullptr, 9, nullptr, 0, nullptr), pirbridge_translate_model(nullptr, nullptr),
        pirbridge_convert(nullptr, nullptr, nullptr, nullptr), pirbridge_write_weights(nullptr, -1, nullptr, 0)}) {
    EXPECT_FALSE(result->ok);
    ASSERT_EQ(result->diagnostic_count, 1);
    EXPECT_THAT(result->diagnostics[0].text, StartsWith("error: "));
    pirbridge_free(result);
  }
  pirbridge_free(nullptr);
}

TEST_F(CommandLine, ExitCodesTellRefusalFromWrongUsage) {
  model.save(folder / "m");
  EXPECT_EQ(runPirbridge(folder.path(), {"convert", "--fetch", "product", "m"}).exitCode, 0);
  EXPECT_THAT(runPirbridge(folder.path(), {"convert", "--help"}).out, HasSubstr("Examples:"));
  const Outcome refused = runPirbridge(folder.path(), {"convert", "absent"});
  EXPECT_EQ(refused.exitCode, 1);
  EXPECT_THAT(refused.err, StartsWith("pirbridge: error: "));
  for (const Strings& usage : std::vector<Strings>{{},
                                                   {"convert"},
                                                   {"convert", "m", "--target", "2.6"},
                                                   {"convert", "m", "--feed", "x"},
                                                   {"convert", "m", "--x"}}) {
    EXPECT_EQ(runPirbridge(folder.path(), usage).exitCode, 2) << ::testing::PrintToString(usage);
  }
}

TEST_F(CommandLine, TakesATargetThatARuleFileAdds) {
  model.save(folder / "m");
  put("next.yaml", "version: 1\nreleases:\n  - {name: '3.9', format: 4}\n");
  const Outcome checked = runPirbridge(folder.path(), {"check", "m", "--target", "3.9", "--rules", "next.yaml"});
  EXPECT_EQ(checked.out, "it would convert for Paddle 3.9\n") << checked.err;
  EXPECT_EQ(runPirbridge(folder.path(), {"check", "m", "--target", "3.9"}).exitCode, 2);
}

// tests/check_threads runs this under ThreadSanitizer.
TEST_F(Threads, MayCallAtOnce) {
  const std::string example = sourcePath("examples/model");
  put("rules.yaml", "version: 1\nops:\n  - op: my_relu\n    to: relu\n");
  const Options options = {.ruleFiles = {folder / "rules.yaml"}, .nameMap = true};
  const Translator shared(options);
  std::array<std::string, 8> outcomes;
  {
    std::vector<std::jthread> threads;
    threads.reserve(outcomes.size());
    for (std::string& outcome : outcomes) {
      threads.emplace_back([&] {
        const Result result = translateModel(example, options);
        outcome = result.program + nameMapJson(result) + said(result.diagnostics);
        outcome += said(translate(program, {.fetches = {"absent"}}).diagnostics);
        outcome += said(convert(example, {folder / "shared/"}).diagnostics);
        outcome += shared.inspect(example).writer + shared.check(example).releases.at(0);
      });
    }
  }
  const std::string expected = translateModel(example).program;
  EXPECT_EQ(readFile(folder / "shared/classifier.json"), expected);
  EXPECT_THAT(outcomes[0], StartsWith(expected));
  EXPECT_THAT(outcomes, ::testing::Each(outcomes[0]));
}

}  // namespace
}  // namespace pirbridge::test
