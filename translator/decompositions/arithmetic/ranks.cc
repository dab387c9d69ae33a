// Any op without 0-D operands, and elementwise ops with fewer axes.

#include <algorithm>

#include "translator/decompositions/arithmetic/formulas.h"
#include "translator/passes/kernels.h"

namespace pirbridge::decompositions {
namespace {

/// The tensor operands of an elementwise op, and the op again with others in their places.
class ElementwiseOperands {
 public:
  explicit ElementwiseOperands(Decomposing& op) : op_(op) {
    if (!op.source().signature->op->has(compat::Trait::Elementwise)) {
      return;
    }
    for (const compat::ValueSpec& spec : op.source().signature->operands) {
      if (isData(spec)) {
        names_.push_back(spec.name.view());
        tensors.push_back(op[spec.name]);
      }
    }
  }

  Tensor emitWith(const Tensors& others) const {
    Call call = op_.builder().callLike(op_.name(), op_.source());
    for (size_t index = 0; index < names_.size(); ++index) {
      call.set(names_[index], others[index]);
    }
    const Results results = op_.builder().emit(std::move(call));
    results.op().release = op_.source().release;
    return results;
  }

  /// Empty if the op is not elementwise.
  Tensors tensors;

 private:
  Decomposing& op_;
  std::vector<std::string_view> names_;
};

/// x's dim at an axis of the result, which counts from the end.
int64_t dimFromEnd(Tensor x, int axis) { return x.rank() >= -axis ? x.dim(axis) : 1; }

/// One bit for each tensor that may be longer than 1 there. Negative if only the data tell which ones are.
int spreadAt(const Tensors& tensors, int axis) {
  unsigned bits = 0;
  bool hasUnknown = false;
  for (size_t index = 0; index < tensors.size(); ++index) {
    const int64_t dim = dimFromEnd(tensors[index], axis);
    bits |= dim == 1 ? 0U : 1U << index;
    hasUnknown = hasUnknown || !isKnown(dim);
  }
  return hasUnknown && (bits & (bits - 1)) != 0 ? -1 : static_cast<int>(bits);
}

/// Where the runs of axes begin along which the same tensors are broadcast, counted from the end, and then 0.
Ints startsOfRuns(const Tensors& tensors, int rank) {
  Ints starts = {-rank};
  int run = 0;
  for (int axis = -rank; axis < 0; ++axis) {
    const int spread = spreadAt(tensors, axis);
    if (spread != 0 && run != 0 && (spread != run || spread < 0)) {
      starts.push_back(axis);
    }
    run = spread == 0 ? run : spread;
  }
  starts.push_back(0);
  return starts;
}

Tensor withRunsMerged(Tensor x, const Ints& starts) {
  Extents merged;
  for (size_t run = 0; run + 1 < starts.size(); ++run) {
    const auto place = [&](size_t index) { return std::max(0, x.rank() + static_cast<int>(starts[index])); };
    merged.push_back(product(extentsOf(x, place(run), place(run + 1))));
  }
  return reshape(x, intList(merged));
}

/// Undoes the reshape by which the op before gave its result no dims.
Tensor asVector(Tensor scalar) {
  if (const pir::Op* reshaping = Decomposing::makerOf(scalar, "reshape")) {
    if (const Tensor source(scalar.builder(), reshaping->operand("x")); source.dims() == Ints{1}) {
      return source;
    }
  }
  if (const pir::Op* number = Decomposing::makerOf(scalar, "full")) {
    return scalar.builder().full({1}, number->attr("value"), scalar.dtype());
  }
  return reshape(scalar, Ints{1});
}

/// A result that may have gained an axis of size 1, without it.
Tensor inShapeOf(const Type& old, Tensor result) {
  if (!result || old.kind != Type::Kind::Dense || (result.rank() == old.rank() && mayEqual(result.dims(), old.dims))) {
    return result;
  }
  refuseIf(!allKnown(old.dims) || product(old.dims) != product(result.dims()), "its result depends on a rank");
  return reshape(result, old.dims);
}

}  // namespace

/// An operand without dims becomes one of shape [1].
void scalars_as_vectors(Decomposing& op) {
  const compat::Signature& signature = *op.source().signature;
  const bool isStructure = signature.op->variadic || op.name().find('.') != std::string_view::npos;
  if (isStructure || signature.op->ordered || signature.op->overwrites || op.takes("name") || op.name() == "reshape") {
    return;
  }
  Call call = op.builder().callLike(op.name(), op.source());
  bool hasChanged = false;
  for (const compat::ValueSpec& spec : signature.operands) {
    const Tensor operand = op[spec.name];
    if (operand && isData(spec) && operand.type().kind == Type::Kind::Dense && operand.rank() == 0) {
      call.set(spec.name, asVector(operand));
      hasChanged = true;
    }
  }
  if (!hasChanged) {
    return;
  }
  const Results wide = op.builder().emit(std::move(call));
  wide.op().release = op.source().release;
  Tensors results;
  for (const pir::Value* old : op.source().results) {
    results.push_back(inShapeOf(old->type, wide.at(old->index)));
  }
  op.replace(results);
}

/// Neighbouring axes of an elementwise op become one where the same operands are broadcast along them.
void merge_elementwise_axes(Decomposing& op) {
  const ElementwiseOperands operands(op);
  if (operands.tensors.empty() || product(op.resultType().dims) == 0) {
    return;
  }
  const int rank = op.resultType().rank();
  const Ints starts = startsOfRuns(operands.tensors, rank);
  if (std::ssize(starts) > rank) {
    return;
  }
  Tensors merged;
  for (const Tensor& tensor : operands.tensors) {
    merged.push_back(withRunsMerged(tensor, starts));
  }
  op.replace(reshape(operands.emitWith(merged), intList(commonExtents(operands.tensors))));
}

}  // namespace pirbridge::decompositions
