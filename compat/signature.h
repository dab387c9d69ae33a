#pragma once

#include <algorithm>
#include <cstdint>

#include "compat/dtype.h"
#include "compat/fitting.h"
#include "compat/flat.h"
#include "compat/form.h"
#include "compat/function.h"
#include "compat/release.h"
#include "compat/trait.h"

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
  /// Equal among those signatures of an op under which a file spells it alike.
  int spelling = 0;

  bool takes(std::string_view name) const { return operands.find(name) != nullptr || attrs.find(name) != nullptr; }
  bool runsOnCpu(DType dtype) const { return ((cpuDTypes >> static_cast<unsigned>(dtype)) & 1U) != 0; }
};

struct PirOp {
  /// With its dialect, except for pd_op: "relu", "builtin.combine", "custom_op.gap".
  Text name;
  /// By the releases' positions; null in one that lacks the op. The last stands for all later releases too.
  List<Ref<Signature>> signatures;
  /// The one in the middle of the translator: the newest that takes every argument of the oldest.
  Ref<Signature> middle;
  /// In the order of the table.
  List<Change> changes;
  List<Cure> cures;
  List<Ref<Form>> forms;
  List<Expansion> expansions;
  /// One bit for each Trait.
  uint32_t traits = 0;
  List<PartTrait> partTraits;
  /// `relu_` for `relu`.
  Ref<PirOp> inPlaceTwin;
  /// `relu` for `relu_`.
  Ref<PirOp> pureTwin;
  Function infermeta;
  /// Writes it as legacy ops, where reading an entry backwards is not enough.
  Function reverse;
  /// The legacy ops that it can be written as. The first whose inputs it can fill is taken.
  List<Text> waysBack;
  /// Its name ends in `_`: it overwrites the operands that its signature's inPlace lists.
  bool overwrites = false;
  /// It draws random numbers, prints or communicates: never dropped, merged or moved.
  bool ordered = false;
  /// It takes any number of operands and results, as `if` and `builtin.combine` do.
  bool variadic = false;
  /// Written as the oldest release has it, it loads in every later one.
  bool portable = false;

  std::string_view pureName() const { return pureTwin ? pureTwin->name : name; }
  const Signature* at(size_t position) const { return signatures[std::min(position, signatures.size() - 1)].get(); }
  const Signature* in(Release release) const { return release ? at(release->position) : middle.get(); }
  bool has(Trait trait) const { return ((traits >> static_cast<unsigned>(trait)) & 1U) != 0; }
  /// Whether its operand, attribute or result of that name has the trait.
  bool has(Trait trait, std::string_view part) const {
    return std::ranges::any_of(partTraits,
                               [&](const PartTrait& each) { return each.trait == trait && each.name == part; });
  }
};

}  // namespace pirbridge::compat
