// Compiles rule files into C++: the table as bytes, and the functions that it names.
//
// usage: pirbridge_table_compiler OUTPUT.cc RULE_FILE...

#include <fmt/core.h>

#include <cctype>
#include <cstdio>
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

/// A string literal, which compiles far faster than a list of numbers.
std::string literalOf(const std::string& bytes) {
  constexpr size_t kBytesPerLine = 1024;
  std::string text = "\"";
  for (size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if (std::isalpha(byte) != 0) {
      text += bytes[i];
    } else {
      text += byte == 0 ? "\\0" : fmt::format("\\{:o}", byte);
    }
    text += (i + 1) % kBytesPerLine == 0 ? "\"\n\"" : "";
  }
  return text + "\"";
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

std::string sourceOf(const std::string& bytes) {
  const auto& contents = *reinterpret_cast<const pirbridge::compat::Contents*>(bytes.data());
  return fmt::format(
      "// Generated from yaml/ by the table compiler.\n"
      "#include \"compat/table.h\"\n#include \"translator/builtin_table.h\"\n"
      "namespace pirbridge {{\n{}{}{}"
      "alignas(8) static const char kTable[] = {};\n"
      "compat::Table builtinTable() {{ return compat::Table(*reinterpret_cast<const compat::Contents*>(kTable)); }}\n"
      "}}\n",
      functionList(contents.infermetaNames, "infermeta", "Inference", "infermetaFunctions"),
      functionList(contents.rewriteNames, "rewrites", "Lowering", "rewriteFunctions"),
      functionList(contents.reverseNames, "reverse_rewrites", "Raising", "reverseFunctions"), literalOf(bytes));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    pirbridge::refuseIf(argc < 3, "usage: pirbridge_table_compiler OUTPUT.cc RULE_FILE...");
    std::vector<pirbridge::compat::RuleFile> files;
    for (int i = 2; i < argc; ++i) {
      files.push_back({argv[i], readFile(argv[i])});
    }
    const std::string source = sourceOf(pirbridge::compat::Table::compile(files));
    std::ofstream output(argv[1], std::ios::binary);
    pirbridge::refuseIf(!(output << source).flush(), "cannot write {}", argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
