#include "translator/kits/roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "translator/kits/claim.h"
#include "translator/kits/graph.h"
#include "translator/kits/kit.h"

namespace pirbridge::kits {
namespace {

enum class Names : uint8_t { None, Dictionary, Labels };

struct Role {
  std::string_view name;
  /// The kit for which a model is taken to have this role without --role; empty for both.
  std::string_view kit;
  bool (*fits)(const Subject&);
  /// Null if to fit is evidence enough.
  std::string (*doubt)(const Subject&);
  Config (*config)(const Subject&);
  /// What `fits` asks for.
  std::string_view interface;
  Names names = Names::None;
};

constexpr std::array kRoles = {
    Role{"text-detector", "paddleocr", fitsTextDetector, doubtTextDetector, textDetector,
         "takes one colour image and gives a map f32[?,1,?,?], as DB does"},
    Role{"text-recognizer", "paddleocr", fitsTextRecognizer, doubtTextRecognizer, textRecognizer,
         "takes one colour image and gives CTC's scores f32[?,?,classes]", Names::Dictionary},
    Role{"line-orientation", "paddleocr", fitsLineOrientation, doubtLineOrientation, lineOrientation,
         "takes one colour image and gives f32[?,2]"},
    Role{"page-orientation", "paddleocr", fitsPageOrientation, doubtPageOrientation, pageOrientation,
         "takes one colour image and gives f32[?,4]"},
    Role{"classifier", "paddlex", fitsClassifier, doubtClassifier, classifier,
         "takes one colour image and gives f32[?,classes]", Names::Labels},
    Role{"detector", "", fitsDetector, nullptr, detector,
         "takes image, scale_factor and perhaps im_shape, and gives boxes f32[?,6] and their counts, as "
         "PaddleDetection 2 exports it with post-processing",
         Names::Labels},
    Role{"segmenter", "paddlex", fitsSegmenter, doubtSegmenter, segmenter,
         "takes one colour image and gives a map of integers, or f32[?,classes,?,?] for two or more classes"},
    Role{"keypoint-detector", "paddlex", fitsKeypointDetector, nullptr, keypointDetector,
         "takes one colour image and gives heat maps f32[?,joints,?,?] and the places of their peaks"},
    Role{"table-recognizer", "", fitsTableRecognizer, doubtTableRecognizer, tableRecognizer,
         "takes one colour image and gives boxes f32[?,?,4 or 8] and tags f32[?,?,classes]", Names::Dictionary},
};

/// Weighs the graph and the YAML beside it.
class Casting {
 public:
  explicit Casting(const Subject& subject)
      : subject_(subject), claim_(claimBeside(subject)), findsBoxes_(findsBoxes(subject.program())) {}

  const Role& given() const {
    const Role& role = named(subject_.kit().role);
    if (!role.fits(subject_)) {
      refuseAs(role, "");
    }
    if (!isPossible(role)) {
      refuseAsDetector();
    }
    if (const std::string doubt = doubtOf(role); !doubt.empty()) {
      subject_.warn(fmt::format("--role {} may be wrong, and the kit's results with it: {}", role.name, doubt));
    }
    return role;
  }

  const Role& evident() const {
    Strings offers;
    for (const Role& role : kRoles) {
      if (!isPossible(role)) {
        continue;
      }
      const std::string doubt = doubtOf(role);
      if (doubt.empty() && isOfKit(role)) {
        return role;
      }
      offers.push_back(fmt::format("--role {}{}", role.name, doubt.empty() || claim_ ? "" : " (but " + doubt + ")"));
    }
    if (claim_ && (claim_->role.empty() || !isPossible(named(claim_->role)))) {
      refuseAsClaimed(offers);
    }
    refuseIf(!offers.empty(), "the model takes {}, which does not tell what it is for in {}; if it is one, give {}",
             subject_.interface(), subject_.kit().name, fmt::join(offers, " or "));
    if (findsBoxes_) {
      refuseAsDetector();
    }
    refuseAsUnknown();
  }

 private:
  static const Role& named(std::string_view name) { return *std::ranges::find(kRoles, name, &Role::name); }
  static std::string expectation(const Role& role) { return fmt::format("a {} {}", role.name, role.interface); }

  bool isOfKit(const Role& role) const { return role.kit.empty() || role.kit == subject_.kit().name; }
  bool isPossible(const Role& role) const { return role.fits(subject_) && (!findsBoxes_ || role.name == "detector"); }

  std::string doubtOf(const Role& role) const {
    if (claim_) {
      return claim_->role == role.name ? "" : claim_->sentence;
    }
    return role.doubt == nullptr ? "" : role.doubt(subject_);
  }

  std::string cannotRun() const {
    return fmt::format("{} cannot run this model, which takes {}", subject_.kit().name, subject_.interface());
  }

  [[noreturn]] void refuseAs(const Role& role, std::string_view evidence) const {
    refuse("{}{}: {}", evidence, cannotRun(), expectation(role));
  }

  [[noreturn]] void refuseAsDetector() const {
    const Role& detector = named("detector");
    refuseIf(detector.fits(subject_), "the model decodes or suppresses boxes, so its role is detector");
    refuseAs(detector, "the model decodes or suppresses boxes, so it is a detector, but ");
  }

  [[noreturn]] void refuseAsClaimed(const Strings& offers) const {
    const std::string why = claim_->role.empty()
                                ? fmt::format("for which pirbridge has no role in {}", subject_.kit().name)
                                : fmt::format("but {}: {}", cannotRun(), expectation(named(claim_->role)));
    refuseIf(offers.empty(), "{}, {}", claim_->sentence, why);
    refuse("{}, {}; if that file is another model's, give {}", claim_->sentence, why, fmt::join(offers, " or "));
  }

  [[noreturn]] void refuseAsUnknown() const {
    Strings expected;
    for (const Role& role : kRoles) {
      if (isOfKit(role)) {
        expected.push_back(expectation(role));
      }
    }
    refuse("{}: {}", cannotRun(), fmt::join(expected, "; "));
  }

  const Subject& subject_;
  std::optional<Claim> claim_;
  bool findsBoxes_;
};

/// Both kits turn oneDNN on.
std::string withoutOneDnn(std::string call) {
  constexpr std::string_view kFolder = "FOLDER";
  const char* option =
      call.starts_with("paddleocr") ? ", enable_mkldnn=False" : R"(, engine_config={"run_mode": "paddle"})";
  return call.insert(call.find(kFolder) + kFolder.size(), option);
}

}  // namespace

Strings roleNames() {
  Strings names(kRoles.size());
  std::ranges::transform(kRoles, names.begin(), &Role::name);
  return names;
}

Config configOfRole(const Subject& subject, bool isOneOfMany) {
  const Kit& kit = subject.kit();
  const Casting casting(subject);
  const Role& role = kit.role.empty() ? casting.evident() : casting.given();
  if (!isOneOfMany) {
    refuseIf(!kit.dictionary.empty() && role.names != Names::Dictionary, "a {} has no use for --dictionary", role.name);
    refuseIf(!kit.labels.empty() && role.names != Names::Labels, "a {} has no use for --labels", role.name);
  }
  Config config = role.config(subject);
  if (subject.isWarnedOfOneDnn()) {
    config.call = withoutOneDnn(std::move(config.call));
  }
  subject.note(fmt::format("inference.yml is for a {}; {} opens it", role.name, config.call));
  return config;
}

}  // namespace pirbridge::kits
