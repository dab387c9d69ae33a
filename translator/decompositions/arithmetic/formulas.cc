#include "translator/decompositions/arithmetic/formulas.h"

#include <algorithm>
#include <cmath>

namespace pirbridge::decompositions {
namespace {

/// A formula in float16 would round at each of its steps.
bool isPreciseFloat(DType dtype) { return dtype == DType::F32 || dtype == DType::F64; }

/// Either is 1, or they are equal.
Extent broadcastExtent(const Extent& a, const Extent& b) {
  if (a.isStatic()) {
    return a.value() == 1 ? b : a;
  }
  return b.isStatic() ? broadcastExtent(b, a) : ifEqual(a, 1, b, a);
}

}  // namespace

Tensor floatsIn(const Decomposing& op, std::string_view operand) {
  const Tensor x = op[operand];
  refuseIf(!isPreciseFloat(x.dtype()), "its {} holds {}, not float32 or float64", operand, nameOf(x.dtype()));
  return x;
}

Tensor integersIn(const Decomposing& op, std::string_view operand) {
  const Tensor x = op[operand];
  refuseIf(!isInteger(x.dtype()), "its {} holds {}, not integers", operand, nameOf(x.dtype()));
  return x;
}

Tensor realArgument(const Decomposing& op) {
  const DType dtype = op.resultType().dtype;
  refuseIf(!isPreciseFloat(dtype) || isComplex(op["x"].dtype()), "it is not computed in float32 or float64");
  return cast(op["x"], dtype);
}

std::optional<double> constantIn(Tensor scalar) {
  if (const pir::Op* number = Decomposing::makerOf(scalar, "full")) {
    return number->attr("value").asFloat();
  }
  const Attribute known = Argument(scalar).folded();
  return known.size() == 1 ? std::optional(known.asFloats().front()) : std::nullopt;
}

Tensor scalarFrom(Tensor scalar, Tensor like) {
  if (const std::optional<double> number = constantIn(scalar)) {
    return scalarLike(like, isInteger(like.dtype()) ? std::trunc(*number) : *number);
  }
  const Tensor value = converted(scalar, like.dtype());
  return value.rank() == 0 ? value : reshape(value, Ints());
}

bool holdsAllOf(DType wide, DType narrow) {
  if (narrow == DType::Bool || wide == narrow) {
    return true;
  }
  const bool keepsKind = isFloating(wide) ? !isComplex(narrow) : isInteger(wide) && isInteger(narrow);
  return keepsKind && byteSizeOf(wide) > byteSizeOf(narrow);
}

Tensor converted(Tensor x, DType dtype) {
  if (x.dtype() == dtype) {
    return x;
  }
  if (const pir::Op* widening = Decomposing::makerOf(x, "cast")) {
    const Tensor source(x.builder(), widening->operand("x"));
    if (holdsAllOf(x.dtype(), source.dtype())) {
      return converted(source, dtype);
    }
  }
  const pir::Op* number = Decomposing::makerOf(x, "full");
  if (number != nullptr && x.dtype() == DType::F64 && dtype == DType::F32) {
    return x.builder().full(x.dims(), number->attr("value"), dtype);
  }
  return cast(x, dtype);
}

Extents commonExtents(const Tensors& tensors) {
  Ints dims;
  for (const Tensor& tensor : tensors) {
    dims = broadcast(dims, tensor.dims());
  }
  Extents extents;
  for (int axis = -static_cast<int>(dims.size()); axis < 0; ++axis) {
    Extent extent = isKnown(dimAt(dims, axis)) ? dimAt(dims, axis) : 1;
    for (const Tensor& tensor : tensors) {
      if (!isKnown(dimAt(dims, axis)) && tensor.rank() >= -axis) {
        extent = broadcastExtent(extent, extentOf(tensor, axis));
      }
    }
    extents.push_back(extent);
  }
  return extents;
}

Tensors broadcastTogether(Tensors tensors) {
  const Tensors given = tensors;
  const Argument shape = intList(commonExtents(given));
  for (Tensor& tensor : tensors) {
    const auto fitsInto = [&](Tensor other) {
      bool fits = other.rank() <= tensor.rank();
      for (int axis = -other.rank(); fits && axis < 0; ++axis) {
        fits = other.dim(axis) == 1 || tensor.dim(axis) > 1;
      }
      return fits || &other.value() == &tensor.value();
    };
    if (!std::ranges::all_of(given, fitsInto)) {
      tensor = expand(tensor.rank() == 0 ? reshape(tensor, Ints{1}) : tensor, shape);
    }
  }
  return tensors;
}

Tensor withAxesOf(const Decomposing& op, Tensor x, const Ints& reducedAxes) {
  const Type& wanted = op.resultType();
  if (x.rank() == wanted.rank()) {
    return x;
  }
  if (allKnown(wanted.dims)) {
    return reshape(x, wanted.dims);
  }
  return x.rank() > wanted.rank() ? squeeze(x, reducedAxes) : unsqueeze(x, reducedAxes);
}

Tensor either(Tensor a, Tensor b) { return binary("logical_or", a, b); }

Tensor isNan(Tensor x) { return unary("logical_not", binary("greater_equal", x, x)); }

Tensor bounded(Tensor x, double low, double high) { return binary("minimum", binary("maximum", x, low), high); }

Tensor polynomial(Tensor x, const Floats& coefficients) {
  Tensor sum = scale(x, coefficients[0], coefficients[1]);
  for (size_t index = 2; index < coefficients.size(); ++index) {
    sum = (sum * x) + coefficients[index];
  }
  return sum;
}

Tensor smoothRelu(Tensor x) { return unary("relu", x) + unary("log", unary("exp", -unary("abs", x)) + 1); }

Tensor raisedTo(Tensor x, double exponent) {
  if (exponent == 1) {
    return x;
  }
  if (exponent == 2) {
    return x * x;
  }
  return exponent == 0.5 ? unary("sqrt", x) : x.builder().op("pow", {{"x", x}, {"y", exponent}});
}

Tensor repeatedProduct(Tensor x, int64_t count, Tensor (*times)(Tensor, Tensor)) {
  if (count == 1) {
    return x;
  }
  const Tensor even = repeatedProduct(times(x, x), count / 2, times);
  return count % 2 == 0 ? even : times(even, x);
}

Tensor positionsAlong(Tensor x, int axis, DType dtype) {
  return unsqueeze(cast(arange(x.builder(), extentOf(x, axis)), dtype), axisRange(1, x.rank() - axis));
}

}  // namespace pirbridge::decompositions
