// The spellings of legacy ops that Paddle-Lite's kernels need, on x86 or on ARM.

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "translator/infermeta/dims.h"
#include "translator/reverse/lite/respelling.h"

namespace pirbridge::lite {
namespace {

void becomeCopy(LegacyCall& call, Variable x) { call = {"assign", {{"X", {x}}}, {{"Out", {variableIn(call, "Out")}}}}; }

void becomeCast(LegacyCall& call, Variable x) {
  Variable out = variableIn(call, "Out");
  call = {"cast", {{"X", {x}}}, {{"Out", {out}}}, {{"in_dtype", x->dtype}, {"out_dtype", out->dtype}}};
}

/// Lite casts int64 to bool, and from or to bytes, only by way of float32.
void respellCast(Respelling& program, LegacyCall& call) {
  Variable x = variableIn(call, "X");
  const DType to = variableIn(call, "Out")->dtype;
  const bool needsFloats = x->dtype == DType::U8 || to == DType::U8 || (x->dtype == DType::I64 && to == DType::Bool);
  x = needsFloats ? program.builder().cast(x, DType::F32) : x;
  if (x->dtype == to) {
    becomeCopy(call, x);
  } else {
    becomeCast(call, x);
  }
}

/// Lite may refuse a ValueTensor once it has reused that variable's memory.
void respellFill(Respelling& program, LegacyCall& call) {
  Variable out = variableIn(call, "Out");
  call.set("dtype", out->dtype);
  Variable value = variableIn(call, "ValueTensor");
  if (value == nullptr) {
    return;
  }
  LegacyCall expand = {"expand_v2", {{"X", {value}}}, {{"Out", {out}}}, {{"shape", attributeOf(call, "shape")}}};
  for (const LegacyCall::Slot& slot : call.inputs) {
    if (slot.name != "ValueTensor") {
      expand.input(slot.name == "ShapeTensor" ? "Shape" : "expand_shapes_tensor", slot.vars);
    }
  }
  call = std::move(expand);
  if (out->dtype == DType::U8) {
    call.input("X", {program.builder().cast(value, DType::F32)});
    becomeCast(call, program.emit(call, typeOf(out).withDType(DType::F32)));
  }
}

void respellFillLike(Respelling& /*program*/, LegacyCall& call) { call.set("dtype", variableIn(call, "Out")->dtype); }

/// Lite takes the list of bools for one of bytes.
void respellValues(Respelling& program, LegacyCall& call) {
  if (attributeOf(call, "dtype").asDType() == DType::Bool) {
    LegacyCall integers = {"assign_value", {}, {}, {{"shape", attributeOf(call, "shape")}}};
    setTypedValues(integers, attributeOf(call, "bool_values"), DType::I32);
    becomeCast(call, program.emit(std::move(integers), typeOf(variableIn(call, "Out")).withDType(DType::I32)));
  }
}

/// Lite aborts on an empty range, but finds the true elements of an empty tensor.
void respellRange(Respelling& program, LegacyCall& call) {
  const auto holds = [&](std::string_view slot, double number) {
    const LegacyCall* fill = program.makerOf(variableIn(call, slot), {"fill_constant"});
    return fill != nullptr && attributeOf(*fill, "value").asFloat() == number;
  };
  Variable out = variableIn(call, "Out");
  if (allKnown(out->dims) || !isInteger(out->dtype) || !holds("Start", 0) || !holds("Step", 1)) {
    return;
  }
  LegacyCall fill = {"fill_constant", {}, {}, {{"shape", Ints()}}};
  fill.input("ShapeTensor", {program.builder().cast(variableIn(call, "End"), DType::I32)});
  setFillValue(fill, 1, DType::Bool);
  Variable all = program.emit(std::move(fill), Type::dense(DType::Bool, {kUnknown}));
  Variable found = program.emit({"where_index", {{"Condition", {all}}}}, Type::dense(DType::I64, {kUnknown, 1}));
  becomeCast(call, program.builder().reshapeBy("squeeze2", found, {"axes", Ints{1}}, {kUnknown}));
}

/// Lite notices that a computed shape has changed since the last run only if it is a list of one-element tensors, in
/// variables that it does not reuse. It never reuses those of a cast.
Variables sizesAsList(Respelling& program, const LegacyCall& call) {
  const Type element = Type::dense(DType::I32, {1});
  const auto listed = std::ranges::find(call.inputs, "ShapeTensor", &LegacyCall::Slot::name);
  Variables sizes = listed == call.inputs.end() ? Variables() : listed->vars;
  Variable vector = variableIn(call, "Shape");
  for (int64_t axis = 0; vector != nullptr && axis < typeOf(variableIn(call, "Out")).rank(); ++axis) {
    LegacyCall slice = {"slice", {{"Input", {vector}}}, {}, {{"axes", Ints{0}}, {"infer_flags", Ints{1}}}};
    slice.set("starts", Ints{axis});
    slice.set("ends", Ints{axis + 1});
    sizes.push_back(program.emit(std::move(slice), element));
  }
  for (Variable& size : sizes) {
    if (program.makerOf(size, {"cast"}) == nullptr) {
      size =
          program.emit({"cast", {{"X", {size}}}, {}, {{"in_dtype", DType::I32}, {"out_dtype", DType::I32}}}, element);
    }
  }
  return sizes;
}

void respellReshape(Respelling& program, LegacyCall& call) {
  Variable x = variableIn(call, "X");
  // The optimiser crashes on the reshape of a 0-D result of squeeze2.
  if (const LegacyCall* squeeze = program.makerOf(x, {"squeeze2"}); squeeze != nullptr && x->dims.empty()) {
    x = variableIn(*squeeze, "X");
  }
  // A parameter may be stored in another dtype.
  variableIn(call, "Out")->dtype = x->dtype;
  const Variables sizes = sizesAsList(program, call);
  call.inputs = {{"X", {x}}};
  if (!sizes.empty()) {
    call.input("ShapeTensor", sizes);
  } else if (variableIn(call, "Out")->dims.empty()) {
    call.set("shape", Ints{1});
  }
}

/// On x86 the concat of one tensor shares its memory, which the optimiser then reuses.
void respellConcat(Respelling& /*program*/, LegacyCall& call) {
  if (call.inputs.size() == 1 && call.inputs.front().vars.size() == 1) {
    becomeCopy(call, variableIn(call, "X"));
  }
}

/// The optimiser removes a scale that changes nothing, and may rename an input in doing so.
void respellScale(Respelling& /*program*/, LegacyCall& call) {
  if (attributeOf(call, "scale").asFloat() == 1 && attributeOf(call, "bias").asFloat() == 0) {
    becomeCopy(call, variableIn(call, "X"));
  }
}

/// Lite goes by the flags to tell whether the bounds are attributes.
void respellSlice(Respelling& /*program*/, LegacyCall& call) {
  const Ints axes = normalAxes(attributeOf(call, "axes").asInts(), typeOf(variableIn(call, "Input")).rank());
  call.set("axes", axes);
  call.set("infer_flags", Ints(axes.size(), call.inputs.size() == 1 ? 1 : -1));
}

void respellTranspose(Respelling& /*program*/, LegacyCall& call) {
  call.set("axis", normalAxes(attributeOf(call, "axis").asInts(), typeOf(variableIn(call, "X")).rank()));
}

void respellUnsqueeze(Respelling& /*program*/, LegacyCall& call) {
  if (attributeOf(call, "axes").size() == 0) {
    becomeCopy(call, variableIn(call, "X"));
  }
}

void respellTile(Respelling& /*program*/, LegacyCall& call) {
  const Ints given = attributeOf(call, "repeat_times").asInts();
  call.set("repeat_times", joined(Ints(variableIn(call, "Out")->dims.size() - given.size(), 1), given));
}

void respellTopK(Respelling& program, LegacyCall& call) {
  if (Variable count = variableIn(call, "K")) {
    call.input("K", {program.builder().cast(count, DType::I32)});
  }
}

/// The optimiser has several fusions for the first matmul that do not check its attributes.
void respellMatmul(Respelling& /*program*/, LegacyCall& call) {
  call.type = "matmul_v2";
  call.attrs = {{"trans_x", attributeOf(call, "transpose_X")}, {"trans_y", attributeOf(call, "transpose_Y")}};
}

/// On x86 Lite compiles some convolutions for the size of their first input, and keeps that code. It does not if any
/// dilation is other than 1, and its kernels read only the first two.
void respellConvolution(Respelling& /*program*/, LegacyCall& call) {
  if (!allKnown(subDims(variableIn(call, "Input")->dims, 2, 4)) && attributeOf(call, "groups").asInt() == 1) {
    call.set("dilations", joined(attributeOf(call, "dilations").asInts(), {2}));
  }
}

/// On ARM an adaptive pool goes to the kernel for a fixed window of that size, unless its two strides differ.
void respellPool(Respelling& /*program*/, LegacyCall& call) {
  if (!attributeOf(call, "adaptive").asBool()) {
    return;
  }
  if (attributeOf(call, "ksize").asInts() == Ints{1, 1}) {
    call.set("global_pooling", true);
    call.set("adaptive", false);
  } else {
    call.set("strides", Ints{1, 2});
  }
}

void respellBatchNorm(Respelling& /*program*/, LegacyCall& call) {
  call.set("is_test", true);
  call.set("data_layout", "NCHW");
}

using Form = std::pair<std::string_view, void (*)(Respelling&, LegacyCall&)>;

constexpr auto kForms = std::to_array<Form>({
    {"assign_value", respellValues},
    {"batch_norm", respellBatchNorm},
    {"cast", respellCast},
    {"concat", respellConcat},
    {"conv2d", respellConvolution},
    {"depthwise_conv2d", respellConvolution},
    {"fill_any_like", respellFillLike},
    {"fill_constant", respellFill},
    {"matmul", respellMatmul},
    {"pool2d", respellPool},
    {"range", respellRange},
    {"reshape2", respellReshape},
    {"scale", respellScale},
    {"slice", respellSlice},
    {"strided_slice", respellSlice},
    {"tile", respellTile},
    {"top_k_v2", respellTopK},
    {"transpose2", respellTranspose},
    {"unsqueeze2", respellUnsqueeze},
});

}  // namespace

void respellOp(Respelling& program, LegacyCall& call) {
  if (const auto form = std::ranges::find(kForms, call.type, &Form::first); form != kForms.end()) {
    form->second(program, call);
  }
}

}  // namespace pirbridge::lite
