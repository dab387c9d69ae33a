#include "tests/unit/model_files.h"

#include "translator/files/paths.h"
#include "translator/files/pieces.h"
#include "translator/platform/links.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Discovery = ModelFiles;
using Weights = ModelFiles;
using Output = ModelFiles;

TEST_F(Discovery, TakesAFileAPrefixOrAFolder) {
  model.save(folder / "模型 1/net");
  put("模型 1/labels.json", "{}");
  for (const char* path : {"模型 1/net.pdmodel", "模型 1/net", "模型 1", "模型 1/"}) {
    EXPECT_EQ(convertedWeights(path), weights) << path;
  }
}

TEST_F(Discovery, FindsACombinedFileOfAnyName) {
  for (const auto& [programName, weightsName] :
       {std::pair("__model__", "__params__"), {"model", "param"}, {"graph.bin", "tensors.dat"}}) {
    put(std::string(weightsName) + "-layout/" + programName, program);
    put(std::string(weightsName) + "-layout/" + weightsName, weights);
    EXPECT_EQ(convertedWeights(std::string(weightsName) + "-layout"), weights) << weightsName;
  }
}

TEST_F(Discovery, LeavesAnotherProgramsWeightsAlone) {
  model.save(folder / "a");
  put("b.pdmodel", program);
  const Conversion conversion = convert(folder / "b.pdmodel");
  EXPECT_THAT(said(conversion.diagnostics), HasSubstr("warning: no weights were found"));
  EXPECT_THAT(conversion.programs, ElementsAre(folder / "b.json"));
  EXPECT_FALSE(fileExists(folder / "b.pdiparams"));
}

TEST_F(Discovery, AsksWhichOfTwoFittingFilesIsMeant) {
  put("__model__", program);
  put("epoch1", weights);
  put("epoch2", weights);
  EXPECT_THAT(refusal("__model__"), HasSubstr("choose with `Options::weights`"));
  EXPECT_EQ(convertedWeights("__model__", {.weights = folder / "epoch2"}), weights);
}

TEST_F(Discovery, ListsSeveralCandidates) {
  model.save(folder / "m/det");
  model.save(folder / "m/rec");
  EXPECT_THAT(refusal("m"), AllOf(HasSubstr("2 programs"), HasSubstr("det.pdmodel"), HasSubstr("rec.pdmodel")));
}

TEST_F(Discovery, BringsFurtherMethodsAlongWithAPrefixOnly) {
  for (const char* name : {"codec", "codec.pack", "codec.pack.unpack", "codecs"}) {
    model.save(folder / name);
  }
  EXPECT_THAT(convert(folder / "codec", {folder / "P"}).programs,
              ElementsAre(folder / "P.json", folder / "P.pack.json", folder / "P.pack.unpack.json"));
  EXPECT_THAT(convert(folder / "codec.pack.pdmodel", {folder / "Q"}).programs, ElementsAre(folder / "Q.json"));
}

TEST_F(Discovery, RefusesAllMethodsIfOneIsDamaged) {
  model.save(folder / "codec");
  put("codec.pack.pdmodel", "not a program");
  EXPECT_THAT(refusal("codec"), HasSubstr("codec.pack.pdmodel"));
}

TEST_F(Discovery, SaysWhatAWrongFileIs) {
  put("empty.pdmodel", "");
  put("weights", weights);
  EXPECT_THAT(refusal("empty.pdmodel"), HasSubstr("empty"));
  EXPECT_THAT(refusal("weights"), HasSubstr("weights file"));
  EXPECT_THAT(refusal("absent"), HasSubstr("there is no model"));
}

TEST_F(Weights, JoinsOneFilePerVariableInTheOrderOfNames) {
  const TextModel nested = parseModel(
      "param params: f32[2]\nparam W/z: f32[2]\n"
      "Out=y = elementwise_add(X=params, Y=W/z) axis=-1\nfetch y\n");
  put("m/__model__", nested.programBytes());
  for (const Sample& parameter : nested.parameters) {
    put("m/" + parameter.name, parameter.record());
  }
  EXPECT_EQ(convertedWeights("m"), nested.parameters.at(0).record() + nested.parameters.at(1).record());
}

TEST_F(Weights, NamesAMissingFile) {
  put("__model__", program);
  put("b", b.record());
  EXPECT_THAT(refusal("__model__"), AllOf(HasSubstr("variable \"w\""), HasSubstr("1 of the program's 2")));
}

TEST_F(Weights, ReadsNothingOutsideTheFolder) {
  const TextModel escaping = parseModel(
      "param a: f32[2]\nparam ../secret: f32[2]\n"
      "Out=y = elementwise_add(X=a, Y=../secret) axis=-1\nfetch y\n");
  put("m/__model__", escaping.programBytes());
  for (const Sample& parameter : escaping.parameters) {
    put("m/" + parameter.name, parameter.record());
  }
  EXPECT_THAT(refusal("m"), HasSubstr("variable \"../secret\""));
}

TEST_F(Weights, RefusesEveryTruncation) {
  for (size_t size = 0; size < weights.size(); ++size) {
    const Result result = translateWithWeights(program, std::string_view(weights).substr(0, size));
    EXPECT_THAT(said(result.diagnostics), AllOf(HasSubstr("error"), HasSubstr("cut short"))) << size;
  }
}

TEST_F(Weights, RefusesThoseOfAnotherModel) {
  EXPECT_THAT(said(translateWithWeights(program, weights + b.record()).diagnostics), HasSubstr("bytes left"));
  EXPECT_THAT(said(translateWithWeights(program, w.record() + b.record()).diagnostics),
              HasSubstr("error: variable \"b\": the program declares f32[4], but the weights hold f32[3,4]"));
}

TEST_F(Weights, TheRecordDecidesTheType) {
  const TextModel cast = parseModel("param q: f32[6]\nOut=y = cast(X=q) in_dtype=f32 out_dtype=f32\nfetch y\n");
  const Sample stored = {.name = "q", .dtype = DType::I8, .dims = {1, 6}};
  const Result result = translateWithWeights(cast.programBytes(), stored.record());
  ASSERT_TRUE(result.ok()) << said(result.diagnostics);
  EXPECT_EQ(result.weights.at(0).dtype, "int8");
  EXPECT_THAT(result.weights.at(0).dims, ElementsAre(1, 6));
}

TEST_F(Weights, AdjacentRecordsAreOneCopy) {
  const std::vector<Piece> pieces = files::piecesOf(translateWithWeights(program, weights).weights);
  ASSERT_EQ(pieces.size(), 1);
  EXPECT_EQ(pieces[0].size, weights.size());
}

TEST_F(Weights, AFedVariableLosesItsRecord) {
  model.save(folder / "m");
  const Options feedBias = {.fetches = {"y"}, .inference = true, .feeds = {"x", "b"}};
  EXPECT_EQ(convertedWeights("m", feedBias), w.record());
  EXPECT_THAT(said(convert(folder / "m", {}, feedBias).diagnostics), HasSubstr("`Destination::output`"));
  EXPECT_EQ(readFile(folder / "m.pdiparams"), weights);
}

TEST_F(Output, GoesBesideTheModelOrIntoAFolder) {
  put("m/__model__", program);
  put("m/__params__", weights);
  put("existing/other", "");
  for (int run = 0; run < 2; ++run) {
    EXPECT_THAT(convert(folder / "m").programs, ElementsAre(folder / "m/model.json"));
    EXPECT_THAT(convert(folder / "m", {folder / "existing"}).weights, ElementsAre(folder / "existing/model.pdiparams"));
    EXPECT_THAT(convert(folder / "m", {folder / "a/b/"}).programs, ElementsAre(folder / "a/b/model.json"));
  }
  EXPECT_THAT(files::filesIn(folder / "m"), ElementsAre("__model__", "__params__", "model.json", "model.pdiparams"));
}

TEST_F(Output, SharesAWeightsFileThatNeedsNoChange) {
  model.save(folder / "m");
  platform::makeTwin(folder / "m.pdiparams", folder / "before");
  EXPECT_THAT(convert(folder / "m").weights, ElementsAre(folder / "m.pdiparams"));
  EXPECT_TRUE(files::isSameFile(folder / "m.pdiparams", folder / "before"));
}

TEST_F(Output, NeverChangesAnInput) {
  model.save(folder / "m");
  put("other", Sample{.name = "other", .dims = {4}}.record() + w.record());
  for (const std::string& output : {std::string(), folder / "new/../m"}) {
    EXPECT_THAT(said(convert(folder / "m", {output}, {.weights = folder / "other"}).diagnostics),
                HasSubstr("`Destination::output`"));
  }
  EXPECT_FALSE(convert(folder / "m", {.nameMap = folder / "m.pdmodel"}, {}, {.force = true}).ok());
  EXPECT_FALSE(convert(folder / "m", {.nameMap = folder / "m.pdmodel"}).ok());
  EXPECT_FALSE(convert(folder / "m", {.nameMap = folder / "m.json"}).ok());
  EXPECT_EQ(readFile(folder / "m.pdiparams"), weights);
  EXPECT_EQ(readFile(folder / "m.pdmodel"), program);
  EXPECT_THAT(files::filesIn(folder.path()), ElementsAre("m.pdiparams", "m.pdmodel", "other"));
  EXPECT_FALSE(fileExists(folder / "new"));
}

TEST_F(Output, AWeightlessModelGetsAPlaceholderAndConvertsAgain) {
  parseModel("input x: f32[2]\nOut=y = relu(X=x)\nfetch y\n").save(folder / "m");
  for (int run = 0; run < 2; ++run) {
    const Conversion conversion = convert(folder / "m");
    EXPECT_EQ(said(conversion.diagnostics), "");
    EXPECT_EQ(readFile(folder / "m.pdiparams"), (Sample{.dims = {1}, .elements = Floats{0}}.record()));
  }
}

TEST_F(Output, RemovesTheWeightsOfAnEarlierOutput) {
  model.save(folder / "full/m");
  put("bare/m.pdmodel", program);
  convertedWeights("full");
  EXPECT_TRUE(convert(folder / "bare", {folder / "out/m"}).ok());
  EXPECT_THAT(files::filesIn(folder / "out"), ElementsAre("m.json"));
}

}  // namespace
}  // namespace pirbridge::test
