// Compiles rule files into C++: the table as bytes, and the functions that it names.
//
// usage: pirbridge_table_compiler OUTPUT.cc RULE_FILE...

#include <fmt/core.h>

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

/// The assembler takes the bytes from their file, which is far quicker than compiling a literal. Their hash is in the
/// source for compiler caches, which see only that.
std::string sourceOf(const std::string& bytes, const std::string& bytesPath) {
  const auto& contents = *reinterpret_cast<const pirbridge::compat::Contents*>(bytes.data());
  return fmt::format(
      R"source(// Generated from yaml/ by the table compiler.
#include "compat/table.h"
#include "translator/builtin_table.h"
asm(R"(.pushsection .rodata
.balign 8
pirbridge_table: .incbin "{}" /* {} */
.popsection)");
extern "C" __attribute__((visibility("hidden"))) const pirbridge::compat::Contents pirbridge_table;
namespace pirbridge {{
{}{}{}{}compat::Table builtinTable() {{ return compat::Table(pirbridge_table); }}
}}
)source",
      bytesPath, std::hash<std::string>()(bytes),
      functionList(contents.infermetaNames, "infermeta", "Inference", "infermetaFunctions"),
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
    const std::string bytes = pirbridge::compat::Table::compile(files);
    const std::string bytesPath = std::string(argv[1]) + ".bin";
    writeFile(bytesPath, bytes);
    writeFile(argv[1], sourceOf(bytes, bytesPath));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
