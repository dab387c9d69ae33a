#include "compat/loader/fallback.h"

#include <algorithm>
#include <optional>
#include <sstream>

#include "compat/loader/invocation.h"

namespace pirbridge::compat {
namespace {

/// From a dtype and dims: `f32 1 1`.
Fallback zerosOf(Arena& arena, const std::string& type, const Where& where) {
  std::istringstream stream(type);
  std::string name;
  stream >> name;
  std::vector<int64_t> dims;
  for (int64_t dim = 0; !stream.eof() && stream >> dim;) {
    dims.push_back(dim);
  }
  const std::optional<DType> dtype = dtypeNamed(name);
  if (!dtype || stream.fail() || std::ranges::any_of(dims, [](int64_t dim) { return dim < 0; })) {
    where.fail("expected a dtype and dims, such as `f32 1 1`, not {}", pirbridge::quoted(type));
  }
  return {Fallback::Kind::Zeros, {}, *dtype, arena.list(dims)};
}

}  // namespace

Fallback readFallback(Draft& draft, const Pair& pair, const PirOp& target) {
  const auto [name, arguments] = readInvocation(std::string(pair.target()), pair.where);
  const auto operand = [&](const std::string& wanted) {
    if (target.middle->operands.find(wanted) == nullptr) {
      pair.where.fail("the PIR op {} has no operand {}", target.name.view(), pirbridge::quoted(wanted));
    }
    return draft.arena.text(wanted);
  };
  if (arguments.empty()) {
    return {Fallback::Kind::Operand, operand(name)};
  }
  if (name == "dtype_of" && arguments.size() == 1) {
    return {Fallback::Kind::DTypeOf, operand(arguments[0])};
  }
  if (name == "result_of" && arguments.size() == 1) {
    return {Fallback::Kind::ResultOf, draft.pirOp(arguments[0], pair.where).name};
  }
  if (name != "zeros" || arguments.size() != 1) {
    pair.where.fail("a fallback is an operand, `dtype_of(OPERAND)`, `result_of(OP)` or `zeros(TYPE)`");
  }
  return zerosOf(draft.arena, arguments[0], pair.where);
}

}  // namespace pirbridge::compat
