// Any op, computed in another dtype than the one that a runtime lacks.

#include <algorithm>
#include <climits>
#include <cmath>

#include "translator/decompositions/arithmetic/formulas.h"
#include "translator/passes/kernels.h"

namespace pirbridge::decompositions {
namespace {

using compat::Trait;

/// Applies `change` to a tensor, or to each tensor of a list with its position.
template <typename Change>
Tensor changedEach(Tensor value, const Change& change) {
  if (value.type().kind != Type::Kind::List) {
    return change(value, 0);
  }
  Tensors tensors = value.builder().separate(value);
  for (size_t index = 0; index < tensors.size(); ++index) {
    tensors[index] = change(tensors[index], index);
  }
  return value.builder().combine(tensors);
}

bool isDenseOrList(const pir::Value* value) {
  return value == nullptr || value->type.isNone() || value->type.kind == Type::Kind::Dense ||
         value->type.kind == Type::Kind::List;
}

bool mayChangeDType(const pir::Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  return !facts.variadic && !facts.overwrites && !facts.has(Trait::FixedDType) &&
         facts.name.view().find('.') == std::string_view::npos && std::ranges::all_of(op.operands, isDenseOrList) &&
         std::ranges::all_of(op.results, isDenseOrList);
}

/// The words in the brackets.
struct Substitution {
  explicit Substitution(const Decomposing& op) : to(op.dtypeArgument(1)), group(op.argument(0)) {}

  bool covers(DType dtype) const {
    if (group == "floats") {
      return isFloating(dtype) && dtype != to;
    }
    if (group == "small") {
      return dtype == DType::Bool || (isInteger(dtype) && byteSizeOf(dtype) < byteSizeOf(DType::I32));
    }
    return dtypeNamed(group) == dtype;
  }

  DType to;
  std::string_view group;
};

/// Whether it has converted an operand. Those that select elements keep their dtype.
bool convertOperands(Call& call, const Substitution& substitution) {
  bool hasConverted = false;
  const auto convert = [&](Tensor tensor, size_t) {
    const bool isCovered = substitution.covers(tensor.dtype());
    hasConverted = hasConverted || isCovered;
    return isCovered ? converted(tensor, substitution.to) : tensor;
  };
  for (const compat::ValueSpec& spec : call.signature().operands) {
    const Tensor operand = call.tensor(spec.name);
    if (operand && isData(spec) && !call.signature().op->has(Trait::Selects, spec.name)) {
      call.set(spec.name, changedEach(operand, convert));
    }
  }
  return hasConverted;
}

void replaceInOwnDTypes(Decomposing& op, Call call) {
  const Results other = op.builder().emit(std::move(call));
  other.op().release = op.source().release;
  Tensors results;
  for (const pir::Value* old : op.source().results) {
    const Type& type = old->type;
    const auto restore = [&](Tensor tensor, size_t index) {
      return cast(tensor, index < type.elements.size() ? type.elements[index].dtype : type.dtype);
    };
    const Tensor result = type.isNone() ? Tensor() : other.at(old->index);
    // The runtime may lack the cast of a result that nothing reads.
    const bool isWanted = result && (old->index == 0 || !op.isUnread({op.builder(), op.source().results[old->index]}));
    results.push_back(isWanted ? changedEach(result, restore) : result);
  }
  op.replace(results);
}

}  // namespace

/// The words are what is replaced, and the dtype that takes its place. The first is a dtype, `floats`, or `small` for
/// bools and the integers below int32.
void compute_in(Decomposing& op) {
  if (!mayChangeDType(op.source())) {
    return;
  }
  const Substitution substitution(op);
  Call call = op.builder().callLike(op.name(), op.source());
  bool hasChanged = convertOperands(call, substitution);
  if (op.source().signature->attrs.find("dtype") != nullptr && substitution.covers(op.attr("dtype").asDType())) {
    // A sum first casts its elements to its dtype, and a wider integer would not cut them alike.
    const bool cutsElements = op.name() == "sum" && !hasChanged && !isFloating(op.attr("dtype").asDType());
    if (!cutsElements) {
      call.set("dtype", substitution.to);
      hasChanged = true;
    }
  }
  if (hasChanged) {
    replaceInOwnDTypes(op, std::move(call));
  }
}

/// For `cast`: from what the operand was before it was widened, or not at all if it has the dtype.
void cast_from_source(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor result = converted(x, op.resultType().dtype);
  const pir::Op* maker = Decomposing::makerOf(result, "cast");
  if (&result.value() == &x.value() || maker == nullptr || maker->operand("x") != &x.value()) {
    op.replace(result.value().op == nullptr || maker == nullptr ? copy(result) : result);
  }
}

/// For a `cast` from a small integer dtype that another cast has just given. A runtime may merge the two, and so lose
/// the wrapping around.
void wrap_between_casts(Decomposing& op) {
  const pir::Op* narrowing = Decomposing::makerOf(op["x"], "cast");
  const Tensor wide = narrowing == nullptr ? Tensor() : op.operandOf(*narrowing, "x");
  const DType narrow = op["x"].dtype();
  if (wide && isInteger(wide.dtype()) && byteSizeOf(wide.dtype()) >= byteSizeOf(DType::I32)) {
    const double span = std::ldexp(1.0, byteSizeOf(narrow) * CHAR_BIT);
    const double lowest = narrow == DType::U8 ? 0 : -span / 2;
    const Tensor wrapped = binary("add", binary("remainder", binary("subtract", wide, lowest), span), lowest);
    op.replace(cast(wrapped, op.resultType().dtype));
  }
}

/// For `cast`. The word is a dtype that the value passes through, where that changes no result.
void cast_through(Decomposing& op) {
  const DType from = op["x"].dtype();
  const DType to = op.resultType().dtype;
  const DType middle = op.dtypeArgument(0);
  const bool keepsSource = holdsAllOf(middle, from);
  // Only 0 becomes 0 as a float, and an integer wraps around alike in two steps.
  const bool keepsTruth = to == DType::Bool && isInteger(from) && isFloating(middle);
  const bool keepsResult = to != DType::Bool && isInteger(to) == isInteger(middle) && holdsAllOf(middle, to);
  const bool narrowsFloats = middle == DType::F32 && (from == DType::F64 || to == DType::F64);
  if (middle != from && middle != to && (keepsSource || keepsTruth || keepsResult || narrowsFloats)) {
    op.replace(cast(cast(op["x"], middle), to));
  }
}

}  // namespace pirbridge::decompositions
