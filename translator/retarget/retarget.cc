#include "translator/retarget/retarget.h"

#include <unordered_map>
#include <utility>

#include "compat/table.h"
#include "translator/build/conform.h"
#include "translator/infermeta/dims.h"
#include "translator/pir/uses.h"
#include "translator/retarget/source_op.h"

namespace pirbridge {
namespace {

using compat::AttrKind;
using retargeting::Form;

/// The value that keeps an op as it was before the argument existed: what the table sets for legacy programs.
Attribute neutralValue(const compat::Table& table, const compat::PirOp& op, std::string_view argument) {
  for (const auto& entry : table.contents().legacyOps.elements) {
    for (const compat::Rule& rule : entry->rules) {
      const compat::ArgumentRule* found =
          rule.to && rule.to->name == op.name.view() ? rule.arguments.find(argument) : nullptr;
      if (found != nullptr && found->fixed) {
        return found->fixed.value();
      }
    }
  }
  return {};
}

class Retargeting {
 public:
  Retargeting(pir::Program& program, const compat::Table& table, std::optional<Release> target, pir::Report& report)
      : source_(program.release), builder_(program, table, target), report_(report), standIns_(program.valueCount()) {
    use(retargeting::formsForOlderReleases());
    use(retargeting::formsThatKeepMeaning());
  }

  void use(std::span<const Form> forms) {
    for (const Form& form : forms) {
      forms_[form.op] = form;
    }
  }

  void run(pir::Block& block) {
    for (pir::Op* op : std::exchange(block.ops, {})) {
      for (pir::Value*& operand : op->operands) {
        operand = operand != nullptr && standIns_[operand->id] != nullptr ? standIns_[operand->id] : operand;
      }
      for (pir::Block& region : op->regions) {
        run(region);
      }
      builder_.setBlock(block);
      report_.attempt(*op, [&] { convert(*op); });
      for (const std::string& warning : builder_.takeWarnings()) {
        report_.add(Diagnostic::Severity::Warning, *op, warning);
      }
    }
  }

 private:
  std::string_view targetName() const { return nameOf(builder_.program().release); }

  /// Gives whether ops were emitted in its place.
  bool rebuild(const retargeting::SourceOp& op, const Form& form) {
    Tensor result = form.rebuild == nullptr ? Tensor() : form.rebuild(op);
    if (result && op.op.signature->op->overwrites) {
      result = builder_.op("assign_out_", {{"x", result}, {"output", Tensor(builder_, op.op.operands.at(0))}});
    }
    if (result) {
      replace(op.op, {result});
    }
    return static_cast<bool>(result);
  }

  /// Paddle gives the dropout state of every RNN one name, and saves one record for it.
  bool isRepeatedParameter(const pir::Op& op) {
    if (op.name() != "builtin.parameter" || !op.results.at(0)->persistable) {
      return false;
    }
    const auto [first, isNew] = parameters_.emplace(op.attrs.at(0).asString(), op.results[0]);
    standIns_[op.results[0]->id] = isNew ? nullptr : first->second;
    return !isNew;
  }

  void convert(pir::Op& op) {
    const retargeting::SourceOp source = {builder_, op, source_, signs_};
    const auto found = forms_.find(source.name());
    const Form form = found == forms_.end() ? Form() : found->second;
    if (isRepeatedParameter(op) || rebuild(source, form)) {
      return;
    }
    const compat::Signature& signature = builder_.signature(op.name());
    if (signature.op->variadic) {
      op.signature = &signature;
      builder_.block().ops.push_back(&op);
      return;
    }
    if (!signature.op->portable) {
      builder_.singleRelease(fmt::format("the releases differ on the op {}", op.name()));
    }
    Call call(signature);
    carryOperands(op, call);
    carryAttributes(op, call);
    if (form.adjust != nullptr) {
      form.adjust(source, call);
    }
    refuseIf(signature.results.size() != op.results.size(), "it has other results in Paddle {}", targetName());
    const DType dtype = kernelDType(call);
    if (op.signature->runsOnCpu(dtype) && !runsOnCpu(builder_, *signature.op, dtype)) {
      const Results results = builder_.emit(std::move(call));
      Tensors tensors;
      for (size_t index = 0; index < op.results.size(); ++index) {
        tensors.push_back(results.at(index));
      }
      replace(op, tensors);
    } else {
      adopt(op, call);
    }
  }

  void carryOperands(const pir::Op& op, Call& call) {
    for (size_t index = 0; index < op.operands.size(); ++index) {
      const std::string_view name = op.signature->operands[index].name;
      if (op.operands[index] != nullptr) {
        refuseIf(!call.takes(name), "it has no operand {} in Paddle {}", name, targetName());
        call.set(name, Tensor(builder_, op.operands[index]));
      }
    }
    for (const compat::ValueSpec& spec : call.signature().operands) {
      refuseIf(!spec.optional && !call.get(spec.name), "Paddle {} needs its operand {}", targetName(),
               spec.name.view());
    }
  }

  void carryAttributes(const pir::Op& op, Call& call) {
    const compat::PirOp& facts = *op.signature->op;
    for (const compat::AttrSpec& spec : op.signature->attrs) {
      const Attribute& value = op.attr(spec.name);
      const compat::AttrSpec* other = call.signature().attrs.find(spec.name);
      if (other == nullptr) {
        // repeat_interleave's output_size only tells the kernel what it would count.
        refuseIf(spec.name != "output_size" && !value.sameAs(neutralValue(builder_.table(), facts, spec.name)),
                 "it has no attribute {} in Paddle {}", spec.name.view(), targetName());
      } else {
        // The size that a resize takes from its scale is kept by a form.
        const bool narrows = spec.name != "scale" && other->kind != spec.kind &&
                             (other->kind == AttrKind::F32 || other->kind == AttrKind::F32s);
        refuseIf(narrows && retargeting::suffersFromNarrowing(op, value),
                 "Paddle {} would round its {}, {}, to float32", targetName(), spec.name.view(), show(value));
        call.set(spec.name, value);
      }
    }
    for (const compat::AttrSpec& spec : call.signature().attrs) {
      const Attribute value =
          call.get(spec.name) ? call.get(spec.name).constant() : neutralValue(builder_.table(), facts, spec.name);
      refuseIf(value.isNone(), "Paddle {} needs its attribute {}", targetName(), spec.name.view());
      call.set(spec.name, conform(value, spec.kind));
    }
  }

  /// The op keeps its results, and so needs no infermeta function.
  void adopt(pir::Op& op, const Call& call) {
    op.signature = &call.signature();
    op.operands.clear();
    op.attrs.clear();
    for (const Argument& argument : call.arguments()) {
      if (op.operands.size() < op.signature->operands.size()) {
        op.operands.push_back(argument.isTensor() ? &argument.tensor().value() : nullptr);
      } else {
        op.attrs.push_back(argument.constant());
      }
    }
    builder_.block().ops.push_back(&op);
  }

  /// Results beyond those given are no longer computed.
  void replace(const pir::Op& op, const Tensors& results) {
    for (const pir::Value* old : op.results) {
      const Tensor result = old->index < results.size() ? results[old->index] : Tensor();
      if (result) {
        result.value().persistable = old->persistable;
        result.value().stopGradient = old->stopGradient;
        standIns_[old->id] = &result.value();
      } else {
        refuseIf(isRead(*old), "nothing in Paddle {} computes its result {}", targetName(), old->index);
      }
    }
  }

  bool isRead(const pir::Value& value) const { return read_[value.id]; }

  Release source_;
  Builder builder_;
  std::unordered_map<std::string_view, Form> forms_;
  std::unordered_map<std::string, pir::Value*> parameters_;
  retargeting::KnownSigns signs_;
  pir::Report& report_;
  /// By Value::id: what takes a value's place.
  std::vector<pir::Value*> standIns_;
  std::vector<bool> read_ = pir::readValues(builder_.program());
};

}  // namespace

void retarget(pir::Program& program, const compat::Table& table, std::optional<Release> target, pir::Report& report) {
  Retargeting(program, table, target, report).run(program.top);
}

void retargetForLegacy(pir::Program& program, const compat::Table& table, pir::Report& report) {
  Retargeting pass(program, table, table.oldestRelease(), report);
  pass.use(retargeting::formsForLegacy());
  pass.run(program.top);
}

}  // namespace pirbridge
