#include "pirbridge/c_api.h"
#include "tests/unit/model_files.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view kTextDetector = R"(
input x: f32[?,3,?,?]
param v: f32[3,2,2,2]
param w: f32[2,1,2,2]
Output=half = conv2d_transpose(Input=x, Filter=v) strides=[2, 2]
Output=whole = conv2d_transpose(Input=half, Filter=w) strides=[2, 2]
Out=map = sigmoid(X=whole)
fetch map
)";

/// Five classes: the blank, three or four characters, and perhaps the space.
constexpr std::string_view kRecognizer = R"(
input x: f32[?,3,32,100]
param w: f32[32,5]
Out=grey = reduce_mean(X=x) dim=[1]
Out=y = matmul_v2(X=grey, Y=w) trans_x=true
fetch y
)";

constexpr std::string_view kClassifier = R"(
input x: f32[?,3,?,?]
param w: f32[3,2]
Out=colour = reduce_mean(X=x) dim=[2, 3]
Out=logits = matmul_v2(X=colour, Y=w)
Out=y = softmax(X=logits)
fetch y
)";

constexpr std::string_view kDetector = R"(
input image: f32[?,3,8,8]
input scale_factor: f32[?,2]
param boxes: f32[1,5,4]
param scores: f32[1,2,5]
Out=found, Index=index, NmsRoisNum=counts = multiclass_nms3(BBoxes=boxes, Scores=scores) background_label=-1 \
  score_threshold=0.1 nms_top_k=5 keep_top_k=5
fetch found counts
)";

constexpr std::string_view kInferConfig = R"(arch: YOLO
draw_threshold: 0.25
Preprocess:
- {type: Resize, target_size: [8, 16]}
- {type: NormalizeImage, mean: [0.5, 0.5, 0.5], std: [2, 2, 2], norm_type: none}
- {type: Pad, size: 16}
- {type: Permute}
label_list: [cat, 'no']
)";

constexpr std::string_view kModelConfig = R"(Transforms:
- ResizeByShort: {max_size: -1, short_size: 40, interp: CUBIC}
- CenterCrop: {crop_size: 32}
- Normalize: {mean: [0.5, 0.5, 0.5], std: [0.25, 0.25, 0.25], max_val: [510, 510, 510]}
TransformsMode: RGB
_Attributes: {labels: ["\u6C34", 7]}
)";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  return std::string(text).replace(text.find(from), from.size(), to);
}

class Kits : public ::testing::Test {
 protected:
  void lay(std::string_view model) const { parseModel(model).save(folder / "old/model"); }

  std::string put(std::string_view name, std::string_view bytes) const {
    writeFile(folder / name, bytes);
    return folder / name;
  }

  Conversion run(const Kit& kit) const { return convert(folder / "old", {.output = folder / "new", .kit = kit}); }

  std::string written(const Kit& kit) {
    const Conversion conversion = run(kit);
    messages = said(conversion.diagnostics);
    EXPECT_TRUE(conversion.ok()) << messages;
    return conversion.ok() ? readFile(folder / "new/inference.yml") : "";
  }

  std::string refusal(const Kit& kit) const {
    const Conversion conversion = run(kit);
    EXPECT_FALSE(conversion.ok());
    EXPECT_FALSE(fileExists(folder / "new"));
    return said(conversion.diagnostics);
  }

  Kit withDictionary(std::string_view bytes) const {
    return {.name = "paddleocr", .dictionary = put("keys.txt", bytes)};
  }

  TempFolder folder;
  std::string messages;
};

TEST_F(Kits, NamesTheFilesAsTheKitsDo) {
  lay(kTextDetector);
  EXPECT_THAT(written({"paddleocr"}), AllOf(HasSubstr("img_mode: BGR"), HasSubstr("name: DBPostProcess")));
  EXPECT_THAT(filesIn(folder / "new", ""),
              ElementsAre(EndsWith("/inference.json"), EndsWith("/inference.pdiparams"), EndsWith("/inference.yml")));
  EXPECT_THAT(messages, HasSubstr(R"(text_det_limit_side_len=960, text_det_limit_type="max")"));
}

TEST_F(Kits, AsksForTheDictionaryAndSaysItsSize) {
  lay(kRecognizer);
  EXPECT_THAT(refusal({"paddleocr"}), AllOf(HasSubstr("`Kit::dictionary`"), HasSubstr("has 3 lines, or 4")));
  EXPECT_THAT(refusal(withDictionary("a\nb\n")), HasSubstr("has 2 entries"));
  EXPECT_THAT(refusal(withDictionary("a\nb\nc\nd\ne\n")), HasSubstr("has 5 entries"));
}

TEST_F(Kits, ReadsADictionaryInAnyOrdinarySpelling) {
  lay(kRecognizer);
  for (const char* text :
       {"0\n~\n中\n", "0\n~\n中", "\uFEFF0\r\n~\r\n中\r\n", "0\r~\r中\r", "0 \n~\t\n中\n\n", "0\n\n~\n\n中\n"}) {
    EXPECT_THAT(written(withDictionary(text)),
                AllOf(HasSubstr("[3, 32, 320]"), EndsWith("character_dict:\n  - \"0\"\n  - \"~\"\n  - \"中\"\n")));
  }
}

TEST_F(Kits, KeepsTheEntriesThatLookLikeNothing) {
  lay(kRecognizer);
  EXPECT_THAT(written(withDictionary("a\n \nb\n")), EndsWith("\"a\"\n  - \" \"\n  - \"b\"\n"));
  EXPECT_THAT(written(withDictionary("a\n\nb\n")), EndsWith("\"a\"\n  - \"\"\n  - \"b\"\n"));
}

TEST_F(Kits, DoesNotGuessAtADoubtfulDictionary) {
  lay(kRecognizer);
  EXPECT_THAT(refusal(withDictionary("a\n\nb\nc\n")), AllOf(HasSubstr("line 2 of"), HasSubstr("is empty")));
  EXPECT_THAT(refusal(withDictionary("a\nb\n\xD6\xD0\n")), AllOf(HasSubstr("line 3 of"), HasSubstr("not UTF-8")));
  written(withDictionary("keys\na\nb\nc\n"));
  EXPECT_THAT(messages, AllOf(HasSubstr("warning: line 1 of"), HasSubstr("not one character")));
}

TEST_F(Kits, WarnsOfATitleInAnyScriptButNotOfACharacterWithMarks) {
  lay(kRecognizer);
  for (const std::string title : {"字典", "словарь", "사전", "शब्दकोश", "พจนานุกรม", "قاموس", "clés", "# 字"}) {
    written(withDictionary(title + "\na\nb\nc\n"));
    EXPECT_THAT(messages, HasSubstr("warning: line 1 of")) << title;
  }
  for (const std::string entry : {"字", "𠀀", "e\u0323\u0301", "कि", "क्षि", "ท่ำ", "بّ", "\u1112\u1161\u11AB", "か\u3099",
                                  "❤\uFE0F", "👩\u200D💻"}) {
    written(withDictionary(entry + "\na\nb\nc\n"));
    EXPECT_THAT(messages, Not(HasSubstr("warning"))) << entry;
  }
}

TEST_F(Kits, TakesALinesHeightFromTheModelOrElseAsks) {
  Kit kit = withDictionary("a\nb\nc\n");
  lay(replaced(kRecognizer, "[?,3,32,100]", "[?,3,?,?]"));
  EXPECT_THAT(refusal(kit), HasSubstr("`Kit::imageSize`"));
  lay(kRecognizer);
  kit.imageSize = "48x320";
  EXPECT_THAT(refusal(kit), HasSubstr("32 high, not 48"));
  kit.imageSize = "32x100";
  EXPECT_THAT(written(kit), HasSubstr("[3, 32, 100]"));
}

TEST_F(Kits, TellsTheRoleByTheKitOrElseAsks) {
  lay(kTextDetector);
  EXPECT_THAT(refusal({"paddlex"}), HasSubstr("`Kit::role=\"text-detector\"`"));
  EXPECT_THAT(refusal({"paddlex", "classifier"}), HasSubstr("gives (f32[?,1,?,?]): a classifier takes"));
  lay(kClassifier);
  EXPECT_THAT(refusal({"paddlex"}), HasSubstr("`Kit::imageSize`"));
  EXPECT_THAT(written({"paddleocr", "line-orientation"}), AllOf(HasSubstr("size: [192, 48]"), HasSubstr("180_degree")));
  lay(replaced(kClassifier, "[3,2]", "[3,4]"));
  EXPECT_THAT(written({"paddleocr", "page-orientation"}),
              AllOf(HasSubstr("resize_short: 256"), HasSubstr("- \"270\"")));
}

TEST_F(Kits, ChecksLabelsAndDropsTheirNumbers) {
  lay(kClassifier);
  Kit kit = {.name = "paddlex", .labels = put("labels.txt", "a\nb\nc\n"), .imageSize = "448x448"};
  EXPECT_THAT(refusal(kit), HasSubstr("has 3 labels, but the model tells 2"));
  put("labels.txt", "0 tench, Tinca\r\n1\t7: up\r\n\r\n");
  EXPECT_THAT(written(kit), AllOf(HasSubstr("resize_short: 512"), EndsWith("- \"tench, Tinca\"\n    - \"7: up\"\n")));
  EXPECT_THAT(messages, HasSubstr("warning: no model.yml"));
}

TEST_F(Kits, FollowsTheModelYmlOfAnOlderPaddleX) {
  lay(kClassifier);
  put("old/model.yml", replaced(kModelConfig, "RGB", "BGR"));
  EXPECT_THAT(refusal({"paddlex"}), HasSubstr("model.yml\":5: PaddleX 3 feeds a classifier with RGB"));
  put("old/model.yml", kModelConfig);
  EXPECT_THAT(written({"paddlex"}),
              AllOf(HasSubstr("{resize_short: 40, interpolation: BICUBIC}"), HasSubstr("CropImage: {size: [32, 32]}"),
                    HasSubstr("{mean: [1.0, 1.0, 1.0], std: [0.5, 0.5, 0.5]}"), EndsWith("- \"水\"\n    - \"7\"\n")));
}

TEST_F(Kits, SpellsOutPaddleDetectionsDefaults) {
  lay(kDetector);
  put("old/infer_cfg.yml", "\xEF\xBB\xBF" + replaced(kInferConfig, "\n", "\r\n"));
  EXPECT_THAT(written({"paddlex"}), EndsWith(R"(
draw_threshold: 0.25
Preprocess:
- {type: Resize, target_size: [8, 16], keep_ratio: true, interp: 1}
- {type: NormalizeImage, mean: [0.0, 0.0, 0.0], std: [1.0, 1.0, 1.0], is_scale: true}
- {type: Pad, size: [16, 16], fill_value: [114.0, 114.0, 114.0]}
- {type: Permute}
label_list:
- "cat"
- "no"
)"));
}

TEST_F(Kits, ReadsTheEscapesOfPyYaml) {
  lay(kDetector);
  put("old/infer_cfg.yml", replaced(kInferConfig, "[cat, 'no']", R"(["\_à\_\xE0\N\L\e\0", 'à\_'])"));
  EXPECT_THAT(written({"paddlex"}), EndsWith(R"(
- "\xa0à\xa0à\x85\u2028\x1b\x00"
- "à\\_"
)"));
}

TEST_F(Kits, RefusesADetectorThatPaddleXWouldFeedOtherwise) {
  lay(kDetector);
  EXPECT_THAT(refusal({"paddlex"}), HasSubstr("needs the infer_cfg.yml"));
  const auto refusalWith = [&](std::string_view from, std::string_view to) {
    put("old/infer_cfg.yml", replaced(kInferConfig, from, to));
    return refusal({"paddlex"});
  };
  EXPECT_THAT(refusalWith("Resize", "LetterBoxResize"), HasSubstr(":4: PaddleX 3 has no step \"LetterBoxResize\""));
  EXPECT_THAT(refusalWith("Permute", "Permute, to_bgr: true"), HasSubstr(":7: PaddleX 3 has nothing like \"to_bgr\""));
  EXPECT_THAT(refusalWith("[8, 16]", "[8, wide]"), HasSubstr("\"wide\", which is not a number"));
  EXPECT_THAT(refusalWith("cat, ", ""), HasSubstr("has 1 labels, but the model tells 2"));
}

TEST_F(Kits, ReplacesItsOwnYamlButNoOther) {
  lay(kRecognizer);
  written(withDictionary("a\nb\nc\n"));
  EXPECT_THAT(written(withDictionary("x\ny\nz\n")), AllOf(HasSubstr("\"x\""), Not(HasSubstr("\"a\""))));
  put("new/inference.yml", "mine: 1\n");
  EXPECT_THAT(said(run(withDictionary("a\nb\nc\n")).diagnostics), HasSubstr("would be lost"));
  EXPECT_EQ(readFile(folder / "new/inference.yml"), "mine: 1\n");
}

TEST_F(Kits, KeepsTheYamlThatCameWithTheModel) {
  lay(kRecognizer);
  put("old/inference.yml", "Global: {}\n");
  EXPECT_EQ(written({"paddleocr"}), "Global: {}\n");
}

TEST_F(Kits, RefusesRequestsThatMakeNoSense) {
  lay(kTextDetector);
  EXPECT_THAT(refusal({"paddleseg"}), HasSubstr("is not one of paddleocr, paddlex"));
  EXPECT_THAT(refusal({.role = "detector"}), HasSubstr("none is named"));
  EXPECT_THAT(refusal({.name = "paddleocr", .imageSize = "3x48x320"}), HasSubstr("HEIGHTxWIDTH"));
  EXPECT_THAT(refusal(withDictionary("a\n")), HasSubstr("a text-detector has no use for `Kit::dictionary`"));
  EXPECT_EQ(runPirbridge(folder.path(), {"convert", "old", "--labels", "keys.txt"}).exitCode, 2);
  EXPECT_EQ(runPirbridge(folder.path(), {"convert", "old", "--kit", "paddleocr", "-s", "new.json"}).exitCode, 2);
}

TEST_F(Kits, WorksInPlaceFromTheCommandAndFromC) {
  lay(kRecognizer);
  const std::string keys = put("keys.txt", "a\nb\nc\n");
  EXPECT_EQ(runPirbridge(folder.path(), {"convert", "old", "--kit", "paddleocr", "--dictionary", keys}).exitCode, 0);
  EXPECT_THAT(readFile(folder / "old/inference.yml"), EndsWith("\"c\"\n"));
  put("keys.txt", "a\nb\nd\n");
  const pirbridge_options options = {.kit = "paddleocr", .dictionary = keys.c_str()};
  pirbridge_free(pirbridge_convert((folder / "old").c_str(), nullptr, nullptr, &options));
  EXPECT_THAT(readFile(folder / "old/inference.yml"), EndsWith("\"d\"\n"));
}

TEST(KitYaml, KeepsTextTextAndFloatsFloats) {
  EXPECT_EQ(kits::yamlList({"\"\\", "\x7F\u0085\u2028\uFEFF", "a\n- b"}, 0), R"(
- "\"\\"
- "\x7f\x85\u2028\ufeff"
- "a\n- b")");
  EXPECT_EQ(kits::yamlFloats({1, 1e-5, 0.485}), "[1.0, 1.0e-05, 0.485]");
}

}  // namespace
}  // namespace pirbridge::test
