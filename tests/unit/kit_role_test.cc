// The evidence on which a role is taken, and the roles whose programs are adapted. tests/e2e/test_kits.py has their
// numbers.

#include <nlohmann/json.hpp>

#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// Ends in `logits`, of that many classes.
std::string logitsOf(int classes, std::string_view size = "8,8", std::string_view strides = "1, 1") {
  return fmt::format(R"(
input x: f32[?,3,{}]
param v: f32[3,3,1,1]
param w: f32[3,{}]
Output=map = conv2d(Input=x, Filter=v) strides=[{}]
Out=colour = reduce_mean(X=map) dim=[2, 3]
Out=logits = matmul_v2(X=colour, Y=w)
)",
                     size, classes, strides);
}

/// Ends in `scores`, of that many channels.
std::string scoresOf(int channels) {
  return fmt::format("input x: f32[?,3,?,?]\nparam w: f32[{},3,1,1]\nOutput=scores = conv2d(Input=x, Filter=w)\n",
                     channels);
}

constexpr const char* kSoftmax = "Out=y = softmax(X=logits)\nfetch y\n";

constexpr std::string_view kEarlySsd = R"(
input image: f32[?,3,8,8]
Out=boxes = reshape2(X=image) shape=[0, 48, 4]
Out=scores = reshape2(X=image) shape=[0, 4, 48]
Out=found = multiclass_nms(BBoxes=boxes, Scores=scores) score_threshold=0.1 nms_top_k=5 keep_top_k=5
param unused: f32[1]
fetch found
)";

constexpr std::string_view kTable = R"(
input x: f32[?,3,?,?]
param w: f32[1]
Out=boxes = reshape2(X=x) shape=[0, -1, 4]
Out=tags = reshape2(X=x) shape=[0, -1, 6]
fetch boxes tags
)";

constexpr std::string_view kBgrSegmenter = R"(version: 1.3.7
TransformsMode: BGR
_Attributes: {model_type: segmenter}
Transforms:
- Normalize: {}
)";

class KitRoles : public ::testing::Test {
 protected:
  void lay(std::string_view model) const { parseModel(model).save(folder / "old/model"); }

  std::string put(std::string_view name, std::string_view bytes) const {
    writeFile(folder / name, bytes);
    return folder / name;
  }

  /// What a conversion says, after "taken" or "refused".
  std::string outcome(const Kit& kit) const {
    const Conversion conversion = convert(folder / "old", {.output = folder / "new", .kit = kit});
    return (conversion.ok() ? "taken " : "refused ") + said(conversion.diagnostics);
  }

  TempFolder folder;
};

auto isTakenFor(const std::string& role) { return AllOf(StartsWith("taken"), HasSubstr("is for a " + role + ";")); }
auto isRefusedWith(const std::string& words) { return AllOf(StartsWith("refused"), HasSubstr(words)); }

TEST_F(KitRoles, ASuppressionRulesOutAClassifierEvenWhenItIsAskedFor) {
  lay(kEarlySsd);
  EXPECT_THAT(outcome({"paddlex"}), AllOf(isRefusedWith("so it is a detector"), Not(HasSubstr("Kit::role"))));
  EXPECT_THAT(outcome({"paddlex", "classifier"}), isRefusedWith("so it is a detector"));
  put("old/infer_cfg.yml", "arch: SSD\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("is a detector (arch: SSD), but paddlex cannot run"));
}

TEST_F(KitRoles, TheYamlOfAnotherKindRefusesOrWarns) {
  lay(logitsOf(5) + kSoftmax);
  EXPECT_THAT(outcome({"paddlex"}), isTakenFor("classifier"));
  put("old/infer_cfg.yml", "arch: StrongBaseline\n");
  EXPECT_THAT(outcome({"paddlex"}),
              AllOf(isRefusedWith("several attributes"), HasSubstr("`Kit::role=\"classifier\"`")));
  EXPECT_THAT(outcome({"paddlex", "classifier"}),
              AllOf(isTakenFor("classifier"), HasSubstr("warning: `Kit::role=\"classifier\"` may be wrong")));
}

TEST_F(KitRoles, AYamlThatIsNoKitsTellsNothing) {
  lay(logitsOf(5) + kSoftmax);
  put("old/deploy.yaml", "kind: Service\n");
  EXPECT_THAT(outcome({"paddlex"}), isTakenFor("classifier"));
  put("old/deploy.yaml", "kind: [Service\n");
  EXPECT_THAT(outcome({"paddlex"}), AllOf(isTakenFor("classifier"), HasSubstr("warning: deploy.yaml does not tell")));
}

TEST_F(KitRoles, BareScoresNeedLabelsOrImageNetsCount) {
  lay(logitsOf(1000) + "fetch logits\n");
  EXPECT_THAT(outcome({"paddlex"}), isTakenFor("classifier"));
  lay(logitsOf(3) + "fetch logits\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("give `Kit::role=\"classifier\"`"));
  EXPECT_THAT(outcome({.name = "paddlex", .labels = put("labels.txt", "a\nb\nc\n")}), isTakenFor("classifier"));
  lay(logitsOf(3) + "Out=y = softmax(X=logits)\nfetch y colour\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("it has several outputs"));
}

TEST_F(KitRoles, TwoOrFourClassesAreNoOrientation) {
  lay(logitsOf(4, "224,224") + kSoftmax);
  EXPECT_THAT(outcome({"paddleocr"}),
              AllOf(isRefusedWith("`Kit::role=\"page-orientation\"`"), HasSubstr("`Kit::role=\"classifier\"`")));
  lay(logitsOf(2, "?,?") + kSoftmax);
  EXPECT_THAT(outcome({"paddleocr"}), isRefusedWith("`Kit::role=\"line-orientation\"`"));
  for (const std::string& forLines : {logitsOf(2, "?,?", "2, 1"), logitsOf(2, "32,100")}) {
    lay(forLines + kSoftmax);
    EXPECT_THAT(outcome({"paddleocr"}), AllOf(isTakenFor("line-orientation"), Not(HasSubstr("warning"))));
    EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("`Kit::role=\"line-orientation\"`"));
  }
}

TEST_F(KitRoles, AMatteIsNoMapOfTextOrOfClasses) {
  lay(scoresOf(1) + "Out=alpha = sigmoid(X=scores)\nfetch alpha\n");
  EXPECT_THAT(outcome({"paddleocr"}), isRefusedWith("give `Kit::role=\"text-detector\"`"));
  EXPECT_THAT(outcome({"paddleocr", "text-detector"}),
              HasSubstr("warning: `Kit::role=\"text-detector\"` may be wrong"));
  put("old/deploy.yaml", "Deploy: {transforms: []}\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("two or more classes"));
}

TEST_F(KitRoles, ASegmenterWithoutYamlShowsItselfByItsLastOp) {
  lay(scoresOf(2) + "fetch scores\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("give `Kit::role=\"segmenter\"`"));
  lay(scoresOf(2) +
      "Out=pooled = reduce_mean(X=scores) dim=[2, 3] keep_dim=true\nOut=y = softmax(X=pooled)\nfetch y\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith("cannot run this model"));
  lay(scoresOf(2) + "Out=y = arg_max(X=scores) axis=1\nfetch y\n");
  EXPECT_THAT(outcome({.name = "paddlex", .imageSize = "4x6"}),
              AllOf(isTakenFor("segmenter"), HasSubstr("warning: no deploy.yaml")));
  EXPECT_THAT(readFile(folder / "new/inference.yml"), HasSubstr("target_size: [6, 4], keep_ratio: false"));
}

TEST_F(KitRoles, RefusesASegmentersStepThatTheKitLacks) {
  lay(scoresOf(2) + "fetch scores\n");
  put("old/deploy.yaml", "Deploy:\n  transforms:\n  - type: Normalize\n  - {type: Padding, target_size: [8, 8]}\n");
  EXPECT_THAT(outcome({"paddlex"}), isRefusedWith(":4: PaddleX 3 cannot do this \"Padding\" step"));
}

TEST_F(KitRoles, AnAdaptedProgramIsNotAdaptedAgain) {
  lay(scoresOf(2) + "fetch scores\n");
  put("old/model.yml", kBgrSegmenter);
  EXPECT_THAT(outcome({"paddlex"}), AllOf(HasSubstr("now takes RGB"), HasSubstr("now gives only that")));
  put("new/model.yml", kBgrSegmenter);
  const Conversion again = convert(folder / "new", {.output = folder / "newer", .kit = {"paddlex"}});
  EXPECT_THAT(said(again.diagnostics), AllOf(HasSubstr("is for a segmenter"), Not(HasSubstr("inference.json now"))));
  EXPECT_EQ(readFile(folder / "newer/inference.json"), readFile(folder / "new/inference.json"));
}

TEST_F(KitRoles, TheNameMapLeadsIntoTheAdaptedProgram) {
  lay(scoresOf(2) + "fetch scores\n");
  put("old/model.yml", kBgrSegmenter);
  ASSERT_TRUE(convert(folder / "old", {.output = folder / "new", .nameMap = folder / "map", .kit = {"paddlex"}}).ok());
  const auto place = nlohmann::json::parse(readFile(folder / "map"))["names"]["scores"];
  const auto program = nlohmann::json::parse(readFile(folder / "new/inference.json"))["program"];
  const auto& op = program["regions"][0]["blocks"][0]["ops"][place["op"].get<size_t>()];
  EXPECT_EQ(op["#"], "1.conv2d");
  EXPECT_EQ(op["O"][0]["%"], place["id"]);
}

TEST_F(KitRoles, ChecksATablesTagsAndKeepsTheSpaceOfAnAttribute) {
  lay(kTable);
  EXPECT_THAT(outcome({"paddleocr"}), isRefusedWith("give `Kit::role=\"table-recognizer\"`"));
  EXPECT_THAT(outcome({"paddleocr", "table-recognizer"}), isRefusedWith("this one needs 4"));
  const auto outcomeWith = [&](std::string_view tags) {
    return outcome({.name = "paddleocr", .dictionary = put("tags.txt", tags)});
  };
  EXPECT_THAT(outcomeWith("a\nb\nc\nd\n"), isRefusedWith("not a table's dictionary"));
  EXPECT_THAT(outcomeWith("tags\n<td>\n<td\n colspan=\"2\"\n>\n"), isRefusedWith("has 5 tags"));
  EXPECT_THAT(outcomeWith("<td> \r\n<td\r\n colspan=\"2\"\r\n>\r\n\r\n"), isTakenFor("table-recognizer"));
  EXPECT_THAT(readFile(folder / "new/inference.yml"), HasSubstr(R"("<td>"
  - "<td"
  - " colspan=\"2\"")"));
}

}  // namespace
}  // namespace pirbridge::test
