#include "translator/kits/kit.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "translator/files/paths.h"
#include "translator/kits/roles.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::kits {
namespace {

constexpr std::string_view kFileName = "inference.yml";
constexpr std::string_view kMark = "# Written by pirbridge";
constexpr uint64_t kLargestKitConfig = uint64_t{16} << 20U;

struct Role {
  std::string_view name;
  /// The kit for which a model that fits is taken to have this role; empty for both.
  std::string_view kit;
  bool (*fits)(const Subject&);
  Config (*config)(const Subject&);
  /// What `fits` asks for.
  std::string_view interface;
  bool hasDictionary = false;
  bool hasLabels = false;
};

constexpr std::array kRoles = {
    Role{"text-detector", "paddleocr", fitsTextDetector, textDetector,
         "takes one colour image and gives one map f32[?,1,?,?], as DB does"},
    Role{"text-recognizer", "paddleocr", fitsTextRecognizer, textRecognizer,
         "takes one colour image and gives CTC's scores f32[?,?,classes]", true},
    Role{"line-orientation", "paddleocr", fitsLineOrientation, lineOrientation,
         "takes one colour image and gives f32[?,2]"},
    Role{"page-orientation", "paddleocr", fitsPageOrientation, pageOrientation,
         "takes one colour image and gives f32[?,4]"},
    Role{"classifier", "paddlex", fitsClassifier, classifier, "takes one colour image and gives f32[?,classes]", false,
         true},
    Role{"detector", "", fitsDetector, detector,
         "takes image, scale_factor and perhaps im_shape, and gives boxes f32[?,6] and their counts, as "
         "PaddleDetection 2 exports it with post-processing",
         false, true},
};

bool belongsTo(const Role& role, const Kit& kit) { return role.kit.empty() || role.kit == kit.name; }

const Role& roleOf(const Subject& subject) {
  const Kit& kit = subject.kit();
  Strings fitting;
  Strings expected;
  for (const Role& role : kRoles) {
    const bool isCandidate = kit.role.empty() ? belongsTo(role, kit) : role.name == kit.role;
    if (isCandidate && role.fits(subject)) {
      return role;
    }
    if (isCandidate) {
      expected.push_back(fmt::format("a {} {}", role.name, role.interface));
    } else if (kit.role.empty() && role.fits(subject)) {
      fitting.emplace_back(role.name);
    }
  }
  refuseIf(!fitting.empty(), "the model takes {}, which does not tell what it is for; if it is one, give --role {}",
           subject.interface(), fmt::join(fitting, " or "));
  refuse("{} cannot run this model, which takes {}: {}", kit.name, subject.interface(), fmt::join(expected, "; "));
}

/// Whether there is a file, and it came from an export or from the user.
bool isForeign(const std::string& path) {
  // An editor may have put a byte order mark first.
  return files::isFile(path) && files::Source::open(path).head(kMark.size() + 3).find(kMark) == std::string::npos;
}

std::string yamlFor(const Subject& subject) {
  const Kit& kit = subject.kit();
  const std::string own = subject.beside(kFileName);
  if (isForeign(own) && kit.role.empty() && kit.dictionary.empty() && kit.labels.empty() && kit.imageSize.empty()) {
    subject.note("the model has an inference.yml of its own, which is kept as it is");
    return files::readFile(own, kLargestKitConfig);
  }
  const Role& role = roleOf(subject);
  refuseIf(!kit.dictionary.empty() && !role.hasDictionary, "a {} has no use for --dictionary", role.name);
  refuseIf(!kit.labels.empty() && !role.hasLabels, "a {} has no use for --labels", role.name);
  const Config config = role.config(subject);
  subject.note(fmt::format("inference.yml is for a {}; {} opens it", role.name, config.call));
  return fmt::format("{}, which replaces this file when it runs again.\n# {}\n{}", kMark, config.call, config.yaml);
}

void requireOneOf(std::string_view what, const std::string& given, const Strings& names) {
  refuseIf(!given.empty() && std::ranges::find(names, given) == names.end(), "the {} {} is not one of {}", what,
           pirbridge::quoted(given), fmt::join(names, ", "));
}

}  // namespace

Strings kitNames() { return {"paddleocr", "paddlex"}; }

Strings roleNames() {
  Strings names(kRoles.size());
  std::ranges::transform(kRoles, names.begin(), &Role::name);
  return names;
}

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
  std::string yaml = yamlFor(Subject(kit, program, from, diagnostics));
  const std::string path = files::join(to, kFileName);
  refuseIf(isForeign(path) && files::readFile(path, kLargestKitConfig) != yaml,
           "{} was not written by pirbridge and would be lost; remove it, or give -o another folder",
           pirbridge::quoted(path));
  output.write(path, std::move(yaml));
}

}  // namespace pirbridge::kits
