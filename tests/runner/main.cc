// Runs tests/golden and tests/infermeta, one test a case. docs/testing.md describes the files and the flags.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdio>
#include <functional>

#include "tests/runner/coverage.h"
#include "tests/runner/golden.h"
#include "tests/runner/rejected.h"

namespace pirbridge::test {
namespace {

class Check : public testing::Test {
 public:
  explicit Check(std::function<void()> body) : body_(std::move(body)) {}

  void TestBody() override {
    try {
      body_();
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what();
    }
  }

 private:
  std::function<void()> body_;
};

void add(const std::string& suite, const std::string& name, const std::string& file, int line,
         const std::function<void()>& body) {
  testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, file.c_str(), line,
                        [body]() -> testing::Test* { return new Check(body); });
}

using Action = std::function<void(CaseFile&, Case&)>;

/// A test's name holds its family and no title, so that a family's filter selects no other file.
void addCases(const std::string& kind, std::vector<CaseFile>& files, const Action& action) {
  for (CaseFile& file : files) {
    for (Case& each : file.cases) {
      add(fmt::format("{}/{}", kind, file.family), fmt::format("L{}", each.line), file.path, each.line,
          [&file, &each, action] {
            const testing::ScopedTrace trace(file.path.c_str(), each.line, each.title);
            action(file, each);
          });
    }
  }
}

Action comparing(const std::function<std::string(const CaseFile&, const Case&)>& run, bool update) {
  return [run, update](CaseFile& file, Case& each) {
    const std::string actual = run(file, each);
    if (!update || actual == each.expected) {
      EXPECT_EQ(each.expected, actual) << "--update accepts the difference";
      return;
    }
    if (actual.starts_with("-- exit") && !actual.starts_with("-- exit 0")) {
      fmt::print("{}:{}: recorded as refused: {}\n{}", file.path, each.line, each.title, actual);
    }
    each.expected = actual;
    file.changed = true;
  };
}

void expectNone(const Strings& missing, std::string_view what) {
  std::string text;
  for (const std::string& line : missing) {
    text += "\n  " + line;
  }
  EXPECT_TRUE(missing.empty()) << missing.size() << " " << what << ":" << text;
}

int run(const Strings& arguments) {
  const bool update = arguments == Strings{"--update"};
  const bool exporting = arguments.size() == 2 && arguments[0] == "--export";
  const bool keeping = arguments.size() == 2 && arguments[0] == "--keep";
  if (!arguments.empty() && !update && !exporting && !keeping) {
    fmt::print(stderr,
               "usage: golden_tests [--gtest_filter='*FAMILY*'] [--update | --export FOLDER | --keep FOLDER]\n");
    return 2;
  }
  std::vector<CaseFile> goldens = readGoldenFiles();
  std::vector<CaseFile> rejections = readRejectedFiles();
  const auto folderOf = [&](const CaseFile& file, const Case& each) {
    return fmt::format("{}/{}-{:05}", arguments[1], file.family, each.line);
  };
  if (exporting) {
    addCases("Golden", goldens,
             [&](const CaseFile& file, const Case& each) { exportGolden(file, each, folderOf(file, each)); });
    return RUN_ALL_TESTS();
  }
  const auto runAndKeep = [&](const CaseFile& file, const Case& each) {
    return runGolden(file, each, keeping ? folderOf(file, each) : "");
  };
  addCases("Golden", goldens, comparing(runAndKeep, update));
  addCases("Rejected", rejections, comparing(runRejected, update));
  add("COVERAGE", "OPS", __FILE__, __LINE__, [&] { expectNone(opsWithoutCase(goldens), "ops have no golden case"); });
  add("COVERAGE", "NUMBERS", __FILE__, __LINE__,
      [&] { expectNone(opsWronglyListedAsUnverified(goldens), "changes are needed in yaml/unverified.yaml"); });
  add("COVERAGE", "REVERSE", __FILE__, __LINE__,
      [&] { expectNone(reverseRewritesWithoutCase(goldens), "reverse rewrites have no golden case"); });
  add("COVERAGE", "CHANGES", __FILE__, __LINE__,
      [&] { expectNone(changesWithoutCase(goldens), "changes between releases have no golden case"); });
  add("COVERAGE", "DESTINATIONS", __FILE__, __LINE__,
      [&] { expectNone(curesWithoutCase(goldens), "rows of destinations have no golden case"); });
  add("COVERAGE", "INFERMETA", __FILE__, __LINE__,
      [&] { expectNone(functionsWithoutCase(rejections), "infermeta functions have no rejected input"); });
  const int status = RUN_ALL_TESTS();
  for (const auto* files : {&goldens, &rejections}) {
    for (const CaseFile& file : *files) {
      if (file.changed) {
        file.save();
        fmt::print("updated {}\n", file.path);
      }
    }
  }
  return status;
}

}  // namespace
}  // namespace pirbridge::test

int main(int argc, char** argv) {
  GTEST_FLAG_SET(brief, true);
  testing::InitGoogleTest(&argc, argv);
  try {
    return pirbridge::test::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
  }
}
