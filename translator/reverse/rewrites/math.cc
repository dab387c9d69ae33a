// Elementwise ops, reductions and layers.

#include <algorithm>
#include <tuple>

#include "compat/signature.h"
#include "translator/reverse/raising.h"

namespace pirbridge::reverse_rewrites {

/// Reads the entry's names backwards and nothing more. Its forward rewrite, if any, serves forms that PIR lacks.
void mapped(Raising& op) { op.finish(op.mapped()); }

/// Reads the entry backwards, for an op to which [1] is as good as 0-D.
void elementwise(Raising& op) {
  op.widen();
  op.finish(op.mapped());
}

/// Paddle 3 computes exp and the logarithms in float32 where the operand is an integer.
void exp_or_log(Raising& op) {
  op.widen();
  LegacyCall call = op.mapped();
  Variable& x = call.inputs.at(0).vars.at(0);
  x = op.builder().cast(x, op.resultType().dtype);
  op.finish(call);
}

void cast(Raising& op) {
  const DType dtype = op.resultType().dtype;
  op.result(op.type("x").dtype == dtype ? op.builder().copy(op.wide("x")) : op.wideAs("x", dtype));
}

/// The rows may be a sequence's, and only the first matmul passes their LoD on.
void matmul(Raising& op) {
  const Type& x = op.type("x");
  const bool mayHaveLod = x.rank() == 2 && !isKnown(x.dims[0]) && !op.constant("transpose_x").asBool();
  if (!mayHaveLod || op.type("y").rank() != 2 || (x.dtype != DType::F32 && x.dtype != DType::F64)) {
    op.finish(op.mapped());
    return;
  }
  op.result(op.builder().emit(
      {"matmul", {{"X", {op.exact("x")}}, {"Y", {op.exact("y")}}}, {}, {{"transpose_Y", op.constant("transpose_y")}}},
      op.resultType()));
}

/// The executor of Paddle 2.6 may run cumsum in place, where an exclusive one gives zeros.
void cumsum(Raising& op) {
  if (!op.constant("exclusive").asBool()) {
    op.finish(op.mapped());
    return;
  }
  refuseIf(!isInteger(op.resultType().dtype) || op.type("x").rank() != op.resultType().rank(),
           "Paddle 2.6 can get an exclusive sum wrong");
  op.replace("exclusive", false);
  op.finish(op.mapped());
  Variable inclusive = op.reversal().wide(*op.source().results.front());
  op.result(op.builder().emit({"elementwise_sub", {{"X", {inclusive}}, {"Y", {op.wide("x")}}}}, typeOf(inclusive)));
}

/// In PIR, an empty list of axes means all axes.
void reduce(Raising& op) {
  const int rank = op.type("x").rank();
  const Attribute given = op.constant("axis");
  refuseIf(given.isNone(), "the legacy op takes its axes only as a constant");
  const bool takesAll =
      op.source().signature->attrs.find("reduce_all") != nullptr && op.constant("reduce_all").asBool();
  const Ints axes = given.size() == 0 || takesAll ? axisRange(0, rank) : given.asInts();
  op.replace("axis", axes);
  LegacyCall call = op.mapped();
  call.set("reduce_all", axes.size() == rank);
  if (const Attribute* dtype = call.attr("out_dtype"); dtype != nullptr && dtype->asDType() != DType::Undefined) {
    call.set("in_dtype", op.type("x").dtype);
  }
  op.finish(call);
}

/// The legacy op updates its running statistics in place.
void batch_norm(Raising& op) {
  const pir::Op& source = op.source();
  const bool isFrozen = (op.constant("is_test").asBool() && !op.constant("trainable_statistics").asBool()) ||
                        op.constant("use_global_stats").asBool();
  LegacyCall call = op.mapped();
  for (const auto& [operand, input, output] :
       {std::tuple{"mean", "Mean", "MeanOut"}, {"variance", "Variance", "VarianceOut"}}) {
    Variable statistic = op.exact(operand);
    statistic = isFrozen || source.signature->op->overwrites ? statistic : op.builder().copy(statistic);
    call.input(input, {statistic});
    call.output(output, {statistic});
  }
  std::erase_if(call.outputs, [](const LegacyCall::Slot& slot) { return slot.name == "ReserveSpace"; });
  if (!isFrozen) {
    call.output("ReserveSpace", {op.builder().temporary(op.type("mean").withDims({kUnknown}))});
  }
  op.finish(call);
}

/// A size that is constant becomes the attributes, and a computed one must be int32.
void interpolate(Raising& op) {
  const std::string_view given = op.has("size_tensor") ? "size_tensor" : "out_size";
  if (!op.has(given)) {
    op.finish(op.mapped());
    return;
  }
  op.replace("size_tensor");
  op.replace("out_size");
  LegacyCall call = op.mapped();
  const Attribute size = op.constant(given);
  const bool samplesBySize = given == "size_tensor" || (op.constant("scale").size() == 0 && !op.has("scale_tensor"));
  if (samplesBySize) {
    call.set("scale", Floats());
    std::erase_if(call.inputs, [](const LegacyCall::Slot& slot) { return slot.name == "Scale"; });
  }
  if (samplesBySize && !size.isNone() && size.size() <= 3) {
    const Ints all = joined(unknownDims(3 - static_cast<int64_t>(size.size())), size.asInts());
    call.set("out_d", all[0]);
    call.set("out_h", all[1]);
    call.set("out_w", all[2]);
  } else {
    op.passInts(call, op.operand(given), "", "OutSize", "");
  }
  op.finish(call);
}

/// The legacy op takes its range from bit_length.
void quantize_linear(Raising& op) {
  const int64_t bits = op.constant("bit_length").asInt();
  const int64_t lowest = op.constant("qmin").asInt();
  const int64_t highest = op.constant("qmax").asInt();
  refuseIf(bits < 1 || bits >= 32 || highest != (int64_t{1} << (bits - 1)) - 1 || lowest != -highest - 1,
           "the range {} to {} is not that of {} bits", lowest, highest, bits);
  op.replace("qmin");
  op.replace("qmax");
  op.finish(op.mapped());
}

/// The legacy op keeps its dropout state in an output.
void rnn(Raising& op) {
  op.replace("dropout_state_in");
  op.finish(op.mapped());
}

}  // namespace pirbridge::reverse_rewrites
