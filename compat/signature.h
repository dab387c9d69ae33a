#pragma once

#include <array>
#include <cstdint>

#include "compat/dtype.h"
#include "compat/flat.h"
#include "compat/release.h"

namespace pirbridge::compat {

/// IntArray and Scalar are attributes that PIR takes as operands, so that they may be computed.
enum class ValueKind : uint8_t { Tensor, List, IntArray, Scalar, Rows, Array };

enum class AttrKind : uint8_t {
  Bool,
  I32,
  I64,
  F32,
  F64,
  Str,
  DType,
  Place,
  Scalar,
  IntArray,
  I32s,
  I64s,
  F32s,
  F64s,
  Strs,
  Scalars,
};

/// An operand or a result.
struct ValueSpec {
  Text name;
  ValueKind kind = ValueKind::Tensor;
  bool optional = false;
};

struct AttrSpec {
  Text name;
  AttrKind kind = AttrKind::Bool;
};

/// A result that the op's in-place form writes into an operand's memory.
struct InPlace {
  int result = 0;
  int operand = 0;
};

/// A C++ function that the table names, with the words in its brackets: `like(x, y)`.
struct Function {
  /// Its place among the table's function names; -1 for none.
  int index = -1;
  List<Text> arguments;

  explicit operator bool() const { return index >= 0; }
};

struct PirOp;

/// A PIR op as one release has it.
struct Signature {
  Ref<PirOp> op;
  List<ValueSpec> operands;
  List<AttrSpec> attrs;
  List<ValueSpec> results;
  List<InPlace> inPlace;
  /// The operand or attribute whose dtype selects the kernel; empty if the operands decide together.
  Text key;
  /// One bit for each DType that has a CPU kernel.
  uint32_t cpuDTypes = 0;

  bool runsOnCpu(DType dtype) const { return ((cpuDTypes >> static_cast<unsigned>(dtype)) & 1U) != 0; }
};

struct PirOp {
  /// With its dialect, except for pd_op: "relu", "builtin.combine", "custom_op.gap".
  Text name;
  /// Null in a release that lacks the op.
  std::array<Ref<Signature>, kReleases.size()> signatures;
  /// `relu_` for `relu`.
  Ref<PirOp> inPlaceTwin;
  /// `relu` for `relu_`.
  Ref<PirOp> pureTwin;
  Function infermeta;
  /// Writes it as legacy ops, where reading an entry backwards is not enough.
  Function reverse;
  /// Its name ends in `_`: it overwrites the operands that its signature's inPlace lists.
  bool overwrites = false;
  /// It draws random numbers, prints or communicates: never dropped, merged or moved.
  bool ordered = false;
  /// It takes any number of operands and results, as `if` and `builtin.combine` do.
  bool variadic = false;
  /// Written as the oldest release has it, it loads in every later one.
  bool portable = false;

  const Signature* in(Release release) const { return signatures[static_cast<size_t>(release)].get(); }
};

}  // namespace pirbridge::compat
