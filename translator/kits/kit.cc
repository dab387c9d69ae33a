#include "translator/kits/kit.h"

#include <fmt/format.h>

#include <algorithm>

#include "compat/refusal.h"
#include "translator/files/paths.h"
#include "translator/kits/roles.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::kits {
namespace {

constexpr std::string_view kFileName = "inference.yml";
constexpr std::string_view kMark = "# Written by pirbridge";
constexpr uint64_t kLargestKitConfig = uint64_t{16} << 20U;

/// Whether there is a file, and it came from an export or from the user.
bool isForeign(const std::string& path) {
  // An editor may have put a byte order mark first.
  return files::isFile(path) && files::Source::open(path).head(kMark.size() + 3).find(kMark) == std::string::npos;
}

std::string yamlFor(const Subject& subject, bool isOneOfMany) {
  const Kit& kit = subject.kit();
  const std::string own = subject.beside(kFileName);
  if (isForeign(own) && kit.role.empty() && kit.dictionary.empty() && kit.labels.empty() && kit.imageSize.empty()) {
    subject.note("the model has an inference.yml of its own, which is kept as it is");
    return files::readFile(own, kLargestKitConfig);
  }
  const Config config = configOfRole(subject, isOneOfMany);
  return fmt::format("{}, which replaces this file when it runs again.\n# {}\n{}", kMark, config.call, config.yaml);
}

void requireOneOf(std::string_view what, const std::string& given, const Strings& names) {
  refuseIf(!given.empty() && std::ranges::find(names, given) == names.end(), "the {} {} is not one of {}", what,
           pirbridge::quoted(given), fmt::join(names, ", "));
}

}  // namespace

Strings kitNames() { return {"paddleocr", "paddlex"}; }

void checkRequest(const Kit& kit, Format to) {
  requireOneOf("kit", kit.name, kitNames());
  requireOneOf("role", kit.role, roleNames());
  const bool hasSize = parseImageSize(kit.imageSize).has_value();
  refuseIf(kit.name.empty() && (hasSize || !kit.role.empty() || !kit.dictionary.empty() || !kit.labels.empty()),
           "a role, a dictionary, labels and an image size are for a kit, and none is named");
  refuseIf(!kit.name.empty() && to == Format::Legacy, "a kit's folder holds PIR, not the legacy format");
}

void stageConfig(const Kit& kit, const Result& translation, const compat::Table& table, const std::string& from,
                 const std::string& to, files::Output& output, std::vector<Diagnostic>& diagnostics) {
  refuseIf(!translation.hasWeights(), "{} opens no model without its weights; --weights names them", kit.name);
  const pir::Program program = pir::readJson(translation.program, table);
  std::string yaml = yamlFor(Subject(kit, program, from, diagnostics), false);
  const std::string path = files::join(to, kFileName);
  refuseIf(isForeign(path) && files::readFile(path, kLargestKitConfig) != yaml,
           "{} was not written by pirbridge and would be lost; remove it, or give -o another folder",
           pirbridge::quoted(path));
  output.write(path, std::move(yaml));
}

}  // namespace pirbridge::kits
