#include <string>
#include <unordered_map>

#include "translator/passes/pass.h"

namespace pirbridge {
namespace {

/// Paddle gives the dropout state of every RNN one name. It saves one record for it or, if it is not persistable, none.
class MatchingParameters : public Pass {
 public:
  using Pass::Pass;

 protected:
  bool concerns(pir::Op& op) override { return op.signature->op.get() == parameter_; }

  bool rewrite(pir::Op& op) override {
    pir::Value& value = *op.results.at(0);
    if (!value.persistable) {
      // Paddle 3.0 would look for it in the weights.
      insert([&] { replace(op, {builder().full(value.type.dims, 0, value.type.dtype)}); });
      return false;
    }
    const auto [first, isNew] = saved_.try_emplace(op.attrs.at(0).asString(), &value);
    if (!isNew) {
      insert([&, earlier = first->second] { replace(op, {Tensor(builder(), earlier)}); });
    }
    return isNew;
  }

 private:
  const compat::PirOp* parameter_ = builder().table().pirOp("builtin.parameter");
  std::unordered_map<std::string_view, pir::Value*> saved_;
};

}  // namespace

void matchParametersToRecords(Fitting& fitting) { MatchingParameters(fitting).run(); }

}  // namespace pirbridge
