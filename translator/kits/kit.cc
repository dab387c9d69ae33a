#include "translator/kits/kit.h"

#include <fmt/format.h>

#include <algorithm>

#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/paths.h"
#include "translator/kits/roles.h"
#include "translator/output/seal.h"

namespace pirbridge::kits {
namespace {

constexpr std::string_view kMark = "# Written by pirbridge";
/// Files with this first line have no seal.
constexpr std::string_view kFirstMark = "# Written by pirbridge, which replaces this file when it runs again.\n";
constexpr uint64_t kLargestKitConfig = uint64_t{16} << 20U;

/// Whether there is a file, and it came from an export or from the user.
bool isForeign(const std::string& path) {
  // An editor may have put a byte order mark first.
  return files::isFile(path) && files::Source::open(path).head(kMark.size() + 3).find(kMark) == std::string::npos;
}

Config wholeConfig(const Subject& subject, bool isOneOfMany) {
  const Kit& kit = subject.kit();
  const std::string own = subject.beside(kFileName);
  if (isForeign(own) && kit.role.empty() && kit.dictionary.empty() && kit.labels.empty() && kit.imageSize.empty()) {
    subject.note("the model has an inference.yml of its own, which is kept as it is");
    return {files::readFile(own, kLargestKitConfig), ""};
  }
  Config config = configOfRole(subject, isOneOfMany);
  config.yaml = output::sealedYaml(
      fmt::format("# Once you edit this file, only --force replaces it.\n# {}\n{}", config.call, config.yaml));
  return config;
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

Setup setupFor(const Kit& kit, pir::Program& program, const compat::Table& table, const std::string& folder,
               bool isOneOfMany, std::vector<Diagnostic>& diagnostics) {
  Config config = wholeConfig(Subject(kit, program, folder, diagnostics), isOneOfMany);
  adapt(config.adaptation, program, table);
  return {std::move(config.yaml), std::move(config.call)};
}

bool isAsWritten(const std::string& path) {
  const std::string yaml = files::isFile(path) ? files::Source::open(path).head(kLargestKitConfig) : "";
  return output::isSealedYaml(yaml) || yaml.starts_with(kFirstMark);
}

}  // namespace pirbridge::kits
