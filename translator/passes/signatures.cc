#include <algorithm>

#include "compat/refusal.h"
#include "translator/passes/kernels.h"
#include "translator/passes/pass.h"
#include "translator/passes/respelling.h"

namespace pirbridge {
namespace {

class FittingSignatures : public Pass {
 public:
  using Pass::Pass;

 protected:
  /// Most ops need only the target's signature, and get it here.
  bool concerns(pir::Op& op) override {
    const compat::PirOp& facts = *op.signature->op;
    const compat::Signature* signature = facts.in(targets().first);
    if (!facts.portable || signature->spelling != op.signature->spelling || lacksKernel(op) ||
        std::ranges::count(op.operands, nullptr) > 0) {
      return true;
    }
    op.signature = signature;
    op.release = targets().first;
    return false;
  }

  bool rewrite(pir::Op& op) override {
    const compat::PirOp& facts = *op.signature->op;
    if (facts.pureTwin && (facts.in(targets().first) == nullptr || needsWidening(op))) {
      insert([&] { replace(op, emitWithPureTwin(op)); });
      return false;
    }
    const compat::Signature& signature = signatureFor(facts);
    if (lacksKernel(op) && !findKernel(op)) {
      return false;
    }
    respell(op, signature, targets().first);
    return true;
  }

 private:
  /// Computes what an in-place op does into new values, and copies those into its operands.
  Tensors emitWithPureTwin(const pir::Op& op) {
    const Results pure = builder().emit(builder().callLike(op.signature->op->pureName(), op));
    pure.op().release = op.release;
    Tensors results;
    for (const pir::Value* result : op.results) {
      results.push_back(pure.at(result->index));
    }
    for (const compat::InPlace& pair : op.signature->inPlace) {
      const Tensor overwritten(builder(), op.operands.at(pair.operand));
      if (Tensor& result = results.at(pair.result); result && overwritten) {
        result = builder().op("assign_out_", {{"x", result}, {"output", overwritten}});
      }
    }
    return results;
  }

  const compat::Signature& signatureFor(const compat::PirOp& facts) const {
    const compat::Signature* signature = facts.in(targets().first);
    if (signature == nullptr) {
      const std::string why = fmt::format("Paddle {} has no op {}", nameOf(targets().first), facts.name.view());
      targets().needOneRelease(why);
      throw Refusal(why);
    }
    if (!facts.portable) {
      targets().needOneRelease(fmt::format("the releases differ on the op {}", facts.name.view()));
    }
    return *signature;
  }

  /// An op from a file that its own release cannot run on a CPU is meant for another device.
  bool lacksKernel(const pir::Op& op) const {
    const DType dtype = kernelDType(op);
    return dtype != DType::Undefined && !runsOnCpu(targets(), *op.signature->op, dtype) &&
           (!op.release || op.signature->runsOnCpu(dtype));
  }

  bool needsWidening(const pir::Op& op) const {
    return lacksKernel(op) && widerKernel(targets(), *op.signature->op, kernelDType(op)) != DType::Undefined;
  }

  /// Gives whether the op stays.
  bool findKernel(pir::Op& op) {
    const compat::PirOp& facts = *op.signature->op;
    const DType dtype = kernelDType(op);
    if (const DType wider = widerKernel(targets(), facts, dtype); wider != DType::Undefined && !facts.overwrites) {
      insert([&] { replace(op, emitWidened(builder(), op, dtype, wider)); });
      return false;
    }
    if (dtype != DType::F16 && dtype != DType::BF16) {
      targets().needOneRelease(fmt::format("not every release runs {} on {}", op.name(), nameOf(dtype)));
      refuse("Paddle {} has no CPU kernel of {} for {}", nameOf(targets().first), op.name(), nameOf(dtype));
    }
    fitting().report.add(Diagnostic::Severity::Warning, op,
                         fmt::format("there is no CPU kernel for {}, so the model needs a GPU", nameOf(dtype)));
    return true;
  }
};

}  // namespace

void fitSignatures(Fitting& fitting) { FittingSignatures(fitting).run(); }

}  // namespace pirbridge
