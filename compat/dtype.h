#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pirbridge {

enum class DType : uint8_t { Undefined, Bool, I8, U8, I16, I32, I64, F16, BF16, F32, F64, C64, C128 };

/// The short name that the table, messages and program text use: "f32".
std::string_view nameOf(DType dtype);
/// As a PIR dtype attribute spells it: "float32".
std::string_view longNameOf(DType dtype);
/// Takes either spelling.
std::optional<DType> dtypeNamed(std::string_view name);

/// The VarType.Type number of legacy files; -1 stands for Undefined.
int legacyCodeOf(DType dtype);
std::optional<DType> dtypeOfLegacyCode(int64_t code);

int byteSizeOf(DType dtype);
bool isInteger(DType dtype);
bool isFloating(DType dtype);
bool isComplex(DType dtype);
/// The dtype of a complex number's parts; any other dtype as it is.
DType realOf(DType dtype);
DType complexOf(DType dtype);

}  // namespace pirbridge
