#include "translator/forward/quantization_notes.h"

#include <algorithm>
#include <string>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"
#include "translator/legacy/program.h"

namespace pirbridge {
namespace {

constexpr std::string_view kWeightScales = "_quant_scale";

/// `Out0_threshold` or `X0_scale`: a slot, and a position in it.
bool isNoteOnSlot(std::string_view name) {
  const size_t end = name.rfind('_');
  const bool followsPosition = end != std::string_view::npos && end > 1 && name[end - 1] >= '0' && name[end - 1] <= '9';
  return followsPosition &&
         (name.ends_with("_threshold") || (name.ends_with("_scale") && name[0] >= 'A' && name[0] <= 'Z'));
}

/// Later passes rename variables and leave the notes, so the variable need not be one of the op's.
bool isNoteOnVariable(std::string_view name) {
  return name.ends_with(".min") || name.ends_with(".max") || name.ends_with(kWeightScales) ||
         name.starts_with("Input_scale_") || name.ends_with("_var_quant_scales") ||
         name.ends_with("_var_quant_scales_unsigned");
}

/// The predictor notes a slot's scale under the slot's own name.
bool isScaleOfSlot(const legacy::Op& op, const legacy::Attr& attr) {
  const auto isNamed = [&](const legacy::Slot& slot) { return slot.name == attr.name; };
  return attr.type == LegacyType::Float &&
         (std::ranges::any_of(op.inputs, isNamed) || std::ranges::any_of(op.outputs, isNamed)) &&
         op.attr("support_int8") != nullptr;
}

}  // namespace

bool isQuantizationNote(const legacy::Op& op, const legacy::Attr& attr) {
  return isNoteOnSlot(attr.name) || isNoteOnVariable(attr.name) || isScaleOfSlot(op, attr);
}

Tensor withNotedScales(const legacy::Op& op, const legacy::Var& var, Tensor value) {
  const bool holdsLevels = value.dtype() == DType::I8 || value.dtype() == DType::I16;
  const legacy::Attr* note = holdsLevels ? op.attr(std::string(var.name).append(kWeightScales)) : nullptr;
  if (note == nullptr) {
    return value;
  }
  const Floats scales = note->value().asFloats();
  refuseIf(scales.empty() || value.rank() == 0, "it has no scales for the channels of {}", quoted(var.name));
  // A matrix has a scale for each column, and a filter one for each output channel.
  const Ints trailing(value.rank() == 2 ? 0 : value.rank() - 1, 1);
  const Tensor factors = value.builder().constant(joined({std::ssize(scales)}, trailing), scales, DType::F32);
  return cast(value, DType::F32) * factors;
}

}  // namespace pirbridge
