// The manual quotes the source word for word. A quote begins with a comment that holds only its file's path.

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "tests/support/command.h"

namespace pirbridge::test {
namespace {

struct Snippet {
  /// Empty for an example that is no quote.
  std::string source;
  Strings lines;
};

Strings linesOfFile(const std::string& path) {
  Strings lines;
  std::istringstream text(readFile(path));
  for (std::string line; std::getline(text, line);) {
    lines.push_back(line);
  }
  return lines;
}

size_t indentOf(const std::string& line) { return std::min(line.find_first_not_of(' '), line.size()); }

std::string sourceNamedBy(const std::string& line) {
  const std::string text = line.substr(indentOf(line));
  const std::string path = text.substr(text.find(' ') + 1);
  const bool isComment = text.starts_with("# ") || text.starts_with("// ");
  return isComment && path.find('/') != std::string::npos && path.find(' ') == std::string::npos ? path : "";
}

/// The YAML and C++ of a page. Empty lines are left out, and a quote ends where the next one begins.
std::vector<Snippet> snippetsOf(const std::string& page) {
  std::vector<Snippet> snippets;
  bool isInside = false;
  for (const std::string& line : linesOfFile(page)) {
    const std::string text = line.substr(indentOf(line));
    if (text.starts_with("```")) {
      isInside = text == "```yaml" || text == "```cpp";
      snippets.emplace_back();
    } else if (isInside && !sourceNamedBy(line).empty()) {
      snippets.push_back({sourceNamedBy(line)});
    } else if (isInside && !text.empty()) {
      snippets.back().lines.push_back(line);
    }
  }
  std::erase_if(snippets, [](const Snippet& snippet) { return snippet.lines.empty(); });
  return snippets;
}

/// Whether the lines stand in the file, at any depth, and no deeper line follows them that the quote leaves out.
bool isWholeQuote(const Strings& quote, Strings file) {
  std::erase(file, "");
  const size_t quoteDepth = indentOf(quote.front());
  for (size_t first = 0; first + quote.size() <= file.size(); ++first) {
    const size_t depth = indentOf(file[first]);
    const size_t end = first + quote.size();
    const auto isSame = [&](const std::string& quoted, const std::string& line) {
      return indentOf(quoted) >= quoteDepth && std::string(depth, ' ') + quoted.substr(quoteDepth) == line;
    };
    if (std::equal(quote.begin(), quote.end(), file.begin() + first, isSame) &&
        (end == file.size() || indentOf(file[end]) <= depth)) {
      return true;
    }
  }
  return false;
}

TEST(Manual, AQuoteMustBeExactAndWhole) {
  const Strings file = {"ops:", "  - op: a", "    to: b", "", "  - op: c"};
  EXPECT_TRUE(isWholeQuote({"- op: a", "  to: b"}, file));
  EXPECT_FALSE(isWholeQuote({"- op: a", "  to: c"}, file));
  EXPECT_FALSE(isWholeQuote({"- op: a"}, file));
}

TEST(Manual, EveryQuoteIsInItsSource) {
  size_t quotes = 0;
  for (const std::string& page : filesIn(sourcePath("docs"), ".md")) {
    for (const Snippet& snippet : snippetsOf(page)) {
      if (!snippet.source.empty()) {
        ++quotes;
        EXPECT_TRUE(isWholeQuote(snippet.lines, linesOfFile(sourcePath(snippet.source))))
            << page << " differs from " << snippet.source << " in the quote that begins\n"
            << snippet.lines.front();
      }
    }
  }
  EXPECT_GT(quotes, 0);
}

TEST(Manual, TheArchitectureShowsOnlyRealCode) {
  for (const Snippet& snippet : snippetsOf(sourcePath("docs/architecture.md"))) {
    EXPECT_NE(snippet.source, "") << "begin this with a comment that names its file:\n" << snippet.lines.front();
  }
}

}  // namespace
}  // namespace pirbridge::test
