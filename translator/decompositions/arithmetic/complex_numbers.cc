// Complex numbers inside a model. An op that takes real numbers out of them computes both parts from the real numbers
// that went in, and the complex ops in between are then unused.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <string>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// A transform is a product with a square matrix of this side at most.
constexpr int64_t kLongestTransform = 4096;
constexpr int kLongestComplexChain = 100;

/// They treat the real and the imaginary parts alike.
constexpr auto kLinearOps = std::to_array<std::string_view>(
    {"add",   "assign", "concat",  "expand", "flatten",       "flip",     "gather", "mean", "reshape",   "roll",
     "scale", "slice",  "squeeze", "stack",  "strided_slice", "subtract", "sum",    "tile", "transpose", "unsqueeze"});

/// A real tensor has no imaginary part.
struct Parts {
  Tensor real;
  Tensor imaginary;

  Tensor imaginaryOrZero() const { return imaginary ? imaginary : fullLike(real, 0); }

  template <typename Function>
  Parts each(const Function& function) const {
    return {function(real), imaginary ? function(imaginary) : Tensor()};
  }
};

Parts productOf(const Parts& a, const Parts& b, Tensor (*times)(Tensor, Tensor)) {
  if (!a.imaginary) {
    return b.each([&](Tensor part) { return times(a.real, part); });
  }
  if (!b.imaginary) {
    return a.each([&](Tensor part) { return times(part, b.real); });
  }
  return {times(a.real, b.real) - times(a.imaginary, b.imaginary),
          times(a.real, b.imaginary) + times(a.imaginary, b.real)};
}

Parts elementwiseProduct(const Parts& a, const Parts& b) {
  return productOf(a, b, [](Tensor x, Tensor y) { return x * y; });
}

Tensor squaredSize(const Parts& z) {
  return z.imaginary ? (z.real * z.real) + (z.imaginary * z.imaginary) : z.real * z.real;
}

Parts conjugateOf(const Parts& z) { return {z.real, z.imaginary ? -z.imaginary : Tensor()}; }

/// Fourier transforms with an op's direction and normalisation.
class Fourier {
 public:
  Fourier(bool isForward, std::string normalization)
      : isForward_(isForward), normalization_(std::move(normalization)) {}
  explicit Fourier(const pir::Op& op) : Fourier(op.attr("forward").asBool(), op.attr("normalization").asString()) {}

  /// The first `count` elements of a transform of this length. `weights` may multiply the elements that go in.
  Parts along(const Parts& x, int axis, const Extent& length, const Extent& count, Tensor weights = {}) const {
    refuseIf(length.isStatic() && length.value() > kLongestTransform, "it transforms more than {} elements at once",
             kLongestTransform);
    Builder& builder = x.real.builder();
    const Tensor turns = unsqueeze(arange(builder, extentOf(x.real, axis)), {1}) * arange(builder, count);
    const Tensor size = numberLike(x.real, length);
    const Tensor share = cast(binary("remainder", turns, numberLike(turns, length)), size.dtype()) / size;
    const Tensor angles = share * ((isForward_ ? -2 : 2) * std::numbers::pi);
    const Tensor factor = weights ? unsqueeze(weights, {1}) * factorFor(size) : factorFor(size);
    const Parts matrix = {unary("cos", angles) * factor, unary("sin", angles) * factor};
    Ints order = axisRange(0, x.real.rank());
    std::swap(order[axis], order.back());
    const auto exchanged = [&](Tensor part) { return axis + 1 == part.rank() ? part : transpose(part, order); };
    return productOf(x.each(exchanged), matrix, [](Tensor a, Tensor b) { return matmul(a, b); }).each(exchanged);
  }

  Parts along(Parts x, const Ints& axes) const {
    for (const int64_t axis : axes) {
      x = along(x, static_cast<int>(axis), extentOf(x.real, axis), extentOf(x.real, axis));
    }
    return x;
  }

 private:
  Tensor factorFor(Tensor size) const {
    if (normalization_ == "ortho") {
      return 1.0 / unary("sqrt", size);
    }
    return (normalization_ == "forward") == isForward_ ? 1.0 / size : scalarLike(size, 1);
  }

  bool isForward_;
  std::string normalization_;
};

/// The axes of a transform. It has only half of the last one's elements, if one side of it is real.
struct FourierAxes {
  FourierAxes(const pir::Op& op, int rank) : others(normalAxes(op.attr("axes").asInts(), rank)) {
    refuseIf(others.empty() || rank == 0, "it has no axes");
    last = static_cast<int>(others.back());
    others.pop_back();
  }

  Ints others;
  int last = 0;
};

/// Follows complex tensors back to their sources.
class PartFinder {
 public:
  explicit PartFinder(const Decomposing& op) : op_(op) {}

  Parts partsOf(Tensor z) {
    if (!isComplex(z.dtype())) {
      return {z, {}};
    }
    const auto known = found_.find(&z.value());
    if (known != found_.end()) {
      return known->second;
    }
    refuseIf(z.value().op == nullptr, "a loop carries its complex numbers");
    refuseIf(++depth_ > kLongestComplexChain, "more than {} complex ops lead to it", kLongestComplexChain);
    const Parts parts = resultOf(*z.value().op).each([&](Tensor part) { return cast(part, realOf(z.dtype())); });
    --depth_;
    return found_[&z.value()] = parts;
  }

 private:
  Parts operand(const pir::Op& maker, std::string_view name) { return partsOf(op_.operandOf(maker, name)); }

  Parts resultOf(const pir::Op& maker) {
    const std::string_view name = maker.name();
    if (name == "complex") {
      const Tensors parts = broadcastTogether({op_.operandOf(maker, "real"), op_.operandOf(maker, "imag")});
      return {parts[0], parts[1]};
    }
    if (name == "as_complex") {
      return {element(op_.operandOf(maker, "x"), -1, 0), element(op_.operandOf(maker, "x"), -1, 1)};
    }
    if (name == "cast" || name == "conj") {
      return name == "cast" ? operand(maker, "x") : conjugateOf(operand(maker, "x"));
    }
    if (name == "fft_r2c" || name == "fft_c2c") {
      return spectrum(maker);
    }
    if (name == "stft") {
      return spectrogram(maker);
    }
    if (name == "multiply" || name == "divide") {
      return productOrQuotient(maker);
    }
    refuseIf(std::ranges::count(kLinearOps, name) == 0 || (name == "scale" && !maker.attr("bias").sameAs(0.0)),
             "its complex numbers come from {}", name);
    return {onPart(maker, false), onPart(maker, true)};
  }

  Parts spectrum(const pir::Op& maker) {
    const Parts x = operand(maker, "x");
    const FourierAxes axes(maker, x.real.rank());
    const Extent length = extentOf(x.real, axes.last);
    const bool isHalf = maker.name() == "fft_r2c" && maker.attr("onesided").asBool();
    const Fourier fourier(maker);
    return fourier.along(fourier.along(x, axes.last, length, isHalf ? (length / 2) + 1 : length), axes.others);
  }

  /// [batch, frequencies, frames].
  Parts spectrogram(const pir::Op& maker) {
    const int64_t length = maker.attr("n_fft").asInt();
    const Tensor frames = op_.builder().op("frame", {{"x", op_.operandOf(maker, "x")},
                                                     {"frame_length", length},
                                                     {"hop_length", maker.attr("hop_length")},
                                                     {"axis", -1}});
    const Fourier fourier(true, maker.attr("normalized").asBool() ? "ortho" : "backward");
    const int64_t count = maker.attr("onesided").asBool() ? (length / 2) + 1 : length;
    return fourier.along({frames, {}}, 1, length, count, op_.operandOf(maker, "window"));
  }

  Parts productOrQuotient(const pir::Op& maker) {
    const Parts x = operand(maker, "x");
    const Parts y = operand(maker, "y");
    if (maker.name() == "multiply") {
      return elementwiseProduct(x, y);
    }
    const Tensor divisor = squaredSize(y);
    return elementwiseProduct(x, conjugateOf(y)).each([&](Tensor part) { return part / divisor; });
  }

  /// The op on one part of each of its tensors.
  Tensor onPart(const pir::Op& maker, bool isImaginary) {
    Builder& builder = op_.builder();
    const auto partOf = [&](Tensor z) { return isImaginary ? partsOf(z).imaginaryOrZero() : partsOf(z).real; };
    Call call = builder.callLike(maker.name(), maker);
    for (const compat::ValueSpec& spec : maker.signature->operands) {
      const Tensor z = call.tensor(spec.name);
      if (spec.kind == compat::ValueKind::List) {
        Tensors parts = builder.separate(z);
        std::ranges::transform(parts, parts.begin(), partOf);
        call.set(spec.name, parts);
      } else if (spec.kind == compat::ValueKind::Tensor &&
                 !maker.signature->op->has(compat::Trait::Selects, spec.name)) {
        call.set(spec.name, partOf(z));
      }
    }
    if (call.takes("dtype")) {
      call.set("dtype", DType::Undefined);
    }
    return builder.emit(std::move(call));
  }

  const Decomposing& op_;
  std::map<const pir::Value*, Parts> found_;
  int depth_ = 0;
};

}  // namespace

/// For `real`, `imag`, `abs`, `angle` and `as_real`.
void real_result_from_parts(Decomposing& op) {
  if (!isComplex(op["x"].dtype())) {
    return;
  }
  const Parts z = PartFinder(op).partsOf(op["x"]);
  const std::string_view name = op.name();
  if (name == "real" || name == "imag") {
    op.replace(copy(name == "real" ? z.real : z.imaginaryOrZero()));
  } else if (name == "abs") {
    op.replace(unary("sqrt", squaredSize(z)));
  } else if (name == "angle") {
    op.replace(binary("atan2", z.imaginaryOrZero(), z.real));
  } else {
    op.replace(stack({z.real, z.imaginaryOrZero()}, z.real.rank()));
  }
}

/// For `fft_c2r`. An element stands for its mirror image too, unless it is its own.
void real_transform_by_matmul(Decomposing& op) {
  const Fourier fourier(op.source());
  const FourierAxes axes(op.source(), op["x"].rank());
  const Parts x = fourier.along(PartFinder(op).partsOf(op["x"]), axes.others);
  const Extent given = extentOf(x.real, axes.last);
  const Extent length = op.integer("last_dim_size") > 0 ? op.integer("last_dim_size") : (given - 1) * 2;
  const Tensor doubled = arange(op.builder(), given, x.real.dtype()) * 2;
  const Tensor excess = doubled - numberLike(doubled, length);
  const Tensor weights =
      indicator("less_equal", excess, 0) + (indicator("less_than", excess, 0) * indicator("greater_than", doubled, 0));
  op.replace(fourier.along(x, axes.last, length, length, weights).real);
}

}  // namespace pirbridge::decompositions
