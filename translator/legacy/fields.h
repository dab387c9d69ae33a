#pragma once

// The field numbers of Paddle's framework.proto, and checked access to them.

#include <protozero/pbf_reader.hpp>
#include <string_view>

#include "compat/legacy_type.h"
#include "compat/refusal.h"

namespace pirbridge::legacy {

// clang-format off
struct ProgramField { enum : uint32_t { Blocks = 1, Version = 4, OpVersions = 5 }; };
struct BlockField { enum : uint32_t { Index = 1, Parent = 2, Vars = 3, Ops = 4, Forward = 5 }; };
struct OpField { enum : uint32_t { Inputs = 1, Outputs = 2, Type = 3, Attrs = 4 }; };
struct SlotField { enum : uint32_t { Name = 1, Vars = 2 }; };
struct AttrField { enum : uint32_t { Name = 1, Type = 2 }; };
struct ScalarField { enum : uint32_t { Type = 1, Bool = 2, Int = 3, Float = 4, Complex = 5 }; };
struct VarField {
  enum : uint32_t { Name = 1, Type = 2, Persistable = 3, NeedCheckFeed = 4, IsParameter = 5, StopGradient = 6 };
};
struct VarTypeField { enum : uint32_t { Kind = 1, SelectedRows = 2, Dense = 3, TensorArray = 4 }; };
struct DenseField { enum : uint32_t { Tensor = 1, LodLevel = 2 }; };
struct TensorField { enum : uint32_t { DType = 1, Dims = 2 }; };
// clang-format on

/// The field of OpDesc.Attr that holds a value of this type.
constexpr uint32_t payloadField(LegacyType type) {
  const auto number = static_cast<uint32_t>(type);
  return number + (type <= LegacyType::Strings ? 3 : 4);
}

inline void expectWireType(const protozero::pbf_reader& message, protozero::pbf_wire_type type) {
  refuseIf(message.wire_type() != type, "field {} of a message has the wrong encoding", message.tag());
}

inline std::string_view bytesOf(protozero::pbf_reader& message) {
  expectWireType(message, protozero::pbf_wire_type::length_delimited);
  const protozero::data_view view = message.get_view();
  return {view.data(), view.size()};
}

inline protozero::pbf_reader messageIn(std::string_view bytes) { return {bytes.data(), bytes.size()}; }

inline int64_t integerOf(protozero::pbf_reader& message) {
  expectWireType(message, protozero::pbf_wire_type::varint);
  return message.get_int64();
}

/// Appends one element of a repeated integer field, or all of them if it is packed.
template <typename List>
void appendIntegers(protozero::pbf_reader& message, List& list) {
  if (message.wire_type() != protozero::pbf_wire_type::length_delimited) {
    list.push_back(integerOf(message));
    return;
  }
  for (const int64_t number : message.get_packed_int64()) {
    list.push_back(number);
  }
}

}  // namespace pirbridge::legacy
