#include "translator/forward/environment/declared.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {

Type declaredTypeOf(const legacy::Var& var) {
  Type type = Type::dense(var.dtype, var.dims);
  for (int64_t& dim : type.dims) {
    dim = std::max(dim, kUnknown);
  }
  switch (var.kind) {
    case legacy::VarKind::Dense:
      return type;
    case legacy::VarKind::SelectedRows:
      type.kind = Type::Kind::Rows;
      return type;
    case legacy::VarKind::TensorArray:
      type.kind = Type::Kind::Array;
      return type;
    default:
      return {};
  }
}

Type guessedTypeOf(const legacy::Var& var) {
  Type type = declaredTypeOf(var);
  if (!type.isNone() && type.dtype != DType::Undefined) {
    return type;
  }
  Type guess = Type::dense(DType::F32, {1});
  guess.kind = type.kind == Type::Kind::Array ? Type::Kind::Array : guess.kind;
  return guess;
}

void checkDeclared(const legacy::Var& var, const Type& type) {
  refuseIf(type.dtype == DType::Undefined, "the program gives {} no dtype", quoted(var.name));
  refuseIf(type.rank() > kMaxRank, "{} has rank {}, and Paddle's limit is {}", quoted(var.name), type.rank(), kMaxRank);
  try {
    expect(faultOf(type).empty(), "");
    multiplyDims(product(type.dims), byteSizeOf(type.dtype));
  } catch (const ShapeError&) {
    refuse("{} has the dims {}, which are too large for any memory", quoted(var.name), showDims(type.dims));
  }
}

bool hasNoScalar(const legacy::Program& program, const legacy::Var& var) {
  if (program.writer.earliest >= legacy::versionNumber(2, 5)) {
    return false;
  }
  // 0-D tensors came op by op, from 2.4 on.
  return !(program.writer.latest >= legacy::versionNumber(2, 4) && var.typed && var.dims.empty());
}

bool contradicts(const legacy::Program& program, const legacy::Var& var, const Type& inferred) {
  if (!var.typed || var.kind != legacy::VarKind::Dense || inferred.kind != Type::Kind::Dense) {
    return false;
  }
  const bool declaresNoDims = var.dims.empty() && hasNoScalar(program, var);
  const auto agree = [](int64_t declared, int64_t dim) { return declared == 0 || mayEqual(declared, dim); };
  return var.dtype != inferred.dtype || !(declaresNoDims || std::ranges::equal(var.dims, inferred.dims, agree));
}

std::string_view firstOutputOf(const legacy::Op& op) {
  for (const std::string_view slot : {"Out", "Output", "Y"}) {
    if (const auto vars = op.output(slot); !vars.empty() && vars[0] != nullptr) {
      return vars[0]->name;
    }
  }
  std::string_view first;
  forEachVar(op.outputs, [&](const legacy::Var& var) { first = first.empty() ? var.name : first; });
  return first;
}

}  // namespace pirbridge
