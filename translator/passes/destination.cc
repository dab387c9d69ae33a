#include <algorithm>

#include "compat/refusal.h"
#include "translator/passes/pass.h"

namespace pirbridge {
namespace {

using Destinations = std::vector<const compat::Destination*>;

void addWithIncluded(const compat::Table& table, std::string_view name, Destinations& all) {
  const compat::Destination* destination = table.destination(name);
  refuseIf(destination == nullptr, "there is no destination {}", quoted(name));
  if (std::ranges::count(all, destination) == 0) {
    all.push_back(destination);
    for (const compat::Text& included : destination->includes) {
      addWithIncluded(table, included, all);
    }
  }
}

class Curing : public Pass {
 public:
  Curing(Fitting& fitting, const Destinations& destinations) : Pass(fitting), destinations_(destinations) {}

 protected:
  bool concerns(pir::Op& op) override {
    return std::ranges::any_of(op.signature->op->cures, [&](const compat::Cure& cure) { return isNeeded(cure, op); });
  }

  bool rewrite(pir::Op& op) override {
    for (const compat::Cure& cure : op.signature->op->cures) {
      if (!isNeeded(cure, op)) {
        continue;
      }
      if (!decompose(op, cure.decomposition, cure.row)) {
        return false;
      }
      if (!cure.warning.empty()) {
        fitting().report.add(Diagnostic::Severity::Warning, op, std::string(cure.warning.view()));
      }
    }
    return true;
  }

 private:
  bool isNeeded(const compat::Cure& cure, const pir::Op& op) const {
    const pir::Value* first = op.operands.empty() ? nullptr : op.operands.front();
    const auto isItsOwn = [&](const compat::Destination* each) { return each->name == cure.destination.view(); };
    return std::ranges::any_of(destinations_, isItsOwn) && (!cure.since || Release(*cure.since) <= targets().last) &&
           (cure.dtype == DType::Undefined || (first != nullptr && first->type.dtype == cure.dtype));
  }

  const Destinations& destinations_;
};

}  // namespace

void fitToDestination(Fitting& fitting, std::string_view name) {
  Destinations destinations;
  addWithIncluded(fitting.table, name, destinations);
  if (!std::ranges::all_of(destinations, &compat::Destination::knowsLod)) {
    dropUnreadLod(fitting);
  }
  Curing(fitting, destinations).run();
}

}  // namespace pirbridge
