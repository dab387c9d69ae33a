// Ops that a release or a destination has, but not with these arguments.

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"
#include "translator/passes/respelling.h"

namespace pirbridge::decompositions {

/// Where float32 would round the slope.
void leaky_relu_in_double(Decomposing& op) {
  if (suffersFromNarrowing(op.source(), op.attr("negative_slope"))) {
    const Tensor x = op["x"];
    op.replace(where(binary("greater_than", x, 0), x, x * scalarLike(x, op.real("negative_slope"))));
  }
}

/// Where float32 would round the value that it pads with.
void pad3d_in_double(Decomposing& op) {
  if (!suffersFromNarrowing(op.source(), op.attr("pad_value"))) {
    return;
  }
  const auto padded = [&](Tensor x, double value) -> Tensor {
    Call call = op.builder().callLike("pad3d", op.source());
    call.set("x", x);
    call.set("pad_value", value);
    return op.builder().emit(std::move(call));
  };
  const Tensor x = op["x"];
  const Tensor isBorder = cast(padded(fullLike(x, 0), 1), DType::Bool);
  op.replace(where(isBorder, scalarLike(x, op.real("pad_value")), padded(x, 0)));
}

/// Where float32 would round the bias.
void scale_in_double(Decomposing& op) {
  if (!suffersFromNarrowing(op.source(), op.attr("bias"))) {
    return;
  }
  const Tensor bias = scalarLike(op["x"], op.real("bias"));
  op.setAttr("bias", 0.0);
  if (op.flag("bias_after_scale")) {
    op.replace(Tensor(op.emitItself()) + bias);
  } else {
    op.set("x", op["x"] + bias);
  }
}

/// Where it gives another value than 0 below the threshold.
void thresholded_relu_with_value(Decomposing& op) {
  if (op.real("value") != 0) {
    const Tensor x = op["x"];
    op.replace(where(binary("greater_than", x, op.real("threshold")), x, fullLike(x, op.real("value"))));
  }
}

/// Where its size is computed.
void eye_of_computed_size(Decomposing& op) {
  if (op.intsIn("num_rows").empty() || op.intsIn("num_columns").empty()) {
    const Tensor rows = arange(op.builder(), Extent(cast(op["num_rows"], DType::I64)));
    const Tensor columns = arange(op.builder(), Extent(cast(op["num_columns"], DType::I64)));
    op.replace(cast(binary("equal", unsqueeze(rows, {1}), columns), op.resultType().dtype));
  }
}

void linspace_with_int32_count(Decomposing& op) {
  if (op["number"].dtype() != DType::I32) {
    op.set("number", cast(op["number"], DType::I32));
  }
}

/// For `p_norm`, where its input has no dims.
void norm_of_scalar(Decomposing& op) {
  if (op["x"].rank() == 0) {
    op.set("x", reshape(op["x"], Ints{1}));
    op.setAttr("keepdim", false);
  }
}

/// For `cf.yield`, which passes on only a tensor that has memory. A copy into another tensor keeps that one's memory.
void give_memory_to_empty_results(Decomposing& op) {
  for (size_t index = 0; index < op.source().operands.size(); ++index) {
    const Tensor result = op.operandAt(index);
    if (result && result.type().kind == Type::Kind::Dense && op.mayBeEmpty(result)) {
      const Tensor memory = op.builder().full({1}, 0.0, result.dtype());
      const Tensor held = op.builder().op("assign_out_", {{"x", result}, {"output", memory}});
      held.value().hasLod = result.value().hasLod;
      held.value().mayBeEmpty = true;
      op.setAt(index, held);
    }
  }
}

/// For an op that only moves the elements of `x`.
void move_bools_as_integers(Decomposing& op) {
  op.set("x", cast(op["x"], DType::I32));
  op.replace(cast(op.emitItself(), DType::Bool));
}

void matmul_by_column(Decomposing& op) {
  if (op["x"].rank() > 1 && op["y"].rank() == 1) {
    const Tensor columns = matmul(op["x"], unsqueeze(op["y"], {1}), op.flag("transpose_x"));
    op.replace(squeeze(columns, {columns.rank() - 1}));
  }
}

void batch_norm_with_scale_and_bias(Decomposing& op) {
  const Type channels = op["mean"].type();
  for (const auto& [operand, value] : {std::pair{"scale", 1}, {"bias", 0}}) {
    if (!op[operand] && allKnown(channels.dims)) {
      op.set(operand, op.builder().full(channels.dims, value, channels.dtype));
    }
  }
}

}  // namespace pirbridge::decompositions
