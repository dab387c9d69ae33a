#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "tests/unit/model_files.h"
#include "translator/files/paths.h"
#include "translator/platform/names.h"
#include "translator/platform/windows/system.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Windows = ModelFiles;

std::string withBackslashes(std::string path) {
  std::ranges::replace(path, '/', '\\');
  return path;
}

/// A model that adds two parameters of these names.
TextModel sumOf(const std::string& first, const std::string& second) {
  return parseModel(fmt::format(
      "param {0}: f32[2]\nparam {1}: f32[2]\nOut=y = elementwise_add(X={0}, Y={1}) axis=-1\nfetch y\n", first, second));
}

TEST_F(Windows, TakesBackslashesAndTheLongForm) {
  model.save(folder / "in/net");
  for (const std::string start : {"", R"(\\?\)"}) {
    const std::string name = start.empty() ? "plain" : "long";
    const Conversion conversion =
        convert(start + withBackslashes(folder / "in"), {start + withBackslashes(folder / name + "/")});
    EXPECT_THAT(conversion.programs, ElementsAre(folder / name + "/net.json")) << said(conversion.diagnostics);
    EXPECT_EQ(readFile(folder / name + "/net.pdiparams"), weights);
  }
}

TEST_F(Windows, NamesADriveThatIsNotThere) {
  model.save(folder / "m");
  ASSERT_FALSE(files::isFolder("B:/"));
  EXPECT_THAT(said(convert(folder / "m", {R"(B:\out\m)"}).diagnostics), HasSubstr("cannot make the folder \"B:/\""));
}

TEST_F(Windows, FindsAPrefixInAnotherCase) {
  model.save(folder / "net");
  EXPECT_EQ(convertedWeights("NET"), weights);
}

TEST_F(Windows, KnowsAnInputInAnotherCase) {
  model.save(folder / "in/net");
  const Conversion conversion =
      convert(folder / "in", {folder / "out/m", folder / "IN/NET.PDMODEL"}, {}, {.force = true});
  EXPECT_THAT(said(conversion.diagnostics), HasSubstr("would change the input file"));
  EXPECT_EQ(readFile(folder / "in/net.pdmodel"), program);
}

TEST_F(Windows, RefusesTwoOutputsThatDifferOnlyInCase) {
  model.save(folder / "m");
  EXPECT_THAT(said(convert(folder / "m", {folder / "out/m", folder / "out/M.JSON"}).diagnostics),
              HasSubstr("two outputs would both be"));
}

TEST_F(Windows, RefusesOneFileForTwoVariables) {
  const TextModel twins = sumOf("W", "w");
  put("m/__model__", twins.programBytes());
  put("m/w", twins.parameters.at(1).record());
  EXPECT_THAT(refusal("m"), HasSubstr("are one file here, but hold two variables"));
}

TEST_F(Windows, AVariableNamesNoDeviceAndNoOtherFile) {
  for (const char* name : {"nul", "con.w_0", "a."}) {
    const TextModel odd = sumOf("a", name);
    put("m/__model__", odd.programBytes());
    put("m/a", odd.parameters.at(0).record());
    EXPECT_THAT(refusal("m"), AllOf(HasSubstr("no file can have this name"), HasSubstr(name)));
  }
}

TEST(WindowsNames, MoveOnlyWhatIsForbidden) {
  EXPECT_EQ(platform::storedName("模型 1/./conv.w_0@GRAD"), "模型 1/./conv.w_0@GRAD");
  EXPECT_EQ(platform::storedName(R"(C:\x)"), "C\uF03A\uF05Cx");
  EXPECT_EQ(platform::storedName("COM1.w/a|b /console"), "\uF043OM1.w/a\uF07Cb\uF020/console");
  EXPECT_EQ(platform::storedName("\xC4\xA3\xD0"), "\uF0C4\uF0A3\uF0D0");
}

TEST_F(Windows, ReplacesNoFileWhileAnotherIsOpenOrReadOnly) {
  model.save(folder / "m");
  put("out/m.json", "earlier program");
  put("out/m.pdiparams", "earlier weights");
  const auto expectRefusal = [&] {
    EXPECT_THAT(said(convert(folder / "m", {folder / "out/m"}).diagnostics),
                AllOf(HasSubstr("cannot replace"), HasSubstr("m.json")));
    EXPECT_THAT(files::filesIn(folder / "out"), ElementsAre("m.json", "m.pdiparams"));
    EXPECT_EQ(readFile(folder / "out/m.pdiparams"), "earlier weights");
  };
  {
    const platform::Handle viewer = platform::Handle::toRead(folder / "out/m.json");
    expectRefusal();
  }
  const std::filesystem::path path = platform::systemPathOf(folder / "out/m.json");
  SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_READONLY);
  expectRefusal();
  SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  EXPECT_EQ(convertedWeights("m"), weights);
}

TEST_F(Windows, StreamsWeightsUnchangedIntoAPipeInTextMode) {
  const std::string lineFeeds = weights.substr(0, weights.size() - 2) + "\n\n";
  std::array<int, 2> ends = {};
  ASSERT_EQ(_pipe(ends.data(), 4096, _O_BINARY), 0);
  _setmode(ends[1], _O_TEXT);
  EXPECT_EQ(said(writeWeights(translateWithWeights(program, lineFeeds), ends[1], lineFeeds)), "");
  _close(ends[1]);
  std::string received(4096, '\0');
  received.resize(_read(ends[0], received.data(), 4096));
  _close(ends[0]);
  EXPECT_EQ(received, lineFeeds);
}

}  // namespace
}  // namespace pirbridge::test
