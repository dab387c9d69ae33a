#pragma once

#include "translator/passes/pass.h"

namespace pirbridge {

/// Applies the changes between releases, and then the cures of a destination. One walk serves both kinds of row, so
/// that each sees the ops that the other emits.
class ApplyingRows : public Pass {
 public:
  explicit ApplyingRows(Fitting& fitting) : Pass(fitting) { trackValues(); }

 protected:
  bool concerns(pir::Op& op) override;
  bool rewrite(pir::Op& op) override;

 private:
  // Each gives whether the op stays.
  bool apply(const compat::Change& change, pir::Op& op);
  bool apply(const compat::Cure& cure, pir::Op& op);

  /// Whether one of the targets lies on the other side of the change than the op's meaning does.
  bool isCrossed(const compat::Change& change, const pir::Op& op) const;
  bool isNeeded(const compat::Cure& cure, const pir::Op& op) const;
  bool holds(compat::Cure::When when, const pir::Op& op) const;
  /// One empty tensor in a list does no harm.
  bool isEmptyData(const pir::Value& value) const;
};

}  // namespace pirbridge
