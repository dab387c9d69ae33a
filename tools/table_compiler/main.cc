// Compiles rule files into C++: the table as bytes, and the functions that it names.
//
// usage: pirbridge_table_compiler OUTPUT.cc RULE_FILE...

#include <fmt/core.h>

#include <cstdio>
#include <cstring>
#include <fstream>
#include <sstream>

#include "compat/refusal.h"
#include "compat/table.h"

namespace {

using pirbridge::compat::List;
using pirbridge::compat::Text;

std::string readFile(const char* path) {
  const std::ifstream file(path, std::ios::binary);
  pirbridge::refuseIf(!file, "cannot read {}", path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void writeFile(const std::string& path, const std::string& bytes) {
  std::ofstream file(path, std::ios::binary);
  pirbridge::refuseIf(!(file << bytes).flush(), "cannot write {}", path);
}

std::string functionList(const List<Text>& names, std::string_view space, std::string_view context,
                         std::string_view accessor) {
  std::string declarations;
  std::string pointers;
  for (const Text& name : names) {
    declarations += fmt::format("void {}({}&);\n", name.view(), context);
    pointers += fmt::format("{}::{},\n", space, name.view());
  }
  return fmt::format(
      "namespace {0} {{\n{1}}}\n"
      "std::span<void (*const)({2}&)> {3}() {{\n"
      "static constexpr std::array<void (*)({2}&), {4}> kFunctions = {{\n{5}}};\n"
      "return kFunctions;\n}}\n",
      space, declarations, context, accessor, names.size(), pointers);
}

/// Every compiler takes an array of numbers, while a string may be too long. Wide ones compile sooner than bytes.
std::string wordsOf(const std::string& bytes) {
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += sizeof(uint64_t)) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[at], sizeof word);
    text += word == 0 ? "0," : fmt::format("{:#x},", word);
    text += at % 256 == 0 ? "\n" : "";
  }
  return text;
}

std::string sourceOf(const std::string& bytes) {
  const auto& contents = *reinterpret_cast<const pirbridge::compat::Contents*>(bytes.data());
  return fmt::format(
      R"source(// Generated from yaml/ by the table compiler.
#include "compat/loader/layout.h"
#include "translator/builtin_table.h"
#include <new>
namespace pirbridge {{
alignas(8) constexpr uint64_t kTableWords[] = {{{}}};
{}{}{}{}compat::Table builtinTable() {{
return compat::Table(*std::launder(reinterpret_cast<const compat::Contents*>(kTableWords)));
}}
}}
)source",
      wordsOf(bytes), functionList(contents.infermetaNames, "infermeta", "Inference", "infermetaFunctions"),
      functionList(contents.rewriteNames, "rewrites", "Lowering", "rewriteFunctions"),
      functionList(contents.reverseNames, "reverse_rewrites", "Raising", "reverseFunctions"),
      functionList(contents.decompositionNames, "decompositions", "Decomposing", "decompositionFunctions"));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    pirbridge::refuseIf(argc < 3, "usage: pirbridge_table_compiler OUTPUT.cc RULE_FILE...");
    std::vector<pirbridge::compat::RuleFile> files;
    for (int i = 2; i < argc; ++i) {
      files.push_back({argv[i], readFile(argv[i])});
    }
    writeFile(argv[1], sourceOf(pirbridge::compat::Table::compile(files)));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
