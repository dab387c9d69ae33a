#include "translator/api/wording.h"

#include <sstream>

#include "pirbridge/c_api.h"
#include "pirbridge/translator.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using api::Naming;
using api::withOptionNames;
using ::testing::HasSubstr;

using Wording = ModelFiles;

bool hasFlag(const std::string& text) {
  const std::string padded = " " + text + " ";
  for (size_t at = padded.find('-'); at != std::string::npos; at = padded.find('-', at + 1)) {
    const bool isLong = padded[at + 1] == '-' && std::islower(static_cast<unsigned char>(padded[at + 2])) != 0;
    const bool isShort = padded[at - 1] == ' ' && padded[at + 1] == 'o' && std::isalpha(padded[at + 2]) == 0;
    if (isLong || isShort) {
      return true;
    }
  }
  return false;
}

/// The string literals in a line of C++.
Strings literalsIn(const std::string& line) {
  Strings literals;
  bool isInside = false;
  for (size_t at = 0; at < line.size() && (isInside || line.compare(at, 2, "//") != 0); ++at) {
    if (line[at] == '"' && (isInside || at == 0 || line[at - 1] != '\'')) {
      isInside = !isInside;
      literals.resize(literals.size() + (isInside ? 1 : 0));
    } else if (isInside) {
      literals.back() += line[line[at] == '\\' ? ++at : at];
    }
  }
  return literals;
}

/// Whatever a source file or rule file could put in a message.
Strings textsIn(const std::string& path) {
  Strings texts;
  std::istringstream lines(readFile(path));
  for (std::string line; std::getline(lines, line);) {
    if (path.ends_with(".yaml")) {
      std::ranges::replace(line, '"', ' ');
      texts.push_back(line.substr(0, line.find("# ")));
    } else {
      std::ranges::move(literalsIn(line), std::back_inserter(texts));
    }
  }
  return texts;
}

TEST_F(Wording, NoMessageInTheLibraryKeepsAFlag) {
  size_t flagged = 0;
  for (const char* top : {"compat", "translator", "yaml"}) {
    for (const std::string& path : filesBelow(sourcePath(top))) {
      for (const std::string& text : textsIn(path)) {
        // The page of ops says which command generates it.
        if (hasFlag(text) && text.find("<!-- Generated") == std::string::npos) {
          ++flagged;
          EXPECT_FALSE(hasFlag(withOptionNames(text, Naming::Names)))
              << path << " has a flag that is no option in api/request.cc: " << text;
        }
      }
    }
  }
  EXPECT_GT(flagged, 50);
}

TEST_F(Wording, EachCallerReadsItsOwnNameForAnOption) {
  put("empty/notes.txt", "");
  const std::string empty = folder / "empty";
  EXPECT_THAT(runPirbridge(folder.path(), {"convert", "empty"}).err, HasSubstr("; --recursive looks into"));
  EXPECT_THAT(said(convert(empty).diagnostics), HasSubstr("; `Manner::recursive` looks into"));
  for (const std::vector<Diagnostic>& diagnostics :
       {Translator().convert(empty).diagnostics, Translator().translateModel(empty).diagnostics,
        Translator().inspect(empty).diagnostics, Translator().check(empty).diagnostics}) {
    EXPECT_THAT(said(diagnostics), HasSubstr("; `recursive` looks into"));
  }
  const pirbridge_result* result = pirbridge_convert(empty.c_str(), nullptr, nullptr, nullptr);
  ASSERT_EQ(result->diagnostic_count, 1);
  EXPECT_THAT(result->diagnostics[0].text, HasSubstr("; `PIRBRIDGE_RECURSIVE` looks into"));
  pirbridge_free(result);
}

TEST_F(Wording, TheFlagsThatAMessageNamesLeaveOutTheUsersText) {
  const std::vector<api::Mention> named = {{"--role", "classifier"}, {"--labels", ""}};
  EXPECT_EQ(api::flagsNamedIn(R"(give --role classifier, not "a --kit" or re--force; --labels)"), named);
}

TEST_F(Wording, AFlagTakesItsValueWithIt) {
  EXPECT_EQ(withOptionNames("convert it with --target 3.0", Naming::Names), "convert it with `target=\"3.0\"`");
  EXPECT_EQ(withOptionNames("--target chooses another", Naming::CppFields), "`Options::target` chooses another");
  EXPECT_EQ(withOptionNames("not with --to legacy", Naming::CFields), "not with `to_legacy`");
  EXPECT_EQ(withOptionNames("--inference --fetch NAME cuts one out", Naming::Names),
            "`inference` plus `fetch` cuts one out");
  EXPECT_EQ(withOptionNames("with -o, or give --force.", Naming::Names), "with `output`, or give `force`.");
}

TEST_F(Wording, TheUsersOwnTextStays) {
  for (const char* message : {R"(cannot read "a --force b")", R"(cannot read "a\" --force b")", "--rules.yaml:3: why",
                              "my--weights/a.yaml:3: why", "--forced", "an op -other"}) {
    EXPECT_EQ(withOptionNames(message, Naming::Names), message);
  }
}

TEST_F(Wording, TheDescriptionOfAnOpNamesOptionsToo) {
  EXPECT_THAT(Translator().describeOps("load").text, HasSubstr("with `weights`"));
  EXPECT_THAT(runPirbridge(folder.path(), {"ops", "load"}).out, HasSubstr("with --weights"));
}

}  // namespace
}  // namespace pirbridge::test
