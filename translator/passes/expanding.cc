// Writes the ops that a runtime does not run from those that it does, and refuses what is left.

#include <utility>

#include "translator/passes/legality.h"
#include "translator/passes/rows.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

/// Of expansions within expansions.
constexpr int kDeepestExpansion = 10;
/// The search for one op of the source ends when this many values were made in vain.
constexpr size_t kMostWastedValues = 100'000;

/// Sets a variable until the end of the scope, which a refusal may bring.
template <typename T>
class Setting {
 public:
  Setting(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;
  ~Setting() { variable_ = before_; }

 private:
  T& variable_;
  T before_;
};

class Expanding : public ApplyingRows {
 public:
  using ApplyingRows::ApplyingRows;

 protected:
  bool concerns(pir::Op& /*op*/) override { return true; }

  bool rewrite(pir::Op& op) override {
    if (depth_ == 0) {
      wasted_ = 0;
    }
    return ApplyingRows::rewrite(op) && (facts().readers.isUnused(op) || legalize(op));
  }

 private:
  /// Gives whether the op stays. One of the source stays even if it is not listed, since its readers may yet go.
  bool legalize(pir::Op& op) {
    const Listing listing = listedForm(*fitting().runtime, builder(), op, targets(), facts());
    if (listing.isSure()) {
      return true;
    }
    const bool mayStay = listing.form != nullptr && !avoidsWarnings_;
    const Setting avoiding(avoidsWarnings_, avoidsWarnings_ || listing.form != nullptr);
    std::string obstacle;
    if (const std::optional<bool> stays = expand(op, obstacle)) {
      return *stays;
    }
    if (depth_ == 0) {
      fitting().obstacles[&op] = obstacle;
    } else if (!mayStay) {
      throw Refusal(obstacle.empty() ? listing.obstacle : obstacle);
    }
    return true;
  }

  /// Gives whether the op stays, if an expansion succeeds. One whose own ops are all listed is preferred.
  std::optional<bool> expand(pir::Op& op, std::string& obstacle) {
    for (const bool isDirect : {true, false}) {
      if (isDirect_ || depth_ == kDeepestExpansion) {
        break;
      }
      const Setting direct(isDirect_, isDirect);
      // The op itself in another dtype is best, but ops that stand in for it may not need that dtype.
      for (const bool isGeneral : {isDirect, !isDirect}) {
        std::string ofGeneral;
        const std::optional<bool> stays = isGeneral
                                              ? tryEach(fitting().table.contents().generalExpansions, op, ofGeneral)
                                              : tryEach(op.signature->op->expansions, op, obstacle);
        if (stays) {
          return stays;
        }
      }
    }
    return {};
  }

  std::optional<bool> tryEach(const compat::List<compat::Expansion>& expansions, pir::Op& op, std::string& obstacle) {
    const Setting deeper(depth_, depth_ + 1);
    for (const compat::Expansion& expansion : expansions) {
      if (wasted_ > kMostWastedValues) {
        break;
      }
      const size_t wastedIfRefused = wasted_ - fitting().program.valueCount();
      try {
        bool stays = true;
        const auto apply = [&] {
          const Decomposed outcome = decompose(op, expansion.decomposition, expansion.row, Again::ForOtherOps);
          stays = outcome.stays && (!outcome.hasChanged || legalize(op));
          return outcome.hasChanged;
        };
        if (tryOut(op, apply)) {
          return stays;
        }
      } catch (const Refusal& refusal) {
        obstacle = refusal.what();
        wasted_ = wastedIfRefused + fitting().program.valueCount();
      }
    }
    return {};
  }

  int depth_ = 0;
  size_t wasted_ = 0;
  /// The ops that are emitted may not be expanded.
  bool isDirect_ = false;
  /// The op that is being expanded could stay with a warning, so another warning gains nothing.
  bool avoidsWarnings_ = false;
};

class RefusingUnlisted : public Pass {
 public:
  explicit RefusingUnlisted(Fitting& fitting) : Pass(fitting) { trackValues(); }

 protected:
  bool concerns(pir::Op& /*op*/) override { return true; }

  bool rewrite(pir::Op& op) override {
    const Listing listing = listedForm(*fitting().runtime, builder(), op, targets(), facts());
    if (listing.form == nullptr) {
      const std::string& further = fitting().obstacles[&op];
      const bool saysMore = !further.empty() && further != listing.obstacle;
      fitting().report.add(Diagnostic::Severity::Error, op,
                           saysMore
                               ? fmt::format("{}, and other ops cannot take its place: {}", listing.obstacle, further)
                               : listing.obstacle);
      return true;
    }
    if (!listing.isSure()) {
      warn(op, std::string(listing.form->warning.view()));
    }
    if (fitting().observer != nullptr) {
      fitting().observer->kept(op, *listing.form);
    }
    return true;
  }
};

}  // namespace

void expandUnlisted(Fitting& fitting) { Expanding(fitting).run(); }

void refuseUnlisted(Fitting& fitting) { RefusingUnlisted(fitting).run(); }

}  // namespace pirbridge
