#include "translator/kits/roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "translator/kits/kit.h"

namespace pirbridge::kits {
namespace {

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

}  // namespace

Strings roleNames() {
  Strings names(kRoles.size());
  std::ranges::transform(kRoles, names.begin(), &Role::name);
  return names;
}

Config configOfRole(const Subject& subject, bool isOneOfMany) {
  const Kit& kit = subject.kit();
  const Role& role = roleOf(subject);
  if (!isOneOfMany) {
    refuseIf(!kit.dictionary.empty() && !role.hasDictionary, "a {} has no use for --dictionary", role.name);
    refuseIf(!kit.labels.empty() && !role.hasLabels, "a {} has no use for --labels", role.name);
  }
  Config config = role.config(subject);
  subject.note(fmt::format("inference.yml is for a {}; {} opens it", role.name, config.call));
  return config;
}

}  // namespace pirbridge::kits
