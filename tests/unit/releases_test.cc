// Releases and destinations are data. These tests add an imaginary Paddle 3.4, and no C++ for it.

#include <algorithm>

#include "compat/table.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kNextRelease = "version: 1\nreleases: [{name: 3.4, format: 5}]\n";

/// Its ops changed their meaning in 3.1, 3.2 and 3.3.
constexpr const char* kChangedOps = R"(
input x: f32[?,1,10,10]
input grid: f32[?,2,2,2]
Out=whole = round(X=x)
Out=same = equal(X=x, Y=whole)
Output=sampled = grid_sampler(X=x, Grid=grid) mode=nearest
Out=small = bicubic_interp_v2(X=x) scale=[0.7, 0.7] interp_method=bicubic
fetch same sampled small
)";

class ImaginaryRelease : public testing::Test {
 protected:
  Result translateFor(const std::string& target, const std::string& program, const std::string& moreRules = "") {
    writeFile(folder_ / "next.yaml", kNextRelease + moreRules);
    return translate(program, {.target = target, .ruleFiles = {folder_ / "next.yaml"}});
  }

  /// The ops of a translation, without its header and seal.
  static std::string opsOf(const Result& result) {
    EXPECT_TRUE(result.ok()) << said(result.diagnostics);
    const size_t start = result.program.find("\"regions\"");
    return result.program.substr(start, result.program.rfind(']') - start);
  }

  std::string changedOps_ = parseModel(kChangedOps).programBytes();

 private:
  TempFolder folder_;
};

TEST_F(ImaginaryRelease, InheritsTheRepairsOfEarlierReleases) {
  const Result next = translateFor("3.4", changedOps_);
  EXPECT_EQ(next.target, "3.4");
  EXPECT_THAT(next.program, HasSubstr("\"version\":5"));
  EXPECT_EQ(opsOf(next), opsOf(translate(changedOps_, {.target = "3.3"})));
  EXPECT_THAT(opsOf(next), Not(HasSubstr("1.round")));
  EXPECT_THAT(opsOf(translateFor("3.0", changedOps_)), HasSubstr("1.round"));
}

TEST_F(ImaginaryRelease, ItsFilesAreReadWithTheMeaningsOfTheReleaseBeforeIt) {
  const std::string rounding = parseModel("input x: f32[3]\nOut=y = round(X=x)\nfetch y\n").programBytes();
  std::string program = translate(rounding, {.target = "3.0"}).program;
  program.replace(program.find("\"version\":1"), 11, "\"version\":5");
  EXPECT_THAT(opsOf(translateFor("3.1", program)), HasSubstr("1.round"));
  EXPECT_THAT(opsOf(translateFor("3.0", program)), AllOf(Not(HasSubstr("1.round")), HasSubstr("1.floor")));
  EXPECT_THAT(said(translate(program).diagnostics), HasSubstr("PIR format 5 is not supported"));
}

TEST_F(ImaginaryRelease, ARowChangesAnOpFromThatReleaseOn) {
  const std::string change = "changes: [{since: 3.4, ops: lgamma, old: unary_op(gammaln)}]\n";
  const std::string program = parseModel("input x: f32[3]\nOut=y = lgamma(X=x)\nfetch y\n").programBytes();
  EXPECT_THAT(opsOf(translateFor("3.3", program, change)), HasSubstr("1.lgamma"));
  EXPECT_THAT(opsOf(translateFor("3.4", program, change)), HasSubstr("1.gammaln"));
  EXPECT_THAT(opsOf(translateFor("", program, change)), HasSubstr("1.gammaln"));
}

TEST_F(ImaginaryRelease, ARowAppliesToTheOpsOfOtherDecompositionsToo) {
  const std::string change = "changes: [{since: 3.4, ops: floor, one_release: floor has changed}]\n";
  const Result result = translateFor("", changedOps_, change);
  EXPECT_EQ(result.target, "3.4");
  EXPECT_THAT(said(result.diagnostics), HasSubstr("this is for Paddle 3.4 only, because floor has changed"));
}

TEST(Releases, OneMoreRowInTheProjectsFileGivesAReleaseAllOpsOfTheLast) {
  std::vector<compat::RuleFile> files;
  for (const std::string& path : filesBelow(sourcePath("yaml"))) {
    files.push_back({path, readFile(path)});
  }
  const auto listing = std::ranges::find(files, sourcePath("yaml/releases.yaml"), &compat::RuleFile::name);
  ASSERT_NE(listing, files.end());
  const size_t afterLast = listing->text.find('\n', listing->text.rfind("- {name: ")) + 1;
  listing->text.insert(afterLast, "  - {name: 9.9}\n");

  const std::string bytes = compat::Table::compile(files);
  const compat::Table table(*reinterpret_cast<const compat::Contents*>(bytes.data()));
  const Release next = table.newestRelease();
  const Release last = table.releases().at(next.position() - 1);
  EXPECT_EQ(nameOf(next), "9.9");
  EXPECT_EQ(next->format, last->format);
  for (const auto& op : table.contents().pirOps.elements) {
    ASSERT_EQ(op->in(next) == nullptr, op->in(last) == nullptr) << op->name.view();
    if (op->in(next) != nullptr) {
      EXPECT_EQ(op->in(next)->spelling, op->in(last)->spelling) << op->name.view();
      EXPECT_EQ(op->in(next)->cpuDTypes, op->in(last)->cpuDTypes) << op->name.view();
    }
  }
}

std::string errorOfRules(const std::string& sections) {
  const TempFolder folder;
  writeFile(folder / "my.yaml", "version: 1\n" + sections);
  const std::string program = parseModel("input x: f32[3]\nOut=y = relu(X=x)\nfetch y\n").programBytes();
  return said(translate(program, {.ruleFiles = {folder / "my.yaml"}}).diagnostics);
}

TEST(Releases, AWrongRowIsRefusedWithItsLine) {
  EXPECT_THAT(errorOfRules("releases: [{name: 3.3}]"), HasSubstr("my.yaml:2: the release 3.3 is listed already"));
  EXPECT_THAT(errorOfRules("releases: [{format: 5}]"), HasSubstr("my.yaml:2: a release needs a `name`"));
  EXPECT_THAT(errorOfRules("releases: [{name: 3.4, format: 1}]"), HasSubstr("this one's format is older"));
  EXPECT_THAT(errorOfRules("changes: [{since: 3.9, ops: relu}]"), HasSubstr("there is no release \"3.9\""));
  EXPECT_THAT(errorOfRules("changes: [{ops: relu}]"), HasSubstr("a change needs `since` and `ops`"));
  EXPECT_THAT(errorOfRules("changes: [{since: 3.1, ops: relu, old: mend}]"), HasSubstr("no decomposition \"mend\""));
  EXPECT_THAT(errorOfRules("destinations: {tv: {}}"), HasSubstr("my.yaml:2: there is no destination \"tv\""));
  EXPECT_THAT(errorOfRules("destinations: {onnx: {cures: [{ops: relu}]}}"), HasSubstr("`use` or `warn`"));
  EXPECT_THAT(errorOfRules("destinations: {onnx: {cures: [{ops: relu, when: late, use: widen}]}}"),
              HasSubstr("`when` is may_be_empty or over_six_dims, not \"late\""));
  EXPECT_THAT(errorOfRules("traits: {selects: [relu:index]}"), HasSubstr("relu has no operand, attribute or result"));
}

TEST(Destinations, ARuleFileAddsACureToOneDestination) {
  EXPECT_THAT(errorOfRules("destinations: {predictor: {cures: [{ops: relu, warn: mind the gap}]}}"),
              HasSubstr("mind the gap"));
  EXPECT_EQ(errorOfRules("destinations: {onnx: {cures: [{ops: relu, warn: mind the gap}]}}"), "");
}

}  // namespace
}  // namespace pirbridge::test
