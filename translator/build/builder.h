#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "translator/build/call.h"

namespace pirbridge {

namespace compat {
class Table;
}

/// Appends ops of the middle to a PIR program. It checks each against its signature, and infers its result types.
class Builder {
 public:
  Builder(pir::Program& program, const compat::Table& table);

  /// Emits a PIR op: `op("softmax", {{"x", x}, {"axis", -1}})`. Every attribute and required operand must be given.
  Results op(std::string_view name, std::initializer_list<NamedArgument> arguments);
  Call call(std::string_view name, std::initializer_list<NamedArgument> arguments = {});
  /// A call of another op, with those arguments of `from` that it takes.
  Call callLike(std::string_view name, const Call& from);
  Call callLike(std::string_view name, const pir::Op& from);
  Results emit(Call call);

  /// Emits an op that takes any number of operands and results, such as `if` or `cf.yield`. Nothing is inferred.
  pir::Op& variadic(std::string_view name, const Tensors& operands, std::vector<Type> results,
                    std::vector<Attribute> attrs = {});
  Tensor combine(const Tensors& tensors);
  Tensors separate(Tensor list);

  /// A tensor of one value. Integers keep all 64 bits.
  Tensor full(Ints dims, Attribute value, DType dtype);
  /// A tensor of the given elements, in row-major order.
  Tensor constant(Ints dims, Attribute values, DType dtype);
  /// A 1-D int64 tensor.
  Tensor intArray(Ints values);

  /// Refuses an unknown name.
  const compat::Signature& signature(std::string_view name) const;
  pir::Program& program() const { return *program_; }
  const compat::Table& table() const { return *table_; }

  /// Where ops go.
  pir::Block& block() const { return *block_; }
  void setBlock(pir::Block& block) { block_ = &block; }

  /// What the ops come from.
  const pir::Origin& origin() const { return origin_; }
  void setOrigin(const pir::Origin& origin) { origin_ = origin; }

 private:
  pir::Program* program_;
  const compat::Table* table_;
  pir::Block* block_;
  pir::Origin origin_;
};

}  // namespace pirbridge
